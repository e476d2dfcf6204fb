import type { ComponentChildren, JSX } from "preact";
import tournament_text from "#text/tournament";
import { LogInFirst } from "../clubs/log_in_first";
import { is_refusal } from "../net/protocol";
import { LoadFailure } from "../site/load_failure";
import { StaffFrame } from "../site/staff_frame";
import { has_role, me, useMe } from "../shell/me";
import { address } from "../shell/router";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { DeadEnd } from "../ui/dead_end";
import { useTitle } from "../ui/title";
import type { Tournament } from "./model";
import { list_path, tournament_path, type View } from "./paths";
import type { LiveTournament } from "./use_tournament";
import { outline_text, status_text } from "./wording";
import "./frame.css";

interface LoadedProps {
  live: LiveTournament;
  children: (tournament: Tournament) => ComponentChildren;
}

/** Stands in until the tournament has been read, and says so if it cannot be. It adds nothing around its child. */
export function WhenLoaded({ live, children }: LoadedProps): JSX.Element {
  if (live.tournament) return <>{children(live.tournament)}</>;
  if (live.missing) return <Missing why={live.error && !is_refusal(live.error, "not_found") ? "hidden" : "missing"} />;
  return (
    <div class="page online-page">
      {!live.error && <p class="muted">{tournament_text.loading}</p>}
      <LoadFailure error={live.error} retry={() => void live.refresh()} />
    </div>
  );
}

function Missing({ why }: { why: "missing" | "hidden" }): JSX.Element {
  const title = tournament_text[`${why}_title`];
  const is_guest = useStore(me) === null;
  if (is_guest && why === "hidden") return <LogInFirst title={title} help={tournament_text.hidden_log_in} />;
  return (
    <DeadEnd title={title} help={tournament_text[`${why}_help`]}>
      <a class="button" href={list_path}>
        {tournament_text.all}
      </a>
    </DeadEnd>
  );
}

interface FrameProps extends LoadedProps {
  /** The view's name, which the browser's tab shows before the tournament's. */
  title?: string;
  for_organisers?: boolean;
  /** It takes the whole width of the screen. */
  wide?: boolean;
}

/** Others are told that the page is for organisers, and a guest is offered the log-in form. */
export function ForOrganisers({ children }: { children: ComponentChildren }): JSX.Element {
  if (has_role(useMe(), "organiser")) return <>{children}</>;
  return (
    <StaffFrame role="organiser" title="">
      {null}
    </StaffFrame>
  );
}

/** The tournament's name and state, and the tabs of its views. */
export function TournamentFrame(props: FrameProps): JSX.Element {
  const page = (
    <WhenLoaded live={props.live}>{(tournament) => <Framed {...props} tournament={tournament} />}</WhenLoaded>
  );
  return props.for_organisers ? <ForOrganisers>{page}</ForOrganisers> : page;
}

type Tab = [view: View | undefined, label: string];

function tabs_of({ system, venue }: Tournament, is_organiser: boolean): Tab[] {
  const tabs: (Tab | false)[] = [
    [undefined, tournament_text.tab_overview],
    system === "knockout" && ["table", tournament_text.tab_bracket],
    ["swiss", "round_robin", "keizer"].includes(system) && ["table", tournament_text.tab_table],
    ["rounds", system === "arena" || system === "simul" ? tournament_text.tab_games : tournament_text.tab_rounds],
    venue === "online" && ["wall", tournament_text.tab_wall],
    ["projector", tournament_text.tab_projector],
    is_organiser && ["arbiter", tournament_text.tab_arbiter],
    is_organiser && ["entrants", tournament_text.tab_entrants],
    is_organiser && ["log", tournament_text.tab_log],
    is_organiser && ["edit", tournament_text.tab_edit],
  ];
  return tabs.filter((tab) => tab !== false);
}

function Framed(props: FrameProps & { tournament: Tournament }): JSX.Element {
  const { live, tournament, title, wide, children } = props;
  const is_organiser = has_role(useMe(), "organiser");
  useTitle([title, isolated(tournament.name)].filter(Boolean).join(" · "));
  const path = useStore(address).pathname.replace(/\/$/, "");
  return (
    <div class={`page online-page staff-page tournament-page${wide ? " wide" : ""}`}>
      <header>
        <h1>
          <bdi>{tournament.name}</bdi>
        </h1>
        <span class={`tournament-status ${tournament.status}`}>{status_text(tournament)}</span>
        <p class="help">{outline_text(tournament)}</p>
      </header>
      <nav class="staff-tabs" aria-label={tournament_text.tabs}>
        {tabs_of(tournament, is_organiser).map(([view, label]) => {
          const href = tournament_path(tournament.id, view);
          return (
            <a key={href} href={href} aria-current={href === path ? "page" : undefined}>
              {label}
            </a>
          );
        })}
      </nav>
      <LoadFailure error={live.error} retry={() => void live.refresh()} />
      {children(tournament)}
    </div>
  );
}
