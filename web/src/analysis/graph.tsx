import type { JSX } from "preact";
import analysis_text from "#text/analysis";
import type { Review } from "./findings";
import type { Subject } from "./subject";
import { verdict_in_words } from "./wording";

/** A click this near a mistake goes to it. */
const snap_px = 8;

/** White's chances through the game. It is a slider: the replay's own keys move it, as do Up and Down. */
export function Graph({ subject, review }: { subject: Subject; review: Review }): JSX.Element {
  const { replay, variant } = subject;
  const { verdicts, mistakes } = review;
  const last = verdicts.length - 1;
  const x = (ply: number) => (100 * ply) / last;
  const y = (ply: number) => 94 - 88 * (verdicts[ply]?.points ?? 0.5);
  const curve = verdicts.map((_, ply) => `${x(ply)},${y(ply)}`).join(" ");
  const verdict = verdicts[replay.ply];

  function on_pointer(event: JSX.TargetedPointerEvent<HTMLDivElement>): void {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const at = ((event.clientX - left) / width) * last;
    const distance = (ply: number) => (Math.abs(ply - at) * width) / last;
    const [nearest] = mistakes.map(({ ply }) => ply + 1).sort((a, b) => distance(a) - distance(b));
    const snaps = event.type === "pointerdown" && nearest && distance(nearest) <= snap_px;
    replay.seek(snaps ? nearest : Math.round(at));
  }

  function on_key(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    replay.seek(replay.ply + step);
  }

  return (
    <div
      class="chances"
      role="slider"
      tabIndex={0}
      aria-label={analysis_text.graph}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={replay.ply}
      aria-valuetext={
        verdict && analysis_text.graph_point({ moves: replay.ply, verdict: verdict_in_words(variant, verdict) })
      }
      onPointerDown={on_pointer}
      onPointerMove={on_pointer}
      onKeyDown={on_key}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} 100,100`} />
        <path d="M0 50H100" />
      </svg>
      <div class="cursor" style={{ left: `${x(replay.ply)}%` }} />
      {mistakes.map(({ ply, severity }) => (
        <div key={ply} class={`spot ${severity}`} style={{ left: `${x(ply + 1)}%`, top: `${y(ply + 1)}%` }} />
      ))}
    </div>
  );
}
