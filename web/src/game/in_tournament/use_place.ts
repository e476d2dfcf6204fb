import { useEffect, useState } from "preact/hooks";
import { call_api } from "../../net/api";
import type { GameState } from "../../net/protocol";
import { has_rounds, type Tournament } from "../../tournaments/model";
import { place_of, type Card, type Place } from "./place";

/** The place of the player's own game. It is read again when the game ends, and when its result is corrected. */
export function usePlace(tournament: Tournament | undefined, state: GameState): Place | undefined {
  const { game, you, status, seq, result } = state;
  const [card, set_card] = useState<Card>();
  // The games of an arena are many, and have no place worth naming.
  const has_news = result === "aborted" || tournament?.status === "finished";
  const id = tournament && you && (has_rounds(tournament) || has_news) ? tournament.id : undefined;
  const entrant = tournament?.you?.player;
  const ending = status === "over" ? seq : null;
  useEffect(() => {
    if (!id || !entrant) return;
    let wanted = true;
    // The board can do without it.
    call_api("GET /tournaments/{id}/players/{entrant}", { path: { id, entrant } }).then(
      (answer) => wanted && set_card(answer),
      () => {},
    );
    return () => void (wanted = false);
  }, [id, entrant, game, ending]);
  return card && place_of(game, card);
}
