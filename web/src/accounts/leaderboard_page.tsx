import type { JSX } from "preact";
import accounts_text from "#text/accounts";
import type { Speed } from "../net/protocol";
import { socket } from "../net/socket";
import { useAnswer } from "../net/use_answer";
import { find_variant, offered_variant } from "../net/variants";
import { speed_name } from "../play/wording";
import { address, navigate } from "../shell/router";
import { useStore } from "../store";
import { explain } from "../text/refusals";
import { PlayerName } from "../ui/player_name";
import { rating_help, written_rating } from "../ui/player_wording";
import { useTitle } from "../ui/title";
import { VariantSelect } from "../ui/variant_select";
import "./players.css";

const speeds: Speed[] = ["bullet", "blitz", "rapid", "classical", "correspondence"];

function show(variant: string, speed?: string): void {
  navigate(`?variant=${variant}${speed ? `&speed=${speed}` : ""}`, { replace: true });
}

/** `/leaderboard?variant=&speed=`: the best ratings under one set of rules, at one speed or at all. */
export function LeaderboardPage(): JSX.Element {
  useTitle(accounts_text.leaderboard_title);
  const { searchParams } = useStore(address);
  const variant = (find_variant(searchParams.get("variant") ?? "") ?? offered_variant()).id;
  const speed = speeds.find((each) => each === searchParams.get("speed"));
  const { value, error } = useAnswer("GET /leaderboard", { query: { variant, speed, limit: 100 } });
  const me = useStore(socket.player);
  return (
    <div class="page online-page leaderboard">
      <header>
        <h1 id="leaderboard">{accounts_text.leaderboard_title}</h1>
        <div class="choices">
          <VariantSelect value={variant} on_change={(id) => show(id, speed)} />
          <label class="field">
            <span>{accounts_text.leaderboard_speed}</span>
            <select name="speed" value={speed ?? ""} onChange={(event) => show(variant, event.currentTarget.value)}>
              <option value="">{accounts_text.leaderboard_all_speeds}</option>
              {speeds.map((each) => (
                <option key={each} value={each}>
                  {speed_name(each)}
                </option>
              ))}
            </select>
          </label>
        </div>
      </header>
      {error !== undefined && !value && <p class="card nothing">{explain(error)}</p>}
      {value?.players.length === 0 && (
        <p class="card nothing">
          {speed ? accounts_text.leaderboard_empty_at_speed : accounts_text.leaderboard_empty}{" "}
          <a href="/lobby">{accounts_text.leaderboard_play}</a>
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
