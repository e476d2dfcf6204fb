import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import page_text from "#text/tournament_page";
import { LogInFirst } from "../../clubs/log_in_first";
import { has_role, me, useMe } from "../../shell/me";
import type { PageProps } from "../../shell/page";
import { address, navigate } from "../../shell/router";
import { useStore } from "../../store";
import { TournamentFrame } from "../frame";
import type { Tournament } from "../model";
import { useTournament, type LiveTournament } from "../use_tournament";
import { About } from "./about";
import { CurrentRound } from "./current_round";
import { Downloads } from "./downloads";
import { Entering } from "./entering";
import { Organising } from "./organising";
import { OwnPanel } from "./own_panel";
import { Schedule, Timing } from "./schedule";
import { large_page, page_in, Standings } from "./standings";
import { useOwnCard } from "./use_own_card";
import "./overview.css";

/** `/tournaments/ID?page=&code=`. With `log-in` in the query, a guest gets the log-in form first. */
export function OverviewPage({ params: [id = ""] }: PageProps): JSX.Element {
  const query = useStore(address).searchParams;
  const page = page_in(query);
  const live = useTournament(id, { rounds: "last", when_large: { rounds: "none", ...large_page(page) } });
  const member = useStore(me);
  const logs_in = query.has("log-in");
  useEffect(() => {
    if (!member || !logs_in) return;
    const url = new URL(address.value);
    url.searchParams.delete("log-in");
    navigate(url.href, { replace: true });
  }, [member, logs_in]);
  if (member === null && logs_in) return <LogInFirst title={page_text.log_in} help={page_text.log_in_help} />;
  return (
    <TournamentFrame live={live}>
      {(tournament) => <Overview key={id} tournament={tournament} live={live} page={page} />}
    </TournamentFrame>
  );
}

function Overview({
  tournament,
  live,
  page,
}: {
  tournament: Tournament;
  live: LiveTournament;
  page: number;
}): JSX.Element {
  const member = useMe();
  const own = useOwnCard(tournament);
  const you = own.card?.player ?? tournament.you;
  const refresh = () => live.refresh().then(own.refresh);
  return (
    <div class="overview">
      <div class="stack lead">
        <Timing tournament={tournament} />
        {you && member && <OwnPanel tournament={tournament} you={you} own={own} refresh={refresh} />}
        {!you && tournament.status !== "finished" && <Entering tournament={tournament} refresh={refresh} />}
        {has_role(member, "organiser") && <Organising tournament={tournament} refresh={refresh} />}
      </div>
      <div class="stack main">
        <Standings tournament={tournament} you={you} page={page} refresh={refresh} />
        <CurrentRound tournament={tournament} glimpse={live.glimpse} />
      </div>
      <div class="stack side">
        <About tournament={tournament} />
        <Schedule tournament={tournament} />
        <Downloads tournament={tournament} />
      </div>
    </div>
  );
}
