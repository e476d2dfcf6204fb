// Sounds are synthesised, so there is nothing to download.
import { settings } from "./settings";

/** Pitch in hertz, start and length in seconds, and loudness. */
type Tone = [pitch: number, start: number, length: number, gain: number];

/** Wood on wood is a few inharmonic partials that die away quickly. */
const knock = (pitch: number): Tone[] => [
  [pitch, 0, 0.09, 0.4],
  [pitch * 2.3, 0, 0.055, 0.22],
  [pitch * 4.1, 0, 0.035, 0.13],
  [pitch * 7.7, 0, 0.018, 0.08],
];
const chime = (...pitches: number[]): Tone[] => pitches.map((pitch, i) => [pitch, i * 0.11, 0.55, 0.11]);

const sounds = {
  move: knock(230),
  capture: knock(340),
  crown: chime(784, 1175),
  start: chime(523, 784),
  win: chime(523, 659, 784, 1047),
  end: chime(523, 392),
  chat: chime(1319),
  hurry: chime(988, 988, 988),
  refuse: [[150, 0, 0.16, 0.2]],
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof sounds;

let context: AudioContext | undefined;

export function play_sound(sound: Sound, delay_ms = 0): void {
  // Browsers allow no sound before the first click or key, and would play it all late.
  if (!settings.value.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  if (context.state === "suspended") void context.resume();
  for (const [pitch, start, length, gain] of sounds[sound]) {
    const at = context.currentTime + delay_ms / 1000 + start;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(gain, at + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    const tone = new OscillatorNode(context, { frequency: pitch });
    tone.connect(envelope).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
