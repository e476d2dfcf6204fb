import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import entrants_text from "#text/entrants";
import tournament_text from "#text/tournament";
import { IconButton } from "../../ui/icon";
import { has_rounds, type Row, type Round } from "../model";
import { AddEntrant } from "./add_entrant";
import { goes_by_rounds, players_of, type Desk } from "./desk";
import { EntrantDialog } from "./entrant_dialog";
import { by_name, useFound } from "./finding";
import type { Ticks } from "./use_ticks";

/** Connecting is no change to the event, so no live event tells of it. */
const connections_ms = 10_000;

/** The entrants, each with a tick if a round is still to be paired. */
export function Presence({ desk, ticks }: { desk: Desk; ticks: Ticks }): JSX.Element {
  const { tournament, rows, name, refresh } = desk;
  const { members, standings, system, round } = tournament;
  const [opened, open] = useState("");
  const players = players_of(tournament);
  // Each typed result renders this again, and sorting a thousand names is slow.
  const all = useMemo(
    () => by_name(standings).flatMap((row) => [row, ...(members ?? []).filter(({ team }) => team === row.player)]),
    [standings, members],
  );
  const { shown, find, pager } = useFound(all, (row) => [row.name, row.team ? name(row.team) : ""]);
  const connected = new Set(tournament.online);
  const is_online = tournament.venue === "online";
  const by_rounds = goes_by_rounds(tournament);
  const takes_ticks = by_rounds ? !is_last_round(desk) : system === "simul" && round === 0;
  const still_in = tournament.bracket && round > 0 ? new Set(left_in(tournament.rounds.at(-1))) : undefined;
  const is_out = ({ player }: Row) => still_in?.has(player) === false;
  const has_left = (row: Row) => row.withdrawn || Boolean(members && rows.get(row.team ?? "")?.withdrawn);
  const has_tick = (row: Row) => takes_ticks && !has_left(row) && row.player !== tournament.host && !is_out(row);
  // Without rounds, nothing clears an absence but the arbiter or the player.
  const is_awaited = (row: Row) => !takes_ticks && !has_rounds(tournament) && !row.withdrawn && !ticks.is_present(row);
  const ticked = players.filter(has_tick);
  const last = tournament.rounds.at(-1);
  const edited = rows.get(opened);

  useEffect(() => {
    if (!is_online) return;
    const timer = setInterval(() => document.hidden || void refresh(), connections_ms);
    return () => clearInterval(timer);
  }, [is_online, refresh]);

  function as_before({ absent }: Round): void {
    const away = new Set(absent);
    ticks.set(all.filter(has_tick), ({ player }) => !away.has(player));
  }
  const only_connected = () => ticks.set(ticked, ({ player, account }) => !account || connected.has(player));

  function note(row: Row): string {
    if (row.withdrawn) return system === "arena" ? tournament_text.tag_paused : tournament_text.tag_withdrawn;
    if (is_out(row)) return arbiter_text.knocked_out;
    return connected.has(row.player) ? arbiter_text.connected : "";
  }

  return (
    <section class="card panel stack" aria-labelledby="presence">
      <h2 id="presence">
        {takes_ticks
          ? arbiter_text.presence({ system, round: round + 1 })
          : entrants_text.count({ count: players.length })}
      </h2>
      {ticked.length > 0 && (
        <>
          <p role="status">
            {arbiter_text.present_count({ count: ticked.filter(ticks.is_present).length, total: ticked.length })}
          </p>
          <p class="help">
            {members ? arbiter_text.absence_help_teams({ system }) : arbiter_text.absence_help({ system })}
          </p>
          <div class="row">
            <button type="button" onClick={() => ticks.set(all.filter(has_tick), () => true)}>
              {arbiter_text.present_all}
            </button>
            <button type="button" onClick={() => ticks.set(ticked, () => false)}>
              {arbiter_text.present_none}
            </button>
            {last && last.absent.length > 0 && (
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
        </>
      )}
      {all.length === 0 && <p class="nothing">{entrants_text.none}</p>}
      {find}
      <ul class="rows presence-list">
        {shown.map((row) => (
          <li key={row.player} class={members && row.team ? "in-team" : ""}>
            {has_tick(row) ? (
              <label class="tick">
                <input
                  type="checkbox"
                  checked={ticks.is_present(row)}
                  onChange={({ currentTarget: { checked } }) => ticks.set([row], () => checked)}
                />
                <span>{name(row.player)}</span>
              </label>
            ) : (
              <span class="tick">{name(row.player)}</span>
            )}
            <small class="muted">{note(row)}</small>
            {is_awaited(row) && (
              <button
                type="button"
                aria-label={arbiter_text.arrived_named({ name: name(row.player) })}
                onClick={() => ticks.set([row], () => true)}
              >
                {arbiter_text.arrived}
              </button>
            )}
            <IconButton
              icon="menu"
              label={entrants_text.change_named({ name: name(row.player) })}
              onClick={() => open(row.player)}
            />
          </li>
        ))}
      </ul>
      {pager}
      {edited && <EntrantDialog desk={desk} row={edited} on_close={() => open("")} />}
    </section>
  );
}

function is_last_round({ tournament: { system, round, settings, rounds } }: Desk): boolean {
  if (system === "knockout") return rounds.at(-1)?.boards.length === 1 && rounds.at(-1)?.byes.length === 0;
  return system !== "round_robin" && round === settings.rounds;
}

/** In a knockout, those who have not lost in this round. */
function left_in(round?: Round): string[] {
  const contenders = round?.boards.flatMap(({ white, black, winner, result }) =>
    winner ? [winner] : result === "none" ? [] : [white, black],
  );
  return [...(contenders ?? []), ...(round?.byes ?? [])];
}

export function Latecomer({ desk }: { desk: Desk }): JSX.Element {
  const { round } = desk.tournament;
  return (
    <section class="card panel" aria-labelledby="latecomer">
      <h2 id="latecomer">{round > 0 ? arbiter_text.add_latecomer : arbiter_text.add_player}</h2>
      <AddEntrant desk={desk} />
    </section>
  );
}
