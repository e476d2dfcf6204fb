import type { JSX } from "preact";
import accounts_text from "#text/accounts";
import { game_path } from "../game/table";
import { other_side, was_left_unfinished, type Player } from "../net/protocol";
import { useAnswer } from "../net/use_answer";
import type { AnswerOf } from "../net/wire";
import { rules_name, stakes_name } from "../play/wording";
import { explain } from "../text/refusals";
import { PlayerName } from "../ui/player_name";
import { rating_change } from "../ui/player_wording";
import { written_day } from "./wording";

type Listed = AnswerOf<"GET /games">["games"][number];

export function RecentGames({ player }: { player: Player }): JSX.Element {
  const { value, error } = useAnswer("GET /games", { query: { player: player.id, source: "played", limit: 10 } });
  // Players are also told of their own invitations and their games on one device.
  const games = value?.games.filter(({ status, opponent }) => status !== "waiting" && opponent !== "local");
  return (
    <section class="card panel recent-games" aria-labelledby="recent">
      <h2 id="recent">{accounts_text.profile_recent}</h2>
      {error !== undefined && !value && <p class="nothing">{explain(error)}</p>}
      {games?.length === 0 && <p class="nothing">{accounts_text.profile_no_games}</p>}
      <ul class="rows">
        {games?.map((game) => (
          <li key={game.id}>
            <GameEntry game={game} player={player} />
          </li>
        ))}
      </ul>
      {value?.next && (
        <p>
          <a
            href={`/archive?player=${encodeURIComponent(player.kind === "guest" ? (player.id ?? "") : player.name)}&source=played`}
          >
            {accounts_text.profile_older}
          </a>
        </p>
      )}
    </section>
  );
}

/** One game in a list, from the side of `player`. */
export function GameEntry({ game, player }: { game: Listed; player: Player }): JSX.Element {
  const { players, result } = game;
  const side = players.white?.id === player.id ? "white" : "black";
  const opponent = players[other_side(side)];
  const change = players[side]?.rating_change;
  const no_winner = was_left_unfinished(game)
    ? "unfinished"
    : result === "draw" || result === "aborted"
      ? result
      : "open";
  const outcome = result === "white" || result === "black" ? (result === side ? "won" : "lost") : no_winner;
  return (
    <a class="entry" href={game_path(game.id)}>
      <span class="about">
        {opponent && <PlayerName player={{ ...opponent, rating_change: undefined }} plain />}
        <small>{[stakes_name(game), rules_name(game), written_day(game.created_at)].join(" · ")}</small>
      </span>
      <span class={`outcome ${outcome}`}>
        {accounts_text[`profile_outcome_${outcome}`]} {change !== undefined && <small>{rating_change(change)}</small>}
      </span>
    </a>
  );
}
