import { useEffect, useState } from "preact/hooks";
import type { Lobby } from "../net/protocol";
import { socket } from "../net/socket";
import { useBlocked } from "../people/blocks";

/**
 * The latest snapshot of the lobby, for as long as the component is shown and its tab is in view. The seeks of blocked
 * players are left out.
 */
export function useLobby(): Lobby | null {
  const [lobby, set_lobby] = useState<Lobby | null>(null);
  useEffect(() => {
    // A request that fails is made again by the next socket.
    const follow = (on: boolean) => void socket.request("lobby", { on }).catch(() => {});
    const rest = () => document.hidden && follow(false);
    const stops = [
      socket.events.add((event) => event.type === "lobby" && set_lobby(event)),
      socket.resyncs.add(() => follow(!document.hidden)),
    ];
    document.addEventListener("visibilitychange", rest);
    if (socket.status.value === "online") follow(true);
    return () => {
      for (const stop of stops) stop();
      document.removeEventListener("visibilitychange", rest);
      follow(false);
    };
  }, []);
  const is_blocked = useBlocked();
  if (!lobby) return null;
  const seeks = lobby.seeks.filter(({ player }) => !is_blocked(player));
  return { ...lobby, seeks, seek_count: lobby.seek_count - (lobby.seeks.length - seeks.length) };
}
