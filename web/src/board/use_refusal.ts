import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { play_sound } from "../sound";
import type { Pieces } from "./position";
import type { Attempt } from "./refusal";

const advice_ms = 4000;
/** The server's sentences are longer, and most end with a list of moves. */
const rule_ms = 7000;
/** How long the board keeps its own words back for the server's, so that one text does not flash before the other. */
const patience_ms = 400;

export interface Judge {
  /** What the legal moves show to be wrong with an attempt. */
  explain: (attempt: Attempt) => string;
  /** The server's rule against it, if it is one to ask about. */
  ask: (attempt: Attempt) => Promise<string | null> | null;
  on_refuse?: () => void;
}

interface Case {
  attempt: Attempt;
  /** Whether it is refused even if the server names no rule. Otherwise the player may just be putting a piece down. */
  certain: boolean;
  /** Undefined while the server's answer is awaited. */
  rule?: string | null;
}

export interface Refusing {
  /** What the player has just tried, if the rules forbid it. */
  attempt: Attempt | null;
  words: string | null;
  refuse: (attempt: Attempt, certain: boolean) => void;
  forget: () => void;
}

/** Says for a while why the player's latest try in this position was no move. */
export function useRefusal(pieces: Pieces, { explain, ask, on_refuse }: Judge): Refusing {
  const [latest, set_latest] = useState<Case | null>(null);
  const current = latest?.attempt.pieces === pieces ? latest : null;
  const shown = current && (current.certain || current.rule) ? current : null;

  useEffect(() => {
    if (!current) return;
    const timer =
      current.rule === undefined
        ? setTimeout(() => set_latest((now) => (now === current ? { ...now, rule: null } : now)), patience_ms)
        : setTimeout(() => set_latest((now) => (now === current ? null : now)), current.rule ? rule_ms : advice_ms);
    return () => clearTimeout(timer);
  }, [current]);

  const told = useRef<Attempt | null>(null);
  useLayoutEffect(() => {
    if (!shown || told.current === shown.attempt) return;
    told.current = shown.attempt;
    play_sound("refuse");
    on_refuse?.();
  });

  function refuse(attempt: Attempt, certain: boolean): void {
    const answer = ask(attempt);
    set_latest({ attempt, certain, rule: answer ? undefined : null });
    void answer?.then((rule) => set_latest((now) => (now?.attempt === attempt ? { ...now, rule } : now)));
  }

  return {
    attempt: shown?.attempt ?? null,
    words: !shown || shown.rule === undefined ? null : (shown.rule ?? explain(shown.attempt)),
    refuse,
    forget: () => set_latest(null),
  };
}
