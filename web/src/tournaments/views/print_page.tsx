import type { ComponentChildren, JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import type { PageProps } from "../../shell/page";
import { sentences } from "../../text/language";
import { TournamentFrame } from "../frame";
import { has_rounds, type Round, type Tournament } from "../model";
import { print_path, type Printout } from "../paths";
import { StandingsTable } from "../standings_table";
import { useTournament } from "../use_tournament";
import { outline_text, status_text, tie_break_name, tie_break_short, time_text } from "../wording";
import { current_round } from "./meetings";
import { lines_of } from "./pairing_lines";
import { PairingsByName } from "./pairings_by_name";
import { PairingsTable, RoundNotes } from "./pairings_table";
import { RoundSelect } from "./round_choice";
import { ScoreSheets } from "./score_sheets";
import { SnapshotNote } from "./snapshot_note";
import { useQueryField } from "./use_query_field";
import "./print.css";

const printouts: Printout[] = ["pairings", "standings", "sheets"];

/** `/tournaments/ID/print/WHAT`: a preview, of which only the paper is printed. */
export function PrintPage({ params: [id = "", what] }: PageProps): JSX.Element {
  const printout = what as Printout;
  const [choice, choose] = useQueryField("round");
  const [order, set_order] = useQueryField("order");
  const live = useTournament(id, printout === "standings" ? { rounds: "none" } : {});
  return (
    <TournamentFrame live={live} title={views_text[`print_${printout}`]}>
      {(tournament) => {
        const round = round_to_print(tournament, choice);
        const of_round = printout !== "standings";
        return (
          <>
            <SnapshotNote tournament={tournament} refresh={live.refresh} />
            <div class="row print-tools">
              {printouts.map((each) => (
                <a
                  key={each}
                  class="button"
                  href={print_path(id, each) + location.search}
                  aria-current={each === printout ? "page" : undefined}
                >
                  {views_text[`print_${each}`]}
                </a>
              ))}
              {of_round && round && tournament.round > 1 && (
                <RoundSelect
                  rounds={tournament.round}
                  value={String(round.number)}
                  with_all={false}
                  on_change={choose}
                />
              )}
              {printout === "pairings" && round && (
                <select
                  aria-label={views_text.order}
                  value={order}
                  onChange={(event) => set_order(event.currentTarget.value)}
                >
                  <option value="">{views_text.by_board}</option>
                  <option value="name">{views_text.by_name}</option>
                </select>
              )}
              <button type="button" class="primary" disabled={of_round && !round} onClick={() => print()}>
                {views_text.print}
              </button>
            </div>
            <div class="printout">
              {!of_round && <Standings tournament={tournament} />}
              {of_round && !round && <p class="card nothing">{views_text.not_paired}</p>}
              {round && printout === "pairings" && (
                <Pairings tournament={tournament} round={round} by_name={order === "name"} />
              )}
              {round && printout === "sheets" && <ScoreSheets tournament={tournament} round={round} />}
            </div>
          </>
        );
      }}
    </TournamentFrame>
  );
}

/** Of an arena in play it has only the open boards. */
function round_to_print(tournament: Tournament, choice: string): Round | undefined {
  const round = tournament.rounds.find(({ number }) => String(number) === choice) ?? current_round(tournament);
  if (!round || tournament.system !== "arena" || tournament.status === "finished") return round;
  return { ...round, boards: round.boards.filter(({ result }) => !result) };
}

function Paper({
  tournament,
  title,
  children,
}: {
  tournament: Tournament;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <article class="paper">
      <h2>
        <bdi>{tournament.name}</bdi>
      </h2>
      <p>{outline_text(tournament)}</p>
      <h3>{title}</h3>
      {children}
    </article>
  );
}

function Pairings({
  tournament,
  round,
  by_name,
}: {
  tournament: Tournament;
  round: Round;
  by_name: boolean;
}): JSX.Element {
  const time = tournament.settings.round_times?.[round.number - 1];
  const title = has_rounds(tournament) ? views_text.pairings_of({ round: round.number }) : views_text.pairings;
  return (
    <Paper tournament={tournament} title={time ? `${title} · ${time_text(time)}` : title}>
      {by_name ? (
        <PairingsByName tournament={tournament} round={round} />
      ) : (
        <PairingsTable tournament={tournament} lines={lines_of(round.boards)} plain />
      )}
      <RoundNotes tournament={tournament} round={round} brief={by_name} />
    </Paper>
  );
}

function Standings({ tournament }: { tournament: Tournament }): JSX.Element {
  const { status, teams, members, tie_breaks } = tournament;
  const title = views_text[`standings_${status}`];
  // Paper has no tooltips.
  const heads = [
    ...tie_breaks.map((tie) => ({ short: tie_break_short(tie), name: tie_break_name(tie) })),
    { short: tournament_text.played_short, name: tournament_text.played },
    { short: tournament_text.performance_short, name: tournament_text.performance },
  ].filter(({ short, name }) => short !== name);
  return (
    <Paper tournament={tournament} title={status === "running" ? `${title} · ${status_text(tournament)}` : title}>
      <StandingsTable tournament={tournament} plain />
      {teams?.length ? (
        <>
          <h3>{views_text.teams}</h3>
          <StandingsTable tournament={tournament} rows={teams} of="teams" plain />
        </>
      ) : null}
      {members?.length ? (
        <>
          <h3>{views_text.players}</h3>
          <StandingsTable
            tournament={tournament}
            rows={[...members].sort((one, other) => one.rank - other.rank)}
            of="members"
            plain
          />
        </>
      ) : null}
      {status !== "open" && <p class="legend">{sentences(...heads.map(views_text.abbreviation))}</p>}
    </Paper>
  );
}
