import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import lobby_text from "#text/lobby";
import { Board } from "../board/board";
import { clock_time } from "../game/clock_face";
import { game_path } from "../game/table";
import { other_side, type OwnGame } from "../net/protocol";
import { socket } from "../net/socket";
import { variant_of } from "../net/variants";
import { terms_of } from "../play/clocks";
import { fetch_own_games, own_games } from "../play/own_games";
import { terms_name } from "../play/wording";
import { useStore } from "../store";
import { PlayerName } from "../ui/player_name";

const refresh_ms = 15_000;

/** The player's open games against people, those that await their move first. */
export function OwnGames(): JSX.Element | null {
  const open = useStore(own_games).filter(({ status }) => status !== "over");
  const games = open.sort((a, b) => Number(b.your_turn) - Number(a.your_turn));
  // No notice tells of a new invitation, or of the time that passes.
  useEffect(() => {
    if (socket.status.value === "online") void fetch_own_games();
    const timer = setInterval(() => document.hidden || void fetch_own_games(), refresh_ms);
    return () => clearInterval(timer);
  }, []);
  if (games.length === 0) return null;
  return (
    <section class="card panel own-games" aria-labelledby="turns">
      <h2 id="turns">{lobby_text.turns}</h2>
      <ul class="rows">
        {games.map((game) => (
          <li key={game.id}>
            <Entry game={game} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Entry({ game }: { game: OwnGame }): JSX.Element {
  const { you, clock } = game;
  const opponent = game.players[other_side(you)];
  return (
    <a class="entry" href={game_path(game.id)}>
      <div class="thumbnail" aria-hidden="true">
        <Board variant={variant_of(game.variant)} fen={game.fen} bottom={you} numbers={false} silent />
      </div>
      <span class="about">
        {opponent ? <PlayerName player={opponent} plain /> : lobby_text.nobody_yet}
        <small>{terms_name(terms_of(game))}</small>
        {game.your_turn ? (
          <small>
            <strong>{lobby_text.your_turn}</strong> {clock && lobby_text.time_left({ time: clock_time(clock[you]) })}
          </small>
        ) : (
          <small>{opponent ? lobby_text.their_turn : lobby_text.seat_free}</small>
        )}
      </span>
    </a>
  );
}
