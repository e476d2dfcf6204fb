import type { Schema } from "../net/wire";

export type Score = Schema<"engine_score">;

/** The scores of several games as one. Each game's average loss counts by its number of moves. */
export function total_of(scores: (Score | null)[]): Score {
  const sum = (part: (score: Score) => number) => scores.reduce((all, score) => all + (score ? part(score) : 0), 0);
  const moves = sum((score) => score.moves);
  return { moves, matched: sum((score) => score.matched), loss: moves && sum((s) => s.loss * s.moves) / moves };
}
