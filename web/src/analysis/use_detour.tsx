// Plays a line that is not the game's on the board.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import analysis_text from "#text/analysis";
import { duration_ms } from "../board/motion";
import { typeset } from "../board/notation";
import { fen_after, turn_of } from "../board/position";
import { side_name } from "../board/wording";
import { other_side, type Move, type Variant } from "../net/protocol";
import { prefers_reduced_motion } from "../settings";
import { IconButton } from "../ui/icon";
import { key_of } from "./findings";
import type { Overlay, Subject } from "./subject";

const pause_ms = 900;

export interface Detour {
  title: string;
  fen: string;
  moves: Move[];
}

interface Walk extends Detour {
  /** The moves played so far. */
  step: number;
  playing: boolean;
  /** The game's position when it began. */
  anchor: string;
}

/** What a detour lays over the page, and the way to take one. It ends when the game's own position changes. */
export function useDetour({ replay, variant }: Subject): [Overlay | null, (detour: Detour) => void] {
  const [walk, set_walk] = useState<Walk | null>(null);
  const anchor = key_of(replay);
  if (walk && walk.anchor !== anchor) set_walk(null);

  const overlay = useMemo(() => {
    if (!walk) return null;
    const { moves, step } = walk;
    const fen = moves.slice(0, step).reduce(fen_after, walk.fen);
    const bar = <DetourBar variant={variant} walk={walk} fen={fen} on_change={set_walk} />;
    return {
      arrows: moves.slice(step, step + 1).map(({ move }) => move),
      detour: { fen, last_move: moves[step - 1], bar, from: walk.fen, played: moves.slice(0, step) },
    };
  }, [walk, variant]);

  function take(detour: Detour): void {
    replay.seek(replay.ply);
    set_walk({ ...detour, anchor, step: 0, playing: !prefers_reduced_motion() });
  }
  return [overlay, take];
}

interface DetourBarProps {
  variant: Variant;
  walk: Walk;
  fen: string;
  on_change: (walk: Walk | null) => void;
}

function DetourBar({ variant, walk, fen, on_change }: DetourBarProps): JSX.Element {
  const { moves, step, playing } = walk;
  const last = moves[step - 1];
  const bar = useRef<HTMLDivElement>(null);

  function go(to: number, play = false): void {
    const next = Math.min(Math.max(to, 0), moves.length);
    on_change({ ...walk, step: next, playing: play && next < moves.length });
  }

  // The focus comes here, which also brings the board into view on a phone, and goes back afterwards.
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = bar.current;
    element?.querySelector<HTMLElement>(".onward")?.focus();
    return () => void (element?.contains(document.activeElement) && opener?.focus({ preventScroll: true }));
  }, [moves]);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => go(step + 1, true), pause_ms + (last ? duration_ms(last.move) : 0));
    return () => clearTimeout(timer);
  });

  // It listens before the replay does, and takes the same keys.
  useLayoutEffect(() => {
    function on_key(event: KeyboardEvent): void {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if ((event.target as Element).closest("input, select, textarea, dialog")) return;
      if (event.key === "Escape") return on_change(null);
      const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: moves.length }[event.key];
      if (to === undefined || (event.target as Element).closest("[role=grid], [role=slider]")) return;
      event.preventDefault();
      go(to);
    }
    addEventListener("keydown", on_key, true);
    return () => removeEventListener("keydown", on_key, true);
  });

  const side = side_name(variant, other_side(turn_of(fen)));
  const progress = last
    ? analysis_text.detour_step({ side, move: typeset(last.move), step, steps: moves.length })
    : analysis_text.detour_length({ moves: moves.length });
  return (
    <div ref={bar} class="status-bar detour" role="group" aria-label={walk.title} data-unguarded>
      <p role="status">
        <strong>{walk.title}</strong> <span>{progress}</span>
      </p>
      <IconButton
        icon="previous"
        label={analysis_text.detour_previous}
        aria-disabled={step === 0}
        onClick={() => go(step - 1)}
      />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? analysis_text.detour_pause : analysis_text.detour_play}
        onClick={() => (playing ? go(step) : go(step < moves.length ? step + 1 : 0, true))}
      />
      <IconButton
        icon="next"
        class="onward"
        label={analysis_text.detour_next}
        aria-disabled={step === moves.length}
        onClick={() => go(step + 1)}
      />
      <IconButton icon="close" label={analysis_text.detour_close} onClick={() => on_change(null)} />
    </div>
  );
}
