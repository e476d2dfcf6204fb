import type { Verdict } from "../analysis/findings";
import { counted } from "./grammar";

const men_of = (score: number, digits = 1) => (Math.abs(score) / 100).toFixed(digits);
const moves_of = (plies: number) => Math.ceil(plies / 2);

export const analysis_text = {
  retry: "Try again",

  gauge: "Evaluation",
  /** `+1.20` is White's lead in men, and `−#3` a win for Black in three moves. */
  score: ({ score, win_in }: Verdict): string => {
    const size = win_in === null ? men_of(score, 2) : `#${moves_of(win_in)}`;
    return (score === 0 ? "" : score < 0 ? "−" : "+") + size;
  },
  /** Where the aim is to lose one's men, a lead is not `in_men`. */
  verdict: ({ score, win_in }: Verdict, leader: string, in_men: boolean): string => {
    if (win_in === 0) return `${leader} has won.`;
    if (win_in !== null) return `${leader} wins in ${counted(moves_of(win_in), "move", "moves")}.`;
    return men_of(score) === men_of(0)
      ? "The game is level."
      : `${leader} leads by ${men_of(score)}${in_men ? " men" : ""}.`;
  },

  lines: "The best lines",
  line: (rank: number): string => (rank === 0 ? "The best line" : `Line ${rank + 1}`),
  thinking: "The engine is thinking…",
  no_lines: "The game ends here. Step back to see the best lines.",

  queued: "Waiting for the engine…",
  in_line: (place: number): string => `Waiting for the engine: number ${place} in line`,
  reviewing: (done: number, total: number): string => `Reviewing: ${done} of ${total} positions`,
  reviewed: (mistakes: number): string => `The review is ready, with ${counted(mistakes, "move", "moves")} marked.`,
  flawless: "The engine found no mistakes in this game.",
  graph: "Chances through the game",
  graph_point: (ply: number, verdict: string): string => `After ${counted(ply, "move", "moves")}: ${verdict}`,
  side: "Side",
  severities: {
    inaccuracy: { sign: "?!", name: "Inaccuracy" },
    mistake: { sign: "?", name: "Mistake" },
    blunder: { sign: "??", name: "Blunder" },
  },
  previous_mistake: "Previous mistake",
  next_mistake: "Next mistake",
  better: { note: (move: string): string => `${move} was better.`, show: "Better line", title: "The better line" },
  shot: { note: (move: string): string => `${move} was a shot.`, show: "Show the shot", title: "The missed shot" },
  reply: { show: "Best reply", title: "The best reply" },

  detour: {
    step: (step: number, count: number, played?: string): string =>
      played ? `${played} (${step}/${count})` : counted(count, "move", "moves"),
    played: (side: string, move: string): string => `${side} ${move}`,
    previous: "Back in the line",
    next: "On in the line",
    play: "Play the line",
    pause: "Pause the line",
    close: "Back to the game",
  },
};
