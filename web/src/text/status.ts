import type { AbortCause } from "../net/protocol";
import { piece_count } from "./board";
import { counted, listed } from "./grammar";

/** The status bar, and what a screen reader hears of a move. A `side` is "White", "Black" or "Red". */
export const status_text = {
  your_turn: (side: string): string => `Your turn (${side})`,
  to_move: (side: string): string => `${side} to move`,
  thinking: "The CPU is thinking…",
  weighing_draw: "The CPU is considering the draw offer…",
  cpu_agreed: "The CPU accepted the offer.",
  must_capture: (fewest: number, most: number): string => `Capture is mandatory: take ${piece_count(fewest, most)}.`,
  draw_in: (moves: number): string => `Draw in ${counted(moves, "move", "moves")}.`,
  move_waits: "Your move will be sent when the connection is back.",
  looking_back: (ply: number, plies: number): string =>
    ply === 0 ? "Looking back at the start." : `Looking back at position ${ply} of ${plies}.`,
  waiting: "Waiting for your opponent",
  seat_free: "Waiting for a second player",
  you_win: (side: string): string => `${side} wins. Well played!`,
  wins: (side: string): string => `${side} wins`,
  no_winner: { draw: "Draw", aborted: "Game aborted", unfinished: "Unfinished game" },
  /** `stuck` is the side to move, which in antidraughts is the winner. */
  reason: (reason: string | null, winner: string, loser: string, stuck: string): string =>
    ({
      no_pieces: `${stuck} has no pieces left.`,
      blocked: `${stuck} is blocked and cannot move.`,
      first_king: `${winner} crowned the first king.`,
      resign: `${loser} resigned.`,
      timeout: `${loser} ran out of time.`,
      abandoned: loser ? `${loser} left the game.` : "The game was abandoned.",
      repetition: "Repetition: the same position came up three times.",
      no_progress: "Move limit: too long with no capture and no man moving.",
      endgame_limit: "Move limit: this endgame was not won in time.",
      agreement: "The players agreed to it.",
    })[reason ?? ""] ?? "",
  /** `side` asked for it, did not move, or was away. */
  abort_cause: (cause: AbortCause | undefined, side: string): string =>
    cause
      ? {
          request: `${side || "A player"} called it off.`,
          no_first_move: `${side || "A player"} made no first move in time.`,
          absence: `${side || "A player"} left before both had moved.`,
          no_opponent: "Nobody joined in time.",
          unfinished: "It was left without a result.",
        }[cause]
      : "",
  spoken_move: (side: string, path: string[], captures: string[], crowned: boolean): string =>
    `${side}: ${path.join(" to ")}${captures.length ? `, taking ${listed(captures)}` : ""}${crowned ? ", crowned" : ""}.`,
};
