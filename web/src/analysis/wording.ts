// Puts a game's sides and move numbers into the engine's findings.
import analysis_text from "#text/analysis";
import { typeset } from "../board/notation";
import { turn_of } from "../board/position";
import { side_name } from "../board/wording";
import type { Colour, Variant } from "../net/protocol";
import type { Verdict } from "./findings";
import type { Subject } from "./subject";

const men_of = (score: number, digits = 1) => (Math.abs(score) / 100).toFixed(digits);
const moves_of = (plies: number) => Math.ceil(plies / 2);

export function leader_of({ score }: Verdict): Colour {
  return score < 0 ? "black" : "white";
}

/** `+1.20` is White's lead in men, and `−#3` a win for Black in three moves. */
export function written_score({ score, win_in }: Verdict): string {
  const size = win_in === null ? men_of(score, 2) : `#${moves_of(win_in)}`;
  return (score === 0 ? "" : score < 0 ? "−" : "+") + size;
}

export function verdict_in_words(variant: Variant, verdict: Verdict): string {
  const side = side_name(variant, leader_of(verdict));
  if (verdict.win_in === 0) return analysis_text.has_won({ side });
  if (verdict.win_in !== null) return analysis_text.wins_in({ side, moves: moves_of(verdict.win_in) });
  const lead = men_of(verdict.score);
  if (lead === men_of(0)) return analysis_text.level;
  // Where the aim is to lose one's men, a lead is not counted in men.
  return variant.played_to_lose ? analysis_text.leads({ side, lead }) : analysis_text.leads_in_men({ side, lead });
}

/** Such as `12… 19–23 13. 28×19`, for moves that follow `ply` plies. */
export function numbered({ variant, view }: Subject, ply: number, moves: string[]): string {
  const start = ply + (turn_of(view.state.initial_fen) === variant.first ? 0 : 1);
  const number = (at: number) => Math.floor(at / 2) + 1;
  const lead = (at: number) => (at % 2 === 0 ? `${number(at)}.\u00a0` : at === start ? `${number(at)}…\u00a0` : "");
  return moves.map((move, i) => lead(start + i) + typeset(move)).join(" ");
}
