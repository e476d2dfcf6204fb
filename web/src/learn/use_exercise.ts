import { useEffect, useState } from "preact/hooks";
import { duration_ms } from "../board/motion";
import { fen_after } from "../board/position";
import { fetch_position } from "../net/api";
import { Refusal, type Line, type Move } from "../net/protocol";
import { useAnswer } from "../net/use_answer";
import { variant_of } from "../net/variants";
import { play_sound } from "../sound";
import { cause_of } from "../text/refusals";
import { report } from "../ui/notice";
import { any, type Exercise } from "./lessons";

const reply_ms = 350;
const slip_ms = 800;

export interface Attempt {
  start_fen: string;
  fen: string;
  last_move: Move | null;
  /** Empty unless the learner is to move. */
  legal: Move[];
  /** The move that goes on with the solution, while the learner is to move. */
  wanted?: string;
  /** The server's word on the position shown, once it has come. */
  position?: Line;
  solved: boolean;
  /** Whether the learner's latest try was not the solution. An illegal try counts if the exercise expects one. */
  slipped: boolean;
  play: (move: Move) => void;
  /** Hears of a try that the board has refused. */
  refuse: () => void;
  /** Lets the server judge a move that is not in `legal`, and tells the learner why it is refused. */
  try_move: (move: string) => Promise<boolean>;
  error?: unknown;
  refresh: () => void;
}

/** One try at an exercise. The server says what is legal; the exercise says what is right, and what the reply is. */
export function useExercise({ variant, fen, prelude, line, tempts }: Exercise): Attempt {
  const [played, set_played] = useState<(Move & { fen: string })[]>([]);
  const [slip, set_slip] = useState<{ move: Move | null } | null>(null);
  const moves = [...(prelude ?? []), ...played.map(({ move }) => move)].join();
  const { value: position, error, refresh } = useAnswer("GET /position", { query: { variant, fen, moves } });

  const start_fen = fen ?? variant_of(variant).start_fen;
  const last = played.at(-1);
  const shown = last?.fen ?? position?.fen ?? start_fen;
  const next = line[played.length];
  const replying = played.length % 2 === 1;

  useEffect(() => {
    const reply = replying && position?.legal.find(({ move }) => move === next);
    if (!reply || !last) return;
    const answer = () => set_played([...played, { ...reply, fen: fen_after(last.fen, reply) }]);
    const timer = setTimeout(answer, duration_ms(last.move) + reply_ms);
    return () => clearTimeout(timer);
  }, [replying, position, next, last, played]);

  useEffect(() => {
    if (!slip?.move) return;
    const timer = setTimeout(() => set_slip({ move: null }), slip_ms);
    return () => clearTimeout(timer);
  }, [slip]);

  function play(move: Move): void {
    const right = next === any || next === move.move;
    set_slip(right ? null : { move });
    if (right) set_played([...played, { ...move, fen: fen_after(shown, move) }]);
    else play_sound("refuse", 250);
  }

  function refuse(): void {
    if (tempts) set_slip({ move: null });
  }

  async function try_move(move: string): Promise<boolean> {
    try {
      const { plies } = await fetch_position(variant, shown, [move]);
      play(plies[0]!);
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.code === "illegal_move") refuse();
      // The server first says which move of the line it refuses, and this line has only one.
      report(error instanceof Refusal ? new Refusal(error.code, cause_of(error) ?? error) : error);
      return false;
    }
  }

  const legal = next && !replying && !slip?.move ? (position?.legal ?? []) : [];
  return {
    start_fen,
    fen: slip?.move ? fen_after(shown, slip.move) : shown,
    last_move: slip?.move ?? last ?? null,
    legal,
    wanted: legal.find(({ move }) => next === any || move === next)?.move,
    position,
    solved: next === undefined,
    slipped: slip !== null,
    play,
    refuse,
    try_move,
    error,
    refresh,
  };
}
