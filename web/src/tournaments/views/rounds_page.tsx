import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import type { PageProps } from "../../shell/page";
import { TournamentFrame } from "../frame";
import { goes_by_rounds, has_rounds, rows_by_id, type Pairing, type Round, type Tournament } from "../model";
import { print_path } from "../paths";
import { is_large, useTournament } from "../use_tournament";
import { time_text } from "../wording";
import { current_round, names_in } from "./meetings";
import { lines_of } from "./pairing_lines";
import { PairingsTable, RoundNotes } from "./pairings_table";
import { RoundSelect } from "./round_choice";
import { SnapshotNote } from "./snapshot_note";
import { usePage } from "./use_page";
import { useQueryField } from "./use_query_field";

/** With more boards than this, the page opens with one round. */
const boards_a_page = 250;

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
            <Rounds tournament={tournament} rounds={shown} />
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
  if (current && choice !== "all" && boards > boards_a_page) return [current];
  return goes_by_rounds(tournament.settings) ? [...rounds].reverse() : rounds;
}

function Rounds({ tournament, rounds }: { tournament: Tournament; rounds: Round[] }): JSX.Element {
  const rows = rows_by_id(tournament);
  const all = rounds.flatMap(({ boards }) => boards);
  if (tournament.system === "arena") all.reverse();
  const [shown, tools] = usePage(all, boards_a_page, (pairing) => names_in(pairing, rows));
  return (
    <>
      {tools}
      {rounds.map((round) => {
        const own = new Set(round.boards);
        const boards = shown.filter((pairing) => own.has(pairing));
        const is_shown = boards.length > 0 || own.size === 0;
        return is_shown && <RoundPanel key={round.number} tournament={tournament} round={round} boards={boards} />;
      })}
    </>
  );
}

interface PanelProps {
  tournament: Tournament;
  round: Round;
  boards: Pairing[];
}

function RoundPanel({ tournament, round, boards }: PanelProps): JSX.Element {
  const { id, settings } = tournament;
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
      {boards.length > 0 ? (
        <PairingsTable tournament={tournament} lines={lines_of(boards)} />
      ) : (
        <p class="nothing">{views_text.no_games}</p>
      )}
      <RoundNotes tournament={tournament} round={round} />
    </section>
  );
}
