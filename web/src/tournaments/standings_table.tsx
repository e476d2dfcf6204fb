import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import { has_team_matches, rows_by_id, type Row, type Tournament } from "./model";
import { card_path } from "./paths";
import { points_text, tie_break_help, tie_break_name, tie_break_short } from "./wording";
import "./standings_table.css";

interface StandingsProps {
  tournament: Tournament;
  /** By default, the document's standings. */
  rows?: Row[];
  /** What the rows are, if they are not the standings: an arena's teams, or the players of team matches. */
  of?: "teams" | "members";
  /** Without links or a mark on the reader's row, as for print or a projector. */
  plain?: boolean;
  /** The reader's own row, to stand beneath the others if it is not among them. */
  own?: Row | null;
}

/** Ranks, points and tie-breaks. Before the first round it is the list of entrants. */
export function StandingsTable({
  tournament,
  rows = tournament.standings,
  of,
  plain,
  own,
}: StandingsProps): JSX.Element {
  const { id, system, settings, status, you } = tournament;
  const are_teams = of ? of === "teams" : has_team_matches(settings);
  const begun = status !== "open";
  const shown = own && !rows.some(({ player }) => player === own.player) ? [...rows, own] : rows;
  const tie_breaks = begun && !of ? tournament.tie_breaks : [];
  // A bye or a play-off scores nothing, so the winner of a knockout may have fewer points than the loser.
  const has_points = begun && system !== "knockout";
  const has_board_points =
    has_points && !of && !tie_breaks.includes("board_points") && shown.some((row) => row.board_points !== undefined);
  const has_played = begun && of !== "teams";
  const has_rating = shown.some(({ rating }) => rating !== null);
  const has_performance = begun && shown.some(({ performance }) => performance !== null);
  const has_scores = begun && shown.some(({ scores }) => scores?.length);
  const entrants = rows_by_id(tournament);
  const is_own = ({ player }: Row) => !plain && (player === you?.player || player === you?.team);

  return (
    <div
      class="standings"
      role="region"
      tabIndex={plain ? undefined : 0}
      aria-label={tournament_text[`table_${of ?? "standings"}`]}
    >
      <table>
        <thead>
          <tr>
            <Head short={tournament_text.rank_short} name={begun ? tournament_text.rank : tournament_text.seed} />
            <th scope="col" class="who">
              {are_teams ? tournament_text.team : tournament_text.player}
            </th>
            {has_scores && (
              <th scope="col" class="scores">
                {tournament_text.last_games}
              </th>
            )}
            {has_points && (
              <Head
                short={tournament_text.points_short}
                name={are_teams && !of ? tournament_text.match_points : tournament_text.points}
              />
            )}
            {has_board_points && <Head short={tie_break_short("board_points")} name={tie_break_name("board_points")} />}
            {tie_breaks.map((tie) => (
              <Head key={tie} short={tie_break_short(tie)} name={`${tie_break_name(tie)}: ${tie_break_help(tie)}`} />
            ))}
            {has_played && <Head short={tournament_text.played_short} name={tournament_text.played} />}
            {has_rating && <th scope="col">{tournament_text.rating}</th>}
            {has_performance && <Head short={tournament_text.performance_short} name={tournament_text.performance} />}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, index) => (
            <tr
              key={row.player}
              class={index === rows.length ? "apart" : undefined}
              aria-current={is_own(row) || undefined}
            >
              <td>{begun ? row.rank : of === "teams" ? index + 1 : row.seed}</td>
              <th scope="row" class="who">
                {plain || of === "teams" ? (
                  <bdi>{row.name}</bdi>
                ) : (
                  <a href={card_path(id, row.player)}>
                    <bdi>{row.name}</bdi>
                  </a>
                )}{" "}
                {row.team && <bdi class="muted">{entrants.get(row.team)?.name}</bdi>}{" "}
                <Tags row={row} tournament={tournament} />
              </th>
              {has_scores && <td class="scores">{row.scores?.map((score) => points_text(score)).join(" ")}</td>}
              {has_points && <td class="points">{points_text(row.points, system)}</td>}
              {has_board_points && <td>{points_text(row.board_points ?? 0)}</td>}
              {tie_breaks.map((tie) => (
                <td key={tie}>{points_text(row.tie_breaks[tie] ?? 0)}</td>
              ))}
              {has_played && <td>{row.played}</td>}
              {has_rating && <td>{row.rating}</td>}
              {has_performance && <td>{row.performance}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Head({ short, name }: { short: string; name: string }): JSX.Element {
  return (
    <th scope="col">
      <abbr title={name}>{short}</abbr>
    </th>
  );
}

function Tags({ row, tournament: { system, status, host } }: { row: Row; tournament: Tournament }): JSX.Element {
  const going_on = status !== "finished";
  const tags = [
    row.player === host && tournament_text.tag_host,
    row.withdrawn && (system === "arena" ? going_on && tournament_text.tag_paused : tournament_text.tag_withdrawn),
    row.absent && !row.withdrawn && going_on && tournament_text.tag_absent,
  ];
  return (
    <>
      {tags.filter(Boolean).map((tag) => (
        <span key={tag} class="row-tag">
          {tag}
        </span>
      ))}
      {row.streak && going_on && (
        <span class="row-tag streak" title={tournament_text.tag_streak_help}>
          {tournament_text.tag_streak}
        </span>
      )}
    </>
  );
}
