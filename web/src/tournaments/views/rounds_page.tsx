import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import type { PageProps } from "../../shell/page";
import { TournamentFrame } from "../frame";
import { has_rounds, type Round, type Tournament } from "../model";
import { print_path } from "../paths";
import { is_large, useTournament } from "../use_tournament";
import { time_text } from "../wording";
import { current_round, is_paired_at_once } from "./meetings";
import { usePage } from "./pager";
import { lines_of } from "./pairing_lines";
import { PairingsTable, RoundNotes } from "./pairings_table";
import { RoundSelect, useQueryField } from "./round_choice";
import { SnapshotNote } from "./snapshot_note";

/** With more boards than this, the page opens with one round. */
const most_boards_at_first = 300;

/** `/tournaments/ID/rounds`: every pairing and result. `?round=` is a round's number, or `all`. */
export function RoundsPage({ params: [id = ""] }: PageProps): JSX.Element {
  const [choice, choose] = useQueryField("round");
  const live = useTournament(id, choice ? {} : { when_large: { rounds: "last" } });
  const title =
    live.tournament && !has_rounds(live.tournament) ? tournament_text.tab_games : tournament_text.tab_rounds;
  return (
    <TournamentFrame live={live} title={title}>
      {(tournament) => {
        const shown = rounds_shown(tournament, choice);
        if (shown.length === 0) return <p class="card nothing">{views_text.not_paired}</p>;
        return (
          <div class="stack">
            <SnapshotNote tournament={tournament} refresh={live.refresh} />
            {tournament.round > 1 && (
              <div>
                <RoundSelect
                  rounds={tournament.round}
                  value={shown.length > 1 ? "all" : String(shown[0]?.number)}
                  with_all
                  on_change={choose}
                />
              </div>
            )}
            {tournament.system === "arena" && is_large(tournament) && !choice && (
              <p class="row help">
                {views_text.newest_only}
                <button type="button" onClick={() => choose("all")}>
                  {views_text.all_games}
                </button>
              </p>
            )}
            {shown.map((round) => (
              <RoundPanel key={round.number} tournament={tournament} round={round} />
            ))}
          </div>
        );
      }}
    </TournamentFrame>
  );
}

/** The newest comes first, unless all were paired at once. */
function rounds_shown(tournament: Tournament, choice: string): Round[] {
  const { rounds } = tournament;
  const chosen = rounds.find(({ number }) => String(number) === choice);
  if (chosen) return [chosen];
  const boards = rounds.reduce((sum, round) => sum + round.boards.length, 0);
  const current = current_round(tournament);
  if (current && choice !== "all" && boards > most_boards_at_first) return [current];
  return is_paired_at_once(tournament) ? rounds : [...rounds].reverse();
}

function RoundPanel({ tournament, round }: { tournament: Tournament; round: Round }): JSX.Element {
  const { id, system, settings } = tournament;
  const [boards, pager] = usePage(system === "arena" ? [...round.boards].reverse() : round.boards);
  const time = settings.round_times?.[round.number - 1];
  const title = has_rounds(tournament) ? tournament_text.round({ round: round.number }) : tournament_text.tab_games;
  return (
    <section class="card panel round-panel" aria-label={title}>
      <header class="row">
        <h2>{title}</h2>
        {time && <span class="help">{time_text(time)}</span>}
        {!round.started && <span class="help">{tournament_text.status_open}</span>}
        <a href={`${print_path(id, "pairings")}?round=${round.number}`}>{views_text.print}</a>
      </header>
      {pager}
      {boards.length > 0 ? (
        <PairingsTable tournament={tournament} lines={lines_of(boards)} />
      ) : (
        <p class="nothing">{views_text.no_games}</p>
      )}
      <RoundNotes tournament={tournament} round={round} />
    </section>
  );
}
