import type { JSX } from "preact";
import lobby_text from "#text/lobby";
import { site } from "../net/site";
import { useTitle } from "../ui/title";
import { GameCard } from "./game_card";
import { useLobby } from "./use_lobby";
import "./lobby.css";

/** `/watch`: the best games in play, the featured one large. */
export function WatchPage(): JSX.Element {
  useTitle(lobby_text.watch_title);
  const lobby = useLobby();
  const featured = lobby?.games.find(({ game }) => game === lobby.featured);
  return (
    <div class="page online-page">
      <header>
        <h1>{lobby_text.watch_title}</h1>
        {lobby && (
          <p class="muted">
            {lobby.games.length < lobby.game_count
              ? lobby_text.watch_top({ shown: lobby.games.length, games: lobby.game_count })
              : lobby_text.watch_count({ games: lobby.game_count })}
          </p>
        )}
      </header>
      {lobby?.games.length === 0 && (
        <p class="card nothing">
          {site.value.private_games ? lobby_text.watch_private : lobby_text.watch_none}{" "}
          <a href="/lobby">{lobby_text.watch_find_game}</a>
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
