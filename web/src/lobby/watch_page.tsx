import type { JSX } from "preact";
import { site } from "../net/site";
import { lobby_text, watch_text } from "../text/lobby";
import { useTitle } from "../ui/title";
import { GameCard } from "./game_card";
import { useLobby } from "./use_lobby";
import "./lobby.css";

/** `/watch`: the best games in play, the featured one large. */
export function WatchPage(): JSX.Element {
  useTitle(watch_text.title);
  const lobby = useLobby();
  const featured = lobby?.games.find(({ game }) => game === lobby.featured);
  return (
    <div class="page online-page">
      <header>
        <h1>{watch_text.title}</h1>
        {lobby && <p class="muted">{watch_text.count(lobby.games.length, lobby.game_count)}</p>}
      </header>
      {lobby?.games.length === 0 && (
        <p class="card nothing">
          {site.value.private_games ? watch_text.private : watch_text.none} <a href="/lobby">{watch_text.find_game}</a>
        </p>
      )}
      <div class="live-games">
        {featured && (
          <section class="card panel featured" aria-labelledby="featured">
            <h2 id="featured">{lobby_text.featured}</h2>
            <GameCard key={featured.game} game={featured} />
          </section>
        )}
        {lobby?.games.map((game) => game !== featured && <GameCard key={game.game} game={game} />)}
      </div>
    </div>
  );
}
