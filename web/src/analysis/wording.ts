// Puts a game's sides and move numbers into the engine's findings.
import { typeset } from "../board/notation";
import { paint_of } from "../board/piece_art";
import { turn_of } from "../board/position";
import type { Colour, Variant } from "../net/protocol";
import { analysis_text } from "../text/analysis";
import { side_names } from "../text/board";
import type { Verdict } from "./findings";
import type { Subject } from "./subject";

export function side_name(variant: Variant, colour: Colour): string {
  return side_names[paint_of(variant, colour)];
}

export function leader_of({ score }: Verdict): Colour {
  return score < 0 ? "black" : "white";
}

export function verdict_in_words(variant: Variant, verdict: Verdict): string {
  return analysis_text.verdict(verdict, side_name(variant, leader_of(verdict)), variant.id !== "antidraughts");
}

/** Such as `12… 19–23 13. 28×19`, for moves that follow `ply` plies. */
export function numbered({ variant, view }: Subject, ply: number, moves: string[]): string {
  const start = ply + (turn_of(view.state.initial_fen) === variant.first ? 0 : 1);
  const number = (at: number) => Math.floor(at / 2) + 1;
  const lead = (at: number) => (at % 2 === 0 ? `${number(at)}.\u00a0` : at === start ? `${number(at)}…\u00a0` : "");
  return moves.map((move, i) => lead(start + i) + typeset(move)).join(" ");
}
