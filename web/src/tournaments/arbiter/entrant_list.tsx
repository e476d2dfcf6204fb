import type { JSX } from "preact";
import { useState } from "preact/hooks";
import entrants_text from "#text/entrants";
import tournament_text from "#text/tournament";
import { call_api } from "../../net/api";
import { Field, Form } from "../../ui/form";
import type { Row } from "../model";
import { card_path } from "../paths";
import { players_of, teams_of, type Desk } from "./desk";
import { EntrantDialog } from "./entrant_dialog";
import { by_name, useFound } from "./finding";

/** By name. With teams, each is followed by its players in board order. */
export function EntrantList({ desk }: { desk: Desk }): JSX.Element {
  const { tournament, name, rows } = desk;
  const [opened, open] = useState("");
  const teams = by_name(teams_of(tournament));
  const players = tournament.members ?? by_name(players_of(tournament));
  const squad = (team: string | null) => players.filter((row) => row.team === team);
  const all = [...teams.flatMap((team) => [team, ...squad(team.player)]), ...squad(null)];
  const { shown, find, pager } = useFound(all, (row) => [row.name, row.team ? name(row.team) : ""]);
  const edited = rows.get(opened);

  function about(row: Row): string {
    const place = tournament.members && row.team && squad(row.team).indexOf(row) + 1;
    const is_reserve = Number(place) > (tournament.settings.team_boards ?? 0);
    return [
      place && (is_reserve ? entrants_text.reserve : entrants_text.board({ board: place })),
      teams.includes(row)
        ? entrants_text.team_size({ count: squad(row.player).length })
        : entrants_text.kind({ account: row.account !== null }),
      row.rating,
      row.player === tournament.host && tournament_text.tag_host,
      row.withdrawn && (tournament.system === "arena" ? tournament_text.tag_paused : tournament_text.tag_withdrawn),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  return (
    <section class="card panel stack" aria-labelledby="entrant-list">
      <h2 id="entrant-list">{entrants_text.count({ count: players.length })}</h2>
      {find}
      {all.length === 0 && <p class="nothing">{entrants_text.none}</p>}
      <ul class="rows">
        {shown.map((row) => (
          <li key={row.player} class={`entry${row.team ? " in-team" : ""}`}>
            <span class="about">
              <a href={card_path(tournament.id, row.player)}>{name(row.player)}</a>
              <small>{about(row)}</small>
            </span>
            <button
              type="button"
              aria-label={entrants_text.change_named({ name: name(row.player) })}
              onClick={() => open(row.player)}
            >
              {entrants_text.change}
            </button>
          </li>
        ))}
      </ul>
      {pager}
      {edited && <EntrantDialog desk={desk} row={edited} on_close={() => open("")} />}
    </section>
  );
}

export function AddTeam({ desk: { tournament, change } }: { desk: Desk }): JSX.Element {
  const [name, set_name] = useState("");
  async function add(): Promise<void> {
    await change(
      call_api("POST /tournaments/{id}/teams", { path: { id: tournament.id }, json: { name: name.trim() } }),
    );
    set_name((now) => (now === name ? "" : now));
  }
  return (
    <section class="card panel" aria-labelledby="add-team">
      <h2 id="add-team">{entrants_text.team_title}</h2>
      <Form action={entrants_text.team_add} tone="plain" on_submit={add}>
        <Field
          label={entrants_text.team_name}
          autocomplete="off"
          value={name}
          onInput={(event) => set_name(event.currentTarget.value)}
        />
      </Form>
    </section>
  );
}
