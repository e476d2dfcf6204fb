import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import entrants_text from "#text/entrants";
import { call_api } from "../../net/api";
import { useSearch } from "../../people/use_search";
import { isolated, unsteered } from "../../text/direction";
import { sentences } from "../../text/language";
import { Field, Form } from "../../ui/form";
import { report } from "../../ui/notice";
import { PlayerName } from "../../ui/player_name";
import { has_rounds } from "../model";
import { players_of, teams_of, type Desk } from "./desk";
import { by_name } from "./finding";

const most_suggested = 5;

/** Enters one player: a member whom the typed name finds, or else that mere name. */
export function AddEntrant({ desk }: { desk: Desk }): JSX.Element {
  const { tournament, refresh } = desk;
  const [typed, set_typed] = useState("");
  const [rating, set_rating] = useState("");
  const [added, set_added] = useState("");
  const [team, choice] = useTeam(desk);
  const root = useRef<HTMLDivElement>(null);
  const entered = new Set(players_of(tournament).map(({ account, withdrawn }) => !withdrawn && account));
  const members = useSearch(typed)?.people.filter(({ player }) => !entered.has(player.id));

  async function enter(name: string, account?: string | null): Promise<void> {
    const json = { ...(account ? { account } : { name }), team, rating: rating ? Number(rating) : undefined };
    await call_api("POST /tournaments/{id}/players", { path: { id: tournament.id }, json });
    void refresh();
    const is_late = tournament.round > 0 && has_rounds(tournament);
    const late_help = tournament.members
      ? entrants_text.late_in_team
      : entrants_text.late({ system: tournament.system });
    set_added(
      sentences(entrants_text.added({ name: isolated(name), account: Boolean(account) }), is_late && late_help),
    );
    // The next name may be half typed by now.
    set_typed((now) => (now.startsWith(typed) ? now.slice(typed.length) : now));
    set_rating("");
    root.current?.querySelector("input")?.focus();
  }

  async function submit(): Promise<void> {
    const name = typed.trim();
    const { players } = await call_api("GET /players", { query: { name } });
    await enter(name, players.find(({ player }) => player.name.toLowerCase() === name.toLowerCase())?.player.id);
  }

  if (tournament.settings.team_boards && !team) return <p class="muted">{entrants_text.teams_first}</p>;
  return (
    <div ref={root}>
      <Form action={entrants_text.add} tone="plain" on_submit={submit}>
        <div class="side-by-side name-and-rating">
          <Field
            label={entrants_text.name}
            autocomplete="off"
            value={typed}
            onInput={(event) => set_typed(event.currentTarget.value)}
          />
          <RatingField value={rating} on_text={set_rating} />
        </div>
        {choice}
      </Form>
      <ul class="rows">
        {members?.slice(0, most_suggested).map(({ player, full_name }) => (
          <li key={player.id} class="entry">
            <span class="about">
              <PlayerName player={player} plain />
              <small>{full_name && unsteered(full_name)}</small>
            </span>
            <button
              type="button"
              aria-label={entrants_text.add_member_named({ name: isolated(player.name) })}
              onClick={() => void enter(player.name, player.id).catch(report)}
            >
              {entrants_text.add_member}
            </button>
          </li>
        ))}
      </ul>
      <p class="help" role="status">
        {added || entrants_text.add_help}
      </p>
    </div>
  );
}

export function RatingField({ value, on_text }: { value: string; on_text: (text: string) => void }): JSX.Element {
  return (
    <Field
      label={entrants_text.rating}
      type="number"
      min={1}
      required={false}
      value={value}
      onInput={(event) => on_text(event.currentTarget.value)}
    />
  );
}

/** The chosen team and the field that chooses it, or neither in an event without teams. */
export function useTeam({ tournament, name }: Desk, first?: string | null): [string | undefined, JSX.Element | null] {
  const [chosen, choose] = useState(first);
  const teams = by_name(teams_of(tournament)).map(({ player }) => player);
  const team = teams.find((id) => id === chosen) ?? teams[0];
  if (!team) return [undefined, null];
  return [
    team,
    <label key="team" class="field">
      <span>{entrants_text.team}</span>
      <select value={team} onChange={(event) => choose(event.currentTarget.value)}>
        {teams.map((id) => (
          <option key={id} value={id}>
            {name(id)}
          </option>
        ))}
      </select>
    </label>,
  ];
}
