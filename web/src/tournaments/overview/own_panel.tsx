import type { JSX } from "preact";
import page_text from "#text/tournament_page";
import { call_api } from "../../net/api";
import { isolated } from "../../text/direction";
import { explain } from "../../text/refusals";
import { confirm } from "../../ui/confirm";
import { goes_by_rounds, has_rounds, has_team_matches, rows_by_id, type Row, type Tournament } from "../model";
import { card_path } from "../paths";
import { points_text } from "../wording";
import { Act } from "./act";
import { OwnGames } from "./own_games";
import { games_of, is_knocked_out, is_marked_absent, open_games, waiting_text } from "./own_state";
import type { OwnCard } from "./use_own_card";

interface OwnProps {
  tournament: Tournament;
  you: Row;
  refresh: () => Promise<void>;
}

/** The entrant's own game or what they wait for, their place, and their ways to pause or leave. */
export function OwnPanel({ own: { card, error }, ...props }: OwnProps & { own: OwnCard }): JSX.Element {
  const { tournament, you, refresh } = props;
  const finished = tournament.status === "finished";
  const games = games_of(you.player, card?.rounds ?? []);
  const open = finished ? [] : open_games(games);
  const in_turn = goes_by_rounds(tournament.settings) || tournament.system === "arena";
  const latest = in_turn && !finished ? games.filter(({ round }) => round.number === tournament.round).slice(-1) : [];
  const shown = open.length > 0 ? open : latest;
  const waits = card && !finished && (open.length === 0 || you.withdrawn);
  return (
    <section class="card panel own-panel" aria-labelledby="own">
      <h2 id="own">{page_text.own_title({ games: open.length })}</h2>
      {error !== undefined && <p class="fault">{explain(error)}</p>}
      <div aria-live="polite">
        {waits && <p>{waiting_text(tournament, you, card.rounds, games)}</p>}
        {card && shown.length > 0 && (
          <OwnGames tournament={tournament} games={shown} names={card.names} refresh={refresh} />
        )}
        {you.absent && !you.withdrawn && !finished && has_rounds(tournament) && (
          <p>{page_text.you_will_sit_out({ round: tournament.round + 1, system: tournament.system })}</p>
        )}
      </div>
      <footer class="row">
        <Place {...props} />
        {!finished && !you.kept_out && you.player !== tournament.host && !is_knocked_out(tournament, you, games) && (
          <Choices {...props} />
        )}
      </footer>
    </section>
  );
}

function Place({ tournament, you }: OwnProps): JSX.Element {
  const { id, status, system, settings } = tournament;
  const team = you.team && rows_by_id(tournament).get(you.team);
  const scored = { count: Math.ceil(you.points), points: points_text(you.points, system) };
  const finished = status === "finished";

  function standing(): string {
    if (system === "knockout") return finished ? page_text.your_rank({ rank: you.rank }) : "";
    if (has_team_matches(settings) || system === "simul") return page_text.your_points(scored);
    return page_text.your_place({ ...scored, rank: you.rank, finished });
  }

  return (
    <p class="place">
      {team && page_text.your_team({ team: isolated(team.name) })}{" "}
      {status !== "open" && (
        <>
          {standing()} {you.streak && status === "running" && page_text.your_streak}{" "}
          <a href={card_path(id, you.player)}>{page_text.your_card}</a>
        </>
      )}
    </p>
  );
}

function Choices({ tournament, you, refresh }: OwnProps): JSX.Element {
  const { id, system, status, round, settings } = tournament;
  const path = { id, entrant: you.player };
  const set = (json: { withdrawn?: boolean; absent?: boolean }) => () =>
    call_api("PUT /tournaments/{id}/players/{entrant}", { path, json }).then(refresh);

  async function withdraw(): Promise<void> {
    const help = status === "open" ? page_text.withdraw_closed : page_text.withdraw_help({ system });
    const undoable = status === "open" && (settings.entry === "open" || settings.entry === "group");
    if (!undoable && !(await confirm({ title: page_text.withdraw_question, help, yes: page_text.withdraw }))) return;
    await call_api("DELETE /tournaments/{id}/players/{entrant}", { path });
    await refresh();
  }

  if (you.withdrawn) {
    return (
      <Act primary act={set({ withdrawn: false, absent: has_rounds(tournament) ? undefined : false })}>
        {system === "arena" ? page_text.resume : page_text.come_back}
      </Act>
    );
  }
  if (is_marked_absent(tournament, you)) {
    return (
      <Act primary act={set({ absent: false })}>
        {page_text.be_present}
      </Act>
    );
  }
  if (system === "arena" && status === "running") return <Act act={set({ withdrawn: true })}>{page_text.pause}</Act>;
  // To miss a round of a knockout is to leave it.
  const may_sit_out = goes_by_rounds(settings) && system !== "knockout" && round !== settings.rounds;
  return (
    <>
      {may_sit_out && (
        <Act act={set({ absent: !you.absent })}>
          {(you.absent ? page_text.play_round : page_text.sit_out)({ round: round + 1 })}
        </Act>
      )}
      <Act act={withdraw}>{page_text.withdraw}</Act>
    </>
  );
}
