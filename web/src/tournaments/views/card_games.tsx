import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { other_side, type Colour } from "../../net/protocol";
import type { AnswerOf } from "../../net/wire";
import { has_rounds, has_team_matches, rows_by_id, type BoardGame, type Round, type Tournament } from "../model";
import { pairing_points, points_text } from "../wording";
import { Disc, Entrant, GameLink } from "./marks";
import { rest_in } from "./meetings";
import { board_label, lines_of, type PairingLine } from "./pairing_lines";
import { round_path } from "./round_choice";
import { rest_text } from "./wording";
import "../standings_table.css";

export type Card = AnswerOf<"GET /tournaments/{id}/players/{entrant}">;

/** "Won", "Lost by forfeit" and so on, for the side of that colour. */
function verdict({ result, forfeit }: Pick<BoardGame, "result" | "forfeit">, colour: Colour): string {
  if (!result) return "";
  if (result === "draw") return views_text.drew;
  if (result === colour) return forfeit ? views_text.won_by_forfeit : views_text.won;
  return forfeit || result === "none" ? views_text.lost_by_forfeit : views_text.lost;
}

/** An entrant's opponents, colours and results, round by round. A team has its matches, and a player their games. */
export function CardGames({ tournament, card }: { tournament: Tournament; card: Card }): JSX.Element {
  const { player } = card.player;
  const rows = rows_by_id(tournament);
  const with_rounds = has_rounds(tournament);
  const is_team = has_team_matches(tournament.settings) && !card.player.team;
  const round_cell = ({ number }: Round) =>
    with_rounds && (
      <td>
        <a href={round_path(tournament.id, number)}>{number}</a>
      </td>
    );

  const outcome = ({ pairing, game }: PairingLine, colour: Colour) => {
    if (game) {
      const said = verdict(game, colour) || (game.playing ? views_text.in_play : "");
      return <GameLink game={game.game}>{game.late ? views_text.late({ result: said }) : said}</GameLink>;
    }
    const points = pairing_points(pairing, tournament.settings, rows)?.map((each) => points_text(each)) ?? [];
    return `${verdict(pairing, colour)} ${(colour === "white" ? points : points.reverse()).join("–")}`;
  };
  const line_row = (round: Round, line: PairingLine) => {
    const sides = line.game ?? line.pairing;
    const colour = sides.white === player ? "white" : "black";
    if (sides[colour] !== player) return [];
    const opponent = sides[other_side(colour)];
    const { name = card.names[opponent ?? ""], rating } = rows.get(opponent ?? "") ?? {};
    return (
      <tr key={`${round.number} ${board_label(line)}`} class={`of-${line.kind}`}>
        {round_cell(round)}
        <td>{board_label(line)}</td>
        <th scope="row" class="who">
          {line.game && <Disc variant={tournament.variant} colour={colour} />}{" "}
          <Entrant tournament={tournament} id={opponent} name={name} /> <span class="muted">{rating}</span>{" "}
          {line.game?.play_off && <span class="row-tag">{views_text.play_off}</span>}
        </th>
        <td class="verdict">{outcome(line, colour)}</td>
      </tr>
    );
  };
  const rest_row = (round: Round) => {
    const rest = rest_in(round, player);
    if (!rest) return [];
    return (
      <tr key={round.number}>
        {round_cell(round)}
        <td />
        <th scope="row" class="who muted">
          {rest_text(rest, tournament.system)}
        </th>
        <td />
      </tr>
    );
  };
  const body = card.rounds.flatMap((round) => {
    const played = lines_of(round.boards).flatMap((line) => line_row(round, line));
    return played.length > 0 ? played : rest_row(round);
  });

  if (body.length === 0) return <p class="card nothing">{views_text.no_games}</p>;
  return (
    <section class="card panel standings card-games" aria-label={tournament_text.tab_games}>
      <table>
        <thead>
          <tr>
            {with_rounds && <th scope="col">{views_text.round}</th>}
            <th scope="col">{views_text.board}</th>
            <th scope="col" class="who">
              {is_team ? views_text.opponent : views_text.colour_and_opponent}
            </th>
            <th scope="col">{views_text.result}</th>
          </tr>
        </thead>
        <tbody>{body}</tbody>
      </table>
    </section>
  );
}
