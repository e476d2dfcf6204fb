// Chooses the words for the CPU's levels, and for how a game ended.
import game_text from "#text/game";
import type { AbortCause } from "../net/protocol";
import { look_up } from "../text/look_up";

/** Only some levels have a name. */
export function level_name(level: number): string {
  return look_up(game_text, `named_level_${level}`, { level }) ?? game_text.level({ level });
}

/** `stuck` is the side to move, which in antidraughts and giveaway is the winner. A draw names no sides. */
export function reason_in_words(reason: string | null, winner = "", loser = "", stuck = ""): string {
  const reasons: Record<string, string> = {
    no_pieces: game_text.reason_no_pieces({ side: stuck }),
    blocked: game_text.reason_blocked({ side: stuck }),
    first_king: game_text.reason_first_king({ side: winner }),
    resign: game_text.reason_resign({ side: loser }),
    timeout: game_text.reason_timeout({ side: loser }),
    abandoned: loser ? game_text.reason_left({ side: loser }) : game_text.reason_abandoned,
    repetition: game_text.reason_repetition,
    no_progress: game_text.reason_no_progress,
    endgame_limit: game_text.reason_endgame_limit,
    agreement: game_text.reason_agreement,
    arbiter: game_text.reason_arbiter,
  };
  return reasons[reason ?? ""] ?? "";
}

/** `side` asked for it, did not move, or was away. It is empty if that is not known. */
export function abort_in_words(cause: AbortCause | undefined, side: string): string {
  switch (cause) {
    case undefined:
      return "";
    case "arbiter":
    case "moderator":
    case "no_opponent":
    case "unfinished":
      return game_text[`aborted_${cause}`];
    default:
      return side ? game_text[`aborted_${cause}_by`]({ side }) : game_text[`aborted_${cause}`];
  }
}
