// What the engine answers. docs/http-api.md describes each field.
import type { Colour, Move } from "../net/protocol";

/** From White's side. */
export interface Verdict {
  /** In hundredths of a man. */
  score: number;
  /** From 0 to 1. */
  points: number;
  /** In plies. */
  win_in: number | null;
}

export interface BestLine {
  verdict: Verdict;
  moves: Move[];
}

export interface OfPosition {
  ply: number;
  fen: string;
}

export interface Assessment extends OfPosition {
  verdict: Verdict;
  lines: BestLine[];
}

export const severities = ["inaccuracy", "mistake", "blunder"] as const;
export type Severity = (typeof severities)[number];

export interface Mistake {
  /** The plies played before it. */
  ply: number;
  side: Colour;
  severity: Severity;
  missed_shot: boolean;
  better: BestLine;
  reply: Move[];
}

export interface Review {
  status: "done";
  verdicts: Verdict[];
  mistakes: Mistake[];
}

export type ReviewProgress =
  Review | { status: "running"; done: number; total: number; place?: number } | { status: "none" };

export function key_of({ ply, fen }: OfPosition): string {
  return `${ply} ${fen}`;
}

export function route_of(game: string, what: "hint" | "assessment" | "review"): string {
  return `games/${encodeURIComponent(game)}/${what}`;
}
