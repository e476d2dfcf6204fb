// Where a game stands among those of one of its players, and what its ending means there.
import tournament_game_text from "#text/tournament_game";
import type { AnswerOf } from "../../net/wire";
import type { BoardGame } from "../../tournaments/model";

export type Card = AnswerOf<"GET /tournaments/{id}/players/{entrant}">;

export interface Place {
  round: number;
  board: number;
  game: BoardGame;
  /** Whether the player has several games in this pairing, as in a micro-match. */
  is_one_of_several: boolean;
  /** Whether one of those is still to be played after this one. */
  has_sequel: boolean;
}

/** A game that was restarted has none. */
export function place_of(id: string, { player: { player }, rounds }: Card): Place | undefined {
  for (const { number, boards } of rounds) {
    for (const { board, games } of boards) {
      const own = games.filter(({ white, black }) => white === player || black === player);
      const game = own.find((each) => each.game === id);
      if (!game) continue;
      const has_sequel = own.some(({ nth, result }) => nth > game.nth && !result);
      return { round: number, board, game, is_one_of_several: own.length > 1, has_sequel };
    }
  }
  return undefined;
}

export function place_name({ round, board, game: { nth, play_off }, is_one_of_several }: Place): string {
  if (play_off) return tournament_game_text.place_play_off({ round, board });
  return tournament_game_text[is_one_of_several ? "place_in_match" : "place"]({ round, board, nth });
}

/** To the game itself, a forfeit is only an abort. */
export function ending_in_words({ game: { result, forfeit, late }, has_sequel }: Place, side: string): string[] {
  const outcome = result === "none" ? "both_lost" : result === side ? "won" : "lost";
  return [
    ...(forfeit && !late ? [tournament_game_text[`counts_${outcome}`]] : []),
    ...(late ? [tournament_game_text.counts_not] : []),
    ...(has_sequel ? [tournament_game_text.another_game] : []),
  ];
}
