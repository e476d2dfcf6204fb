import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { is_refusal } from "../../net/protocol";
import { useAnswer } from "../../net/use_answer";
import type { PageProps } from "../../shell/page";
import { LoadFailure } from "../../site/load_failure";
import { isolated } from "../../text/direction";
import { profile_path } from "../../ui/player_name";
import { TournamentFrame } from "../frame";
import { has_team_matches, rows_by_id, type Row, type Tournament } from "../model";
import { is_large, useTournament } from "../use_tournament";
import { points_text, tie_break_name } from "../wording";
import { CardGames, type Card } from "./card_games";
import { Entrant } from "./marks";
import { SnapshotNote } from "./snapshot_note";

/** `/tournaments/ID/players/ENTRANT`: one player's or one team's tournament. */
export function CardPage({ params: [id = "", entrant = ""] }: PageProps): JSX.Element {
  const live = useTournament(id, { rounds: "none", when_large: { rounds: "none", limit: 1 } });
  const {
    value: card,
    error,
    refresh,
  } = useAnswer("GET /tournaments/{id}/players/{entrant}", { path: { id, entrant } });
  const news = live.tournament && (is_large(live.tournament) ? live.tournament.status : live.tournament.version);
  useEffect(() => {
    if (news !== undefined) refresh();
  }, [news, refresh]);
  return (
    <TournamentFrame live={live} title={card && isolated(card.player.name)}>
      {(tournament) =>
        is_refusal(error, "not_found") ? (
          <p class="card nothing">{views_text.no_entrant}</p>
        ) : (
          <div class="stack">
            <SnapshotNote tournament={tournament} refresh={refresh} />
            <LoadFailure error={error} retry={refresh} />
            {card && <Summary tournament={tournament} card={card} />}
            {card && <CardGames tournament={tournament} card={card} />}
            {!card && !error && <p class="muted">{tournament_text.loading}</p>}
          </div>
        )
      }
    </TournamentFrame>
  );
}

function figures_of(tournament: Tournament, row: Row): [name: string, value: string | number | null][] {
  const { system, settings, status, tie_breaks } = tournament;
  if (status === "open")
    return [
      [tournament_text.seed, row.seed],
      [tournament_text.rating, row.rating],
    ];
  // In team matches it is the teams that are ranked.
  const teams = has_team_matches(settings);
  const ranked = !(teams && row.team) && row.player !== tournament.host;
  return [
    [tournament_text.rank, ranked ? row.rank : null],
    [teams && ranked ? tournament_text.match_points : tournament_text.points, points_text(row.points, system)],
    ...(ranked ? tie_breaks : []).map((tie): [string, string] => [
      tie_break_name(tie),
      points_text(row.tie_breaks[tie] ?? 0),
    ]),
    [tournament_text.played, row.played],
    [tournament_text.rating, row.rating],
    [tournament_text.performance, row.performance],
  ];
}

function Summary({ tournament, card: { player, names } }: { tournament: Tournament; card: Card }): JSX.Element {
  const rows = rows_by_id(tournament);
  const members = [...(tournament.members ?? tournament.standings)].filter(({ team }) => team === player.player);
  const paused = tournament.system === "arena";
  return (
    <section class="card panel entrant-card">
      <header class="row">
        <h2>
          <bdi>{player.name}</bdi>
        </h2>
        {player.team && (
          <Entrant tournament={tournament} id={player.team} name={rows.get(player.team)?.name ?? names[player.team]} />
        )}
        {player.withdrawn && !paused && <span class="help">{tournament_text.tag_withdrawn}</span>}
        {player.account && <a href={profile_path(player.account)}>{views_text.profile}</a>}
      </header>
      <dl>
        {figures_of(tournament, player).map(
          ([name, value]) =>
            value !== null && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      {members.length > 0 && (
        <ol aria-label={tournament_text.table_members}>
          {members.map(({ player, name }) => (
            <li key={player}>
              <Entrant tournament={tournament} id={player} name={name} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
