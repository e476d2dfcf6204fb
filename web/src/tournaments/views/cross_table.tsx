import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { game_path } from "../../game/table";
import { isolated } from "../../text/direction";
import { sentences } from "../../text/language";
import { has_team_matches, rows_by_id, type Row, type Tournament } from "../model";
import { pairing_points, points_text, tie_break_name, tie_break_short } from "../wording";
import { Disc, Entrant } from "./marks";
import { is_match, meetings_by_entrant, rest_in, type Meeting } from "./meetings";
import { round_path } from "./round_choice";
import { usePage } from "./use_page";
import { rest_text, share_text } from "./wording";
import "../standings_table.css";

const most_rows = 100;
/** A wide table has fewer rows on a page, or it would be slow to draw. */
const most_cells = 4000;

/** The standings with every result: by opponent in a round robin, and by round in a Swiss or a Keizer. */
export function CrossTable({ tournament }: { tournament: Tournament }): JSX.Element {
  const { system, settings, standings, rounds, tie_breaks, you } = tournament;
  const by_opponent = system === "round_robin";
  const teams = has_team_matches(settings);
  const meetings = useMemo(() => meetings_by_entrant(rounds), [rounds]);
  const rows = rows_by_id(tournament);
  // Players can share a rank, so the cells name them by their line.
  const lines = new Map(standings.map(({ player }, index) => [player, index + 1]));
  const columns = Math.max((by_opponent ? standings : rounds).length, 1);
  const [shown, tools] = usePage(standings, Math.min(most_rows, Math.ceil(most_cells / columns)), ({ name }) => [name]);
  const score = (meeting: Meeting) => (
    <Score key={meeting.round} tournament={tournament} meeting={meeting} rows={rows} />
  );

  const opponent_cells = ({ player }: Row, own: Meeting[]) =>
    standings.map(({ player: other }) => (
      <td key={other} class={other === player ? "cell self" : "cell"}>
        {own.filter(({ opponent }) => opponent === other).map(score)}
      </td>
    ));
  const round_cells = ({ player }: Row, own: Meeting[]) =>
    rounds.map((round) => {
      const meeting = own.find((each) => each.round === round.number);
      const rest = !meeting && rest_in(round, player);
      return (
        <td key={round.number} class="cell">
          {meeting && (
            <span class="meeting">
              <span class="muted" title={rows.get(meeting.opponent)?.name}>
                {lines.get(meeting.opponent)}
              </span>
              <Disc variant={tournament.variant} colour={meeting.colour} />
              <span>{score(meeting)}</span>
            </span>
          )}
          {rest && <small class="muted">{rest_text(rest, system)}</small>}
        </td>
      );
    });

  return (
    <section class="card panel">
      {tools}
      <div
        class="standings cross-table"
        data-digits={String(standings.length).length}
        role="region"
        tabIndex={0}
        aria-label={tournament_text.tab_table}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{views_text.line}</th>
              <th scope="col" class="who">
                {teams ? tournament_text.team : tournament_text.player}
              </th>
              {by_opponent
                ? standings.map(({ player, name }) => (
                    <th key={player} scope="col" class="cell">
                      <abbr title={name}>{lines.get(player)}</abbr>
                    </th>
                  ))
                : rounds.map(({ number }) => (
                    <th key={number} scope="col" class="cell">
                      <a href={round_path(tournament.id, number)}>{tournament_text.round({ round: number })}</a>
                    </th>
                  ))}
              <th scope="col">{teams ? tournament_text.match_points : tournament_text.points}</th>
              {tie_breaks.map((tie) => (
                <th key={tie} scope="col">
                  <abbr title={tie_break_name(tie)}>{tie_break_short(tie)}</abbr>
                </th>
              ))}
              <th scope="col">{tournament_text.rank}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row.player} aria-current={row.player === you?.player || row.player === you?.team || undefined}>
                <td class="muted">{lines.get(row.player)}</td>
                <th scope="row" class="who">
                  <Entrant tournament={tournament} id={row.player} name={row.name} />{" "}
                  {row.withdrawn && <span class="row-tag">{tournament_text.tag_withdrawn}</span>}
                </th>
                {(by_opponent ? opponent_cells : round_cells)(row, meetings.get(row.player) ?? [])}
                <td class="points">{points_text(row.points, system)}</td>
                {tie_breaks.map((tie) => (
                  <td key={tie}>{points_text(row.tie_breaks[tie] ?? 0)}</td>
                ))}
                <td>{row.rank}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="help legend">
        {sentences(
          by_opponent ? views_text.legend_opponents : views_text.legend_rounds,
          teams && views_text.legend_teams,
          system === "keizer" && views_text.legend_keizer,
          views_text.legend_marks,
        )}
      </p>
    </section>
  );
}

interface ScoreProps {
  tournament: Tournament;
  meeting: Meeting;
  rows: Map<string, Row>;
}

/** One side's points from a pairing. It links to the game, or to the round if there are several. */
function Score({ tournament: { id, settings }, meeting, rows }: ScoreProps): JSX.Element {
  const { round, pairing, colour, opponent } = meeting;
  const board_points = has_team_matches(settings) && pairing.result && pairing_points(pairing, settings, rows);
  const score = board_points
    ? points_text(board_points[colour === "white" ? 0 : 1])
    : share_text(pairing, colour, settings);
  const text = score || (pairing.games.some(({ playing }) => playing) ? "…" : "·");
  const title = views_text.meeting({ round, opponent: isolated(rows.get(opponent)?.name ?? "") });
  const href = is_match(pairing) ? round_path(id, round) : pairing.game && game_path(pairing.game);
  return href ? (
    <a class="score" href={href} title={title}>
      {text}
    </a>
  ) : (
    <span class="score" title={title}>
      {text}
    </span>
  );
}
