import type { JSX } from "preact";
import { useState } from "preact/hooks";
import lobby_text from "#text/lobby";
import { socket } from "../net/socket";
import { FriendsOnline } from "../people/friends_online";
import { useStore } from "../store";
import { Icon } from "../ui/icon";
import { useTitle } from "../ui/title";
import { GameCard } from "./game_card";
import { OwnGames } from "./own_games";
import type { Way } from "./proposal";
import { ProposalDialog } from "./proposal_dialog";
import { QuickPairing } from "./quick_pairing";
import { SeekList } from "./seek_list";
import { useLobby } from "./use_lobby";
import "./lobby.css";

/** `/lobby`: every way to find a game. */
export function LobbyPage(): JSX.Element {
  useTitle(lobby_text.title);
  const lobby = useLobby();
  const me = useStore(socket.player);
  const [way, set_way] = useState<Way | null>(null);
  const featured = lobby?.games.find(({ game }) => game === lobby.featured);

  return (
    <div class="page online-page">
      <header>
        <h1>{lobby_text.title}</h1>
        {lobby && <p class="muted">{lobby_text.crowd({ players: lobby.online, games: lobby.game_count })}</p>}
      </header>
      <div class="lobby">
        <div class="stack">
          <QuickPairing seeks={lobby?.seeks ?? []} on_custom={() => set_way("seek")} />
          <SeekList lobby={lobby} />
        </div>
        <div class="stack">
          <section class="card panel friends" aria-labelledby="friends">
            <h2 id="friends">{lobby_text.friends}</h2>
            <div class="row">
              <button type="button" class="primary" aria-haspopup="dialog" onClick={() => set_way("link")}>
                <Icon name="link" />
                {lobby_text.proposal_title_link}
              </button>
              <button type="button" aria-haspopup="dialog" onClick={() => set_way("challenge")}>
                {lobby_text.proposal_title_challenge}
              </button>
            </div>
          </section>
          {me && me.kind !== "guest" && <FriendsOnline key={`friends ${me.id}`} />}
          {me && <OwnGames key={me.id} />}
          {featured && (
            <section class="card panel featured" aria-labelledby="featured">
              <h2 id="featured">{lobby_text.featured}</h2>
              <GameCard key={featured.game} game={featured} />
              <p>
                <a href="/watch">{lobby_text.all_games}</a>
              </p>
            </section>
          )}
        </div>
      </div>
      {way && <ProposalDialog way={way} on_close={() => set_way(null)} />}
    </div>
  );
}
