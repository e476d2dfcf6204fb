import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import type { PageProps } from "../../shell/page";
import { TournamentFrame } from "../frame";
import { has_rounds, type Tournament } from "../model";
import { tournament_path } from "../paths";
import { useTournament } from "../use_tournament";
import { Bracket } from "./bracket";
import { CrossTable } from "./cross_table";
import { SnapshotNote } from "./snapshot_note";

/** `/tournaments/ID/table`: the cross-table, or a knockout's bracket. */
export function TablePage({ params: [id = ""] }: PageProps): JSX.Element {
  const live = useTournament(id);
  const title = live.tournament?.system === "knockout" ? tournament_text.tab_bracket : tournament_text.tab_table;
  return (
    <TournamentFrame live={live} title={title}>
      {(tournament) => (
        <>
          <SnapshotNote tournament={tournament} refresh={live.refresh} />
          <Table tournament={tournament} />
        </>
      )}
    </TournamentFrame>
  );
}

function Table({ tournament }: { tournament: Tournament }): JSX.Element {
  if (!has_rounds(tournament)) {
    return (
      <p class="card nothing">
        {views_text.no_table} <a href={tournament_path(tournament.id, "rounds")}>{views_text.see_games}</a>
      </p>
    );
  }
  if (tournament.standings.length < 2) return <p class="card nothing">{views_text.table_too_few}</p>;
  return tournament.system === "knockout" ? (
    <Bracket tournament={tournament} />
  ) : (
    <CrossTable tournament={tournament} />
  );
}
