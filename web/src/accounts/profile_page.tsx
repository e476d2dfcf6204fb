import type { JSX } from "preact";
import { useState } from "preact/hooks";
import accounts_text from "#text/accounts";
import shell_text from "#text/shell";
import { ProposalDialog } from "../lobby/proposal_dialog";
import { ProfileModeration } from "../moderation/profile_moderation";
import { is_refusal } from "../net/protocol";
import { socket } from "../net/socket";
import { useAnswer } from "../net/use_answer";
import type { AnswerOf } from "../net/wire";
import { useBlocked } from "../people/blocks";
import { ClubDetails, HeadToHead, RelationButtons, useRelation } from "../people/relation";
import { rules_name, speed_name } from "../play/wording";
import type { PageProps } from "../shell/page";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { DeadEnd } from "../ui/dead_end";
import { PlayerName } from "../ui/player_name";
import { written_rating } from "../ui/player_wording";
import { useTitle } from "../ui/title";
import { RatingGraph } from "./rating_graph";
import { RecentGames } from "./recent_games";
import { written_day } from "./wording";
import "./players.css";

type Profile = AnswerOf<"GET /players/{id}">;

/** Escapes that spell no text are nobody's name, so they may stay. */
function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** `/player/NAME`. */
export function ProfilePage({ params: [name = ""] }: PageProps): JSX.Element | null {
  const { value, error } = useAnswer("GET /players/{id}", { path: { id: decoded(name) } });
  if (is_refusal(error, "not_found"))
    return <DeadEnd title={accounts_text.profile_missing_title} help={accounts_text.profile_missing_help} />;
  if (value) return <ProfileSheet key={value.player.id} {...value} />;
  return error ? <DeadEnd title={shell_text.page_failed_title} help={explain(error)} /> : null;
}

function ProfileSheet({ player, created_at, online, banned, ratings }: Profile): JSX.Element {
  useTitle(isolated(player.name));
  const me = useStore(socket.player);
  const [challenging, set_challenging] = useState(false);
  const relation = useRelation(player);
  const blocked = useBlocked()(player);
  return (
    <div class="page online-page profile">
      <header>
        <div class="identity">
          <h1>
            <PlayerName player={player} plain />
          </h1>
          <ClubDetails relation={relation} />
          <p class="muted">
            <span class={online ? "presence here" : "presence"} />{" "}
            {online ? accounts_text.profile_online : accounts_text.profile_offline}
            {created_at && ` · ${accounts_text.profile_joined({ day: written_day(created_at) })}`}
          </p>
        </div>
        <div class="row">
          <RelationButtons player={player} relation={relation} />
          {me?.id === player.id ? (
            <a class="button" href="/account">
              {accounts_text.profile_settings}
            </a>
          ) : banned ? (
            <p class="muted">{accounts_text.profile_banned}</p>
          ) : (
            !blocked && (
              <button type="button" class="primary" aria-haspopup="dialog" onClick={() => set_challenging(true)}>
                {accounts_text.profile_challenge}
              </button>
            )
          )}
        </div>
      </header>
      <ProfileModeration player={player} />
      <HeadToHead player={player} relation={relation} />
      <div class="profile-columns">
        <section class="card panel" aria-labelledby="ratings">
          <h2 id="ratings">{accounts_text.profile_ratings}</h2>
          {ratings.length > 0 ? (
            <Ratings player={player} ratings={ratings} />
          ) : (
            <p class="nothing">{accounts_text.profile_unrated}</p>
          )}
        </section>
        <RecentGames player={player} />
      </div>
      {challenging && <ProposalDialog way="challenge" opponent={player} on_close={() => set_challenging(false)} />}
    </div>
  );
}

function Ratings({ player, ratings }: Pick<Profile, "player" | "ratings">): JSX.Element {
  const by_games = [...ratings].sort((a, b) => b.games - a.games);
  const [variant, choose] = useState(by_games[0]!.variant);
  const shown = ratings.find((each) => each.variant === variant) ?? by_games[0]!;
  const { value } = useAnswer("GET /players/{id}/ratings", { path: { id: player.id! }, query: { variant } });
  return (
    <>
      <div class="rating-tiles">
        {by_games.map((each) => (
          <button key={each.variant} type="button" aria-pressed={each === shown} onClick={() => choose(each.variant)}>
            <span>{rules_name(each)}</span> <strong>{written_rating(each.rating, each.provisional)}</strong>{" "}
            <small>{accounts_text.profile_games({ games: each.games })}</small>
          </button>
        ))}
      </div>
      <p>{accounts_text.profile_record({ wins: shown.wins, draws: shown.draws, losses: shown.losses })}</p>
      {shown.speeds && shown.speeds.length > 0 && (
        <ul class="speed-ratings" aria-label={accounts_text.profile_speeds({ variant: rules_name(shown) })}>
          {shown.speeds.map(({ speed, rating, provisional, games }) => (
            <li key={speed}>
              <a href={`/leaderboard?variant=${shown.variant}&speed=${speed}`}>{speed_name(speed)}</a>{" "}
              <strong>{written_rating(rating, provisional)}</strong>{" "}
              <small class="muted">{accounts_text.profile_games({ games })}</small>
            </li>
          ))}
        </ul>
      )}
      <div class="graph-place">
        {value && value.history.length > 0 && (
          <RatingGraph
            key={variant}
            history={value.history}
            label={accounts_text.profile_graph({ variant: rules_name(shown) })}
          />
        )}
      </div>
      {[...ratings, ...(shown.speeds ?? [])].some(({ provisional }) => provisional) && (
        <small class="muted">{accounts_text.profile_provisional}</small>
      )}
    </>
  );
}
