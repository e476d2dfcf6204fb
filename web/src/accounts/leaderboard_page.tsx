import type { JSX } from "preact";
import accounts_text from "#text/accounts";
import { socket } from "../net/socket";
import { useAnswer } from "../net/use_answer";
import { variant_of } from "../net/variants";
import { address, navigate } from "../shell/router";
import { useStore } from "../store";
import { explain } from "../text/refusals";
import { PlayerName } from "../ui/player_name";
import { rating_help, written_rating } from "../ui/player_wording";
import { useTitle } from "../ui/title";
import { VariantSelect } from "../ui/variant_select";
import "./players.css";

/** `/leaderboard?variant=`: the best ratings under one set of rules. */
export function LeaderboardPage(): JSX.Element {
  useTitle(accounts_text.leaderboard_title);
  const variant = variant_of(useStore(address).searchParams.get("variant") ?? "").id;
  const { value, error } = useAnswer("GET /leaderboard", { query: { variant, limit: 100 } });
  const me = useStore(socket.player);
  return (
    <div class="page online-page leaderboard">
      <header>
        <h1 id="leaderboard">{accounts_text.leaderboard_title}</h1>
        <VariantSelect value={variant} on_change={(id) => navigate(`?variant=${id}`, { replace: true })} />
      </header>
      {error !== undefined && !value && <p class="card nothing">{explain(error)}</p>}
      {value?.players.length === 0 && (
        <p class="card nothing">
          {accounts_text.leaderboard_empty} <a href="/lobby">{accounts_text.leaderboard_play}</a>
        </p>
      )}
      {value?.players.some(({ provisional }) => provisional) && (
        <p class="muted legend">
          {accounts_text.profile_provisional} {accounts_text.leaderboard_provisional_last}
        </p>
      )}
      {value && value.players.length > 0 && (
        <div class="card">
          <table aria-labelledby="leaderboard">
            <thead>
              <tr>
                {[
                  accounts_text.leaderboard_rank,
                  accounts_text.leaderboard_player,
                  accounts_text.leaderboard_rating,
                  accounts_text.leaderboard_games,
                ].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {value.players.map(({ id, name, kind, rating, provisional, games }, i) => (
                <tr key={id} aria-current={id === me?.id}>
                  <td>{i + 1}</td>
                  <td>
                    <PlayerName player={{ id, name, kind }} />
                  </td>
                  <td title={rating_help(provisional)}>{written_rating(rating, provisional)}</td>
                  <td>{games}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
