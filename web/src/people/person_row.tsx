import type { ComponentChildren, JSX } from "preact";
import people_text from "#text/people";
import { game_path } from "../game/table";
import type { Player } from "../net/protocol";
import { unsteered } from "../text/direction";
import { report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import { player_in_words } from "../ui/player_wording";
import { set_following, type Person } from "./use_follows";
import "./people.css";

interface PersonRowProps {
  person: Person;
  /** Without it, they cannot be challenged from here. */
  on_challenge?: (player: Player) => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** An item of a list: who somebody is, whether they are here, and the ways to join them. */
export function PersonRow({ person, on_challenge, children }: PersonRowProps): JSX.Element {
  const { player, online, full_name, game } = person;
  const name = player_in_words(player);
  return (
    <li class="entry person">
      <span class="about">
        <PlayerName player={player} />
        {full_name && (
          <small>
            <bdi>{unsteered(full_name)}</bdi>
          </small>
        )}
        <small>
          <span class={online ? "presence here" : "presence"} />{" "}
          {game ? people_text.playing : online ? people_text.online : people_text.offline}
        </small>
      </span>
      <span class="row end">
        {game && (
          <a class="button" href={game_path(game)} aria-label={people_text.watch_name({ name })}>
            {people_text.watch}
          </a>
        )}
        {on_challenge && (
          <button
            type="button"
            aria-haspopup="dialog"
            aria-label={people_text.challenge_name({ name })}
            onClick={() => on_challenge(player)}
          >
            {people_text.challenge}
          </button>
        )}
        {children}
      </span>
    </li>
  );
}

export function FollowButton(props: { player: Player; following: boolean; on_change: () => void }): JSX.Element {
  const { player, following, on_change } = props;
  const name = player_in_words(player);
  return (
    <button
      type="button"
      class="follow"
      aria-label={following ? people_text.unfollow_name({ name }) : people_text.follow_name({ name })}
      onClick={() => void set_following(player, !following).then(on_change, report)}
    >
      {following ? people_text.unfollow : people_text.follow}
    </button>
  );
}
