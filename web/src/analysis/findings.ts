// What the engine answers.
import type { AnswerOf, Schema } from "../net/wire";

export type Verdict = Schema<"verdict">;
export type BestLine = Schema<"best_line">;
export type Assessment = AnswerOf<"GET /assessment">;
export type OfPosition = Pick<Assessment, "ply" | "fen">;

export type Mistake = Schema<"mistake">;
export type Severity = Mistake["severity"];
export const severities: Severity[] = ["inaccuracy", "mistake", "blunder"];

export type ReviewProgress = AnswerOf<"GET /games/{id}/review">;
export type Review = Extract<ReviewProgress, { status: "done" }>;

export function key_of({ ply, fen }: OfPosition): string {
  return `${ply} ${fen}`;
}
