import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import type { Row, Round } from "../model";
import { AddEntrant } from "./add_entrant";
import { players_of, type Desk } from "./desk";
import { by_name, useFound } from "./finding";
import type { Ticks } from "./use_ticks";

/** Connecting is no change to the event, so no live event tells of it. */
const connections_ms = 10_000;

/** Who plays in the round that is paired next. */
export function Presence({ desk, ticks }: { desk: Desk; ticks: Ticks }): JSX.Element {
  const { tournament, name, refresh } = desk;
  const staying = (rows: Row[]) => by_name(rows.filter(({ withdrawn }) => !withdrawn));
  const players = staying(players_of(tournament));
  const all = tournament.members
    ? staying(tournament.standings).flatMap((team) => [team, ...players.filter((row) => row.team === team.player)])
    : players;
  const { shown, find, pager } = useFound(all, (row) => [row.name, row.team ? name(row.team) : ""]);
  const connected = new Set(tournament.online);
  const is_online = tournament.venue === "online";
  const last = tournament.rounds.at(-1);

  useEffect(() => {
    if (!is_online) return;
    const timer = setInterval(() => document.hidden || void refresh(), connections_ms);
    return () => clearInterval(timer);
  }, [is_online, refresh]);

  function as_before({ absent }: Round): void {
    const away = new Set(absent);
    ticks.set(all, ({ player }) => !away.has(player));
  }
  const only_connected = () => ticks.set(players, ({ player, account }) => !account || connected.has(player));

  return (
    <section class="card panel stack" aria-labelledby="presence">
      <h2 id="presence">{arbiter_text.presence({ round: tournament.round + 1 })}</h2>
      <p role="status">
        {arbiter_text.present_count({ count: players.filter(ticks.is_present).length, total: players.length })}
      </p>
      {all.length > 0 && (
        <div class="row">
          <button type="button" onClick={() => ticks.set(all, () => true)}>
            {arbiter_text.present_all}
          </button>
          <button type="button" onClick={() => ticks.set(players, () => false)}>
            {arbiter_text.present_none}
          </button>
          {last && (
            <button type="button" onClick={() => as_before(last)}>
              {arbiter_text.present_as_before}
            </button>
          )}
          {is_online && (
            <button type="button" onClick={only_connected}>
              {arbiter_text.present_connected}
            </button>
          )}
        </div>
      )}
      {find}
      <ul class="rows presence-list">
        {shown.map((row) => (
          <li key={row.player} class={row.team ? "in-team" : ""}>
            <label class="tick">
              <input
                type="checkbox"
                checked={ticks.is_present(row)}
                onChange={({ currentTarget: { checked } }) => ticks.set([row], () => checked)}
              />
              <span>{name(row.player)}</span>
            </label>
            {connected.has(row.player) && (
              <small class="muted">
                <span class="presence here" /> {arbiter_text.connected}
              </small>
            )}
          </li>
        ))}
      </ul>
      {pager}
    </section>
  );
}

export function Latecomer({ desk }: { desk: Desk }): JSX.Element {
  return (
    <section class="card panel" aria-labelledby="latecomer">
      <h2 id="latecomer">{desk.tournament.round > 0 ? arbiter_text.add_latecomer : arbiter_text.add_player}</h2>
      <AddEntrant desk={desk} />
    </section>
  );
}
