import type { JSX } from "preact";
import page_text from "#text/tournament_page";
import { navigate } from "../../shell/router";
import { top_rows } from "../feed";
import { has_team_matches, type Row, type Tournament } from "../model";
import { tournament_path } from "../paths";
import { StandingsTable } from "../standings_table";
import { is_large } from "../use_tournament";
import { Act } from "./act";

const page_rows = 50;

/** The page of the standings that an address asks for, from 1. */
export function page_in(query: URLSearchParams): number {
  const page = Number(query.get("page"));
  return Number.isInteger(page) && page > 1 && page < 1000 ? page : 1;
}

/** The first page of a large event is the top that its live event carries. */
export function large_page(page: number): { offset: number; limit: number } {
  return page === 1 ? { offset: 0, limit: top_rows } : { offset: top_rows + (page - 2) * page_rows, limit: page_rows };
}

interface StandingsProps {
  tournament: Tournament;
  you: Row | null;
  page: number;
  refresh: () => Promise<void>;
}

export function Standings({ tournament, you, page, refresh }: StandingsProps): JSX.Element {
  const { id, status, standings, teams, members, entrant_count, settings } = tournament;
  const large = is_large(tournament);
  const of_teams = has_team_matches(settings);
  const { offset, limit } = large ? large_page(page) : { offset: (page - 1) * page_rows, limit: page_rows };
  const rows = large ? standings : standings.slice(offset, offset + limit);
  const has_next = rows.length === limit && offset + limit < (large ? entrant_count : standings.length);
  const turn = (to: number) => navigate(to > 1 ? `?page=${to}` : tournament_path(id), { replace: true });
  const title =
    status === "open" ? page_text.entrants : status === "running" ? page_text.standings : page_text.final_standings;
  return (
    <>
      {teams && teams.length > 0 && (
        <section class="card panel" aria-labelledby="teams">
          <h2 id="teams">{page_text.teams}</h2>
          <StandingsTable tournament={tournament} rows={teams} of="teams" />
        </section>
      )}
      <section class="card panel" aria-labelledby="standings">
        <h2 id="standings">
          {title} <small>{page_text.players({ players: entrant_count })}</small>
        </h2>
        {rows.length > 0 ? (
          <StandingsTable tournament={tournament} rows={rows} own={of_teams ? null : you} />
        ) : (
          <p class="nothing">
            {page > 1 ? page_text.no_such_page : of_teams ? page_text.team_none : page_text.no_entrants}
          </p>
        )}
        {(page > 1 || has_next) && (
          <nav class="row pager" aria-label={page_text.pages}>
            <button type="button" disabled={page === 1} onClick={() => turn(1)}>
              {page_text.page_top}
            </button>
            <button type="button" disabled={page === 1} onClick={() => turn(page - 1)}>
              {page_text.page_previous}
            </button>
            <button type="button" disabled={!has_next} onClick={() => turn(page + 1)}>
              {page_text.page_next}
            </button>
            {large && page > 1 && status !== "finished" && (
              <>
                <Act act={refresh}>{page_text.page_refresh}</Act>
                <small class="muted">{page_text.page_not_live({ rows: top_rows })}</small>
              </>
            )}
          </nav>
        )}
      </section>
      {members && members.length > 0 && (
        <details class="card panel members" open={members.length <= page_rows}>
          <summary>{page_text.members}</summary>
          <StandingsTable tournament={tournament} rows={members} of="members" />
        </details>
      )}
    </>
  );
}
