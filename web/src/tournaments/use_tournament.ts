import { useEffect, useMemo, useState } from "preact/hooks";
import { socket } from "../net/socket";
import { TournamentFeed, type Followed, type Wish } from "./feed";

export { is_large } from "./feed";

export interface LiveTournament extends Followed {
  /** Reads the document again, and resolves once it is in. It does not fail. */
  refresh: () => Promise<void>;
}

/**
 * A tournament's document, kept up to date for as long as the component is shown and its tab is in view. The old
 * document stays while another `wish` is being read. A page needs only one of these.
 */
export function useTournament(id: string, wish: Wish = {}): LiveTournament {
  const [, render] = useState({});
  const feed = useMemo(() => new TournamentFeed(id, () => render({})), [id]);
  const wish_text = JSON.stringify(wish);
  useEffect(() => feed.want(JSON.parse(wish_text) as Wish), [feed, wish_text]);

  useEffect(() => {
    // A request that fails is made again by the next socket.
    const follow = (on: boolean) => void socket.request("tournament", { tournament: id, on }).catch(() => {});
    const rest = () => document.hidden && follow(false);
    const stops = [
      socket.events.add((event) => event.type === "tournament" && event.tournament === id && feed.hear(event)),
      socket.resyncs.add(() => {
        follow(!document.hidden);
        void feed.refresh();
      }),
    ];
    document.addEventListener("visibilitychange", rest);
    if (socket.status.value === "online") follow(true);
    return () => {
      for (const stop of stops) stop();
      document.removeEventListener("visibilitychange", rest);
      follow(false);
      feed.close();
    };
  }, [feed, id]);

  return { ...feed.followed, refresh: feed.refresh };
}
