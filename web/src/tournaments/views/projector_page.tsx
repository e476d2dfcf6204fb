import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { clock_time } from "../../game/clock_face";
import { useCountdown } from "../../game/use_countdown";
import { has_role, useMe } from "../../shell/me";
import type { PageProps } from "../../shell/page";
import { isolated } from "../../text/direction";
import { explain } from "../../text/refusals";
import { useTitle } from "../../ui/title";
import { WhenLoaded } from "../frame";
import { top_rows } from "../feed";
import { has_rounds, type Tournament } from "../model";
import { StandingsTable } from "../standings_table";
import { is_large, useTournament, type LiveTournament } from "../use_tournament";
import { status_text } from "../wording";
import { BracketColumns } from "./bracket";
import { JoiningPanel } from "./joining_panel";
import { PairingsTable, RoundNotes } from "./pairings_table";
import { ProjectorControls } from "./projector_controls";
import { slides_of, type Slide } from "./slides";
import { useQueryField } from "./use_query_field";
import { useSlideShow } from "./use_slide_show";
import { useWall, Wall } from "./wall";
import "./projector.css";

const most_boards = 8;

/** `/tournaments/ID/projector`: pairings, standings and live boards in turn, for a whole room to read. */
export function ProjectorPage({ params: [id = ""] }: PageProps): JSX.Element {
  const is_organiser = has_role(useMe(), "organiser");
  // Of a large event, the hall's own screen needs every board, and all others live on the live event.
  const live = useTournament(id, {
    when_large: is_organiser ? { rounds: "last" } : { rounds: "none", limit: top_rows },
  });
  return (
    <WhenLoaded live={live}>
      {(tournament) => <Projector key={id} live={live} tournament={tournament} is_organiser={is_organiser} />}
    </WhenLoaded>
  );
}

interface ProjectorProps {
  live: LiveTournament;
  tournament: Tournament;
  is_organiser: boolean;
}

function Projector({ live: { glimpse, error, refresh }, tournament, is_organiser }: ProjectorProps): JSX.Element {
  useTitle(`${tournament_text.tab_projector} · ${isolated(tournament.name)}`);
  const [joining, set_joining] = useQueryField("joining");
  const show = useSlideShow(slides_of(tournament, Boolean(glimpse?.boards?.length)), tournament.round);
  const { slide } = show;

  const rereads = is_organiser && is_large(tournament) && tournament.status !== "finished";
  useEffect(() => {
    if (!rereads) return;
    const timer = setInterval(() => void refresh(), 10_000);
    return () => clearInterval(timer);
  }, [rereads, refresh]);

  return (
    <div class="projector">
      <header>
        <h1>
          <bdi>{tournament.name}</bdi>
        </h1>
        <span class="muted">{status_text(tournament)}</span>
        <Countdown tournament={tournament} />
      </header>
      <section class="slide">
        {Boolean(error) && (
          <p class="fault" role="alert">
            {explain(error)}
          </p>
        )}
        <h2>
          {slide ? slide_title(tournament, slide) : views_text.no_entrants}{" "}
          {slide && slide.pages > 1 && (
            <span class="muted">{views_text.page_of({ page: slide.page, pages: slide.pages })}</span>
          )}
        </h2>
        {slide?.kind === "pairings" && (
          <>
            <PairingsTable tournament={tournament} lines={slide.lines} plain />
            <RoundNotes tournament={tournament} round={slide.round} brief />
          </>
        )}
        {slide?.kind === "standings" && <StandingsTable tournament={tournament} rows={slide.rows} plain />}
        {slide?.kind === "teams" && <StandingsTable tournament={tournament} rows={slide.rows} of="teams" plain />}
        {slide?.kind === "bracket" && (
          <BracketColumns tournament={tournament} columns={slide.columns} from={slide.from} />
        )}
        {slide?.kind === "boards" && <Boards tournament={tournament} glimpse={glimpse} />}
      </section>
      {is_organiser && joining && <JoiningPanel tournament={tournament} />}
      <ProjectorControls
        id={tournament.id}
        show={show}
        joining={is_organiser ? { shown: Boolean(joining), set: (on) => set_joining(on ? "shown" : "") } : undefined}
      />
    </div>
  );
}

function Boards({
  tournament,
  glimpse,
}: Pick<ProjectorProps, "tournament"> & Pick<LiveTournament, "glimpse">): JSX.Element {
  return <Wall tournament={tournament} places={useWall(glimpse?.boards, most_boards)} />;
}

function slide_title(tournament: Tournament, slide: Slide): string {
  switch (slide.kind) {
    case "pairings":
      return has_rounds(tournament) ? views_text.pairings_of({ round: slide.round.number }) : views_text.pairings;
    case "standings":
      return views_text[`standings_${tournament.status}`];
    case "teams":
      return views_text.teams;
    case "bracket":
      return tournament_text.tab_bracket;
    case "boards":
      return tournament_text.tab_wall;
  }
}

function Countdown({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const { status, paused, starts_at, ends_at, next_round_at } = tournament;
  const [what, time] =
    status === "open"
      ? (["start", next_round_at ?? starts_at] as const)
      : ends_at
        ? (["end", ends_at] as const)
        : (["round", next_round_at] as const);
  const runs = time !== null && !paused && status !== "finished";
  const left = useCountdown(runs ? Math.max(Date.parse(time) - Date.now(), 0) : 0, runs ? performance.now() : null);
  if (left <= 0) return null;
  return (
    <span class="countdown" role="timer">
      {views_text[`countdown_${what}`]} <strong>{clock_time(left)}</strong>
    </span>
  );
}
