import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import type { PageProps } from "../../shell/page";
import { TournamentFrame } from "../frame";
import type { Glimpse, Tournament } from "../model";
import { tournament_path } from "../paths";
import { useTournament } from "../use_tournament";
import { useWall, Wall } from "./wall";

/** As many as the live event lists. */
const most_boards = 12;

/** `/tournaments/ID/wall`: the top games in play. */
export function WallPage({ params: [id = ""] }: PageProps): JSX.Element {
  const live = useTournament(id, { rounds: "none", limit: 1 });
  return (
    <TournamentFrame live={live} title={tournament_text.tab_wall}>
      {(tournament) => live.glimpse && <Boards key={id} tournament={tournament} glimpse={live.glimpse} />}
    </TournamentFrame>
  );
}

function Boards({ tournament, glimpse }: { tournament: Tournament; glimpse: Glimpse }): JSX.Element {
  const places = useWall(glimpse.boards, most_boards);
  const { playing = 0 } = glimpse;
  const all_games = <a href={tournament_path(tournament.id, "rounds")}>{views_text.see_games}</a>;
  if (places.shown.length === 0 && playing === 0) {
    const why = tournament.status === "finished" ? "over" : tournament.venue === "board" ? "wooden" : "waiting";
    return (
      <p class="card nothing">
        {views_text[`wall_${why}`]} {tournament.round > 0 && all_games}
      </p>
    );
  }
  return (
    <>
      <p class="help">
        {playing > most_boards
          ? views_text.wall_top({ shown: most_boards, playing })
          : views_text.wall_count({ playing })}{" "}
        {all_games}
      </p>
      <Wall tournament={tournament} places={places} />
    </>
  );
}
