import type { JSX } from "preact";
import { useState } from "preact/hooks";
import people_text from "#text/people";
import { ProposalDialog } from "../lobby/proposal_dialog";
import type { Player } from "../net/protocol";
import { socket } from "../net/socket";
import { address, navigate } from "../shell/router";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { Field } from "../ui/form";
import { report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import { player_in_words } from "../ui/player_wording";
import { useTitle } from "../ui/title";
import { blocks, set_blocked, useBlocked } from "./blocks";
import { FollowButton, PersonRow } from "./person_row";
import { useFollows, type Person } from "./use_follows";
import { most_found, useSearch, type Found } from "./use_search";

type Row = (person: Person, button?: JSX.Element | false) => JSX.Element;

/** `/people?name=`: the search for players, those whom one follows, and one's blocks. */
export function PeoplePage(): JSX.Element {
  useTitle(people_text.title);
  const me = useStore(socket.player);
  const is_blocked = useBlocked();
  const [opponent, set_opponent] = useState<Player | null>(null);
  const row: Row = (person, button) => {
    const is_open = person.player.id !== me?.id && !is_blocked(person.player);
    return (
      <PersonRow key={person.player.id} person={person} on_challenge={is_open ? set_opponent : undefined}>
        {is_open ? button : <small>{is_blocked(person.player) ? people_text.is_blocked : people_text.is_you}</small>}
      </PersonRow>
    );
  };
  return (
    <div class="page online-page people">
      <header>
        <h1>{people_text.title}</h1>
      </header>
      {me && me.kind !== "guest" && <ForAccount key={me.id} row={row} />}
      {me?.kind === "guest" && (
        <div class="people-columns">
          <Search row={row} />
          <section class="card panel" aria-labelledby="follows">
            <h2 id="follows">{people_text.follows}</h2>
            <p class="nothing">
              {people_text.needs_account} <a href="/account">{people_text.log_in}</a>
            </p>
          </section>
        </div>
      )}
      {opponent && <ProposalDialog way="challenge" opponent={opponent} on_close={() => set_opponent(null)} />}
    </div>
  );
}

function ForAccount({ row }: { row: Row }): JSX.Element {
  const { value, error, refresh } = useFollows();
  const with_follow: Row = (person) => {
    const followed = value?.players.find(({ player }) => player.id === person.player.id);
    const button = <FollowButton player={person.player} following={Boolean(followed)} on_change={refresh} />;
    return row(followed ?? person, Boolean(value) && button);
  };
  return (
    <div class="people-columns">
      <Search row={with_follow} />
      <div class="stack">
        <section class="card panel follows" aria-labelledby="follows">
          <h2 id="follows">{people_text.follows}</h2>
          {error !== undefined && !value && <p class="nothing">{explain(error)}</p>}
          {value?.players.length === 0 && <p class="nothing">{people_text.no_follows}</p>}
          <ul class="rows">{value?.players.map((person) => with_follow(person))}</ul>
        </section>
        <Blocks />
      </div>
    </div>
  );
}

function outcome({ name, people, error }: Found): string {
  if (error !== undefined) return explain(error);
  if (people.length === 0) return people_text.none_found({ name: isolated(name) });
  return people.length < most_found ? people_text.found({ people: people.length }) : people_text.more_found;
}

function Search({ row }: { row: Row }): JSX.Element {
  // The search is kept in the address, so that Back and a reload return to it.
  const typed = useStore(address).searchParams.get("name") ?? "";
  const found = useSearch(typed);

  function type(name: string): void {
    navigate(name ? `/people?${new URLSearchParams({ name })}` : "/people", { replace: true });
  }

  return (
    <section class="card panel people-search" aria-labelledby="find">
      <h2 id="find">{people_text.find}</h2>
      <div role="search">
        <Field
          label={people_text.find_field}
          type="search"
          name="name"
          required={false}
          autocomplete="off"
          enterkeyhint="search"
          value={typed}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </div>
      <p class={found?.error === undefined ? "muted" : "fault"} aria-live="polite">
        {found && outcome(found)}
      </p>
      <ul class="rows">{found?.people.map((person) => row(person))}</ul>
    </section>
  );
}

function Blocks(): JSX.Element | null {
  const blocked = useStore(blocks);
  if (blocked.length === 0) return null;
  return (
    <section class="card panel blocks" aria-labelledby="blocks">
      <h2 id="blocks">{people_text.blocks}</h2>
      <p class="muted">{people_text.block_help}</p>
      <ul class="rows">
        {blocked.map((player) => (
          <li key={player.id} class="entry">
            <span class="about">
              <PlayerName player={player} />
            </span>
            <button
              type="button"
              aria-label={people_text.unblock_name({ name: player_in_words(player) })}
              onClick={() => void set_blocked(player, false).catch(report)}
            >
              {people_text.unblock}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
