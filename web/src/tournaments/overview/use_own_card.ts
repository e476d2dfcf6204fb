import { useEffect, useRef, useState } from "preact/hooks";
import { call_api } from "../../net/api";
import type { AnswerOf } from "../../net/wire";
import { own_games } from "../../play/own_games";
import { on_changed } from "../../shell/me";
import { useStore } from "../../store";
import type { Tournament } from "../model";
import { is_large } from "../use_tournament";

export type Card = AnswerOf<"GET /tournaments/{id}/players/{entrant}">;

export interface OwnCard {
  card?: Card;
  error?: unknown;
  refresh: () => void;
}

/** How long the reader's rank may lag behind in a large event. */
const lag_ms = 20_000;

/**
 * The reader's own row and pairings, if they have entered. In a large event it is read at once only when their pairings
 * may have changed, and after other people's results only now and then.
 */
export function useOwnCard(tournament: Tournament): OwnCard {
  const { id, you, version, round, status, paused } = tournament;
  const entrant = you?.player;
  const [got, set_got] = useState<{ entrant?: string; card?: Card; error?: unknown }>({});
  const [asked, set_asked] = useState({});
  const playing = useStore(own_games).filter((game) => game.status === "playing");
  const occasion = is_large(tournament) ? [round, status, paused, ...playing.map((game) => game.id)].join() : version;

  const latest = useRef(version);
  latest.current = version;
  const [read_at, set_read_at] = useState(version);
  const lags = Boolean(entrant) && version !== read_at;
  useEffect(() => {
    if (!lags) return;
    const timer = setTimeout(() => set_asked({}), lag_ms);
    return () => clearTimeout(timer);
  }, [lags, read_at]);
  useEffect(() => set_read_at(latest.current), [occasion, asked]);

  useEffect(() => on_changed("notices", () => set_asked({})), []);
  useEffect(() => {
    if (!entrant) return;
    let wanted = true;
    call_api("GET /tournaments/{id}/players/{entrant}", { path: { id, entrant } }).then(
      (card) => wanted && set_got({ entrant, card }),
      (error: unknown) => wanted && set_got((old) => ({ ...(old.entrant === entrant && old), entrant, error })),
    );
    return () => void (wanted = false);
  }, [id, entrant, occasion, asked]);

  return { ...(entrant && got.entrant === entrant && got), refresh: () => set_asked({}) };
}
