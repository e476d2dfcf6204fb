import type { ComponentChildren, JSX } from "preact";
import views_text from "#text/tournament_views";
import { typeset } from "../../board/notation";
import { side_name } from "../../board/wording";
import { other_side, type Colour } from "../../net/protocol";
import { variant_of } from "../../net/variants";
import { language } from "../../text/language";
import { has_rounds, rows_by_id, type Round, type Tournament } from "../model";
import { outline_text } from "../wording";
import { board_label, lines_of } from "./pairing_lines";
import { usePage } from "./use_page";
import { opening_text } from "./wording";

const sheets_at_once = 100;
const columns = [0, 1, 2];
const moves_a_column = [...Array(25).keys()];

/** A page for each game of a round that has two players and is not forfeited. */
export function ScoreSheets({ tournament, round }: { tournament: Tournament; round: Round }): JSX.Element {
  const { settings } = tournament;
  const rows = rows_by_id(tournament);
  const variant = variant_of(tournament.variant);
  const colours: Colour[] = [variant.first, other_side(variant.first)];
  const time = settings.round_times?.[round.number - 1] ?? (round.number === 1 ? tournament.starts_at : null);
  const day = time && new Date(time).toLocaleDateString(language, { dateStyle: "long" });
  // From a theme position, the other side may be the first to move.
  const starts_second = settings.fen && !variant.first.startsWith(settings.fen.charAt(0).toLowerCase());
  const moves = (
    <Moves
      sides={colours.map((colour) => side_name(variant, colour))}
      plies={[...(starts_second ? ["…"] : []), ...round.opening.map(typeset)]}
    />
  );

  const to_play = lines_of(round.boards).flatMap((line) => {
    const { game } = line;
    return game?.white && game.black && !game.forfeit && game.result !== "none" ? { line, game } : [];
  });
  const [shown, tools] = usePage(to_play, sheets_at_once, ({ game }) =>
    colours.map((colour) => rows.get(game[colour] ?? "")?.name ?? ""),
  );
  if (to_play.length === 0) return <p class="card nothing">{views_text.no_sheets}</p>;

  const sheets = shown.map(({ line, game }) => {
    const player = (colour: Colour) => {
      const { name, rating, team } = rows.get(game[colour] ?? "") ?? {};
      return (
        <Blank key={colour} name={side_name(variant, colour)} wide>
          <bdi>{name}</bdi> <small>{rating}</small>{" "}
          <small>
            <bdi>{rows.get(team ?? "")?.name}</bdi>
          </small>
        </Blank>
      );
    };
    return (
      <article key={board_label(line)} class="paper score-sheet">
        <h2>
          <bdi>{tournament.name}</bdi>
        </h2>
        <p>{game.play_off ? views_text.play_off : outline_text(tournament)}</p>
        <dl>
          <Blank name={views_text.round}>{has_rounds(tournament) && round.number}</Blank>
          <Blank name={views_text.board}>{board_label(line)}</Blank>
          <Blank name={views_text.date} wide>
            {day}
          </Blank>
          {colours.map(player)}
        </dl>
        {settings.fen && <p>{views_text.from_position({ fen: settings.fen })}</p>}
        {round.opening.length > 0 && <p>{opening_text(round)}</p>}
        {moves}
        <dl>
          <Blank name={views_text.result} />
          {colours.map((colour) => (
            <Blank key={colour} name={views_text.signature({ side: side_name(variant, colour) })} />
          ))}
          <Blank name={views_text.arbiter} />
        </dl>
      </article>
    );
  });
  return (
    <>
      {tools}
      {sheets}
    </>
  );
}

function Blank({ name, wide, children }: { name: string; wide?: boolean; children?: ComponentChildren }): JSX.Element {
  return (
    <div class={wide ? "wide" : undefined}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** The grid to write in. It is of use only on paper, so a screen reader is spared it. */
function Moves({ sides, plies }: { sides: string[]; plies: string[] }): JSX.Element {
  return (
    <div class="sheet-moves" aria-hidden="true">
      {columns.map((column) => (
        <table key={column}>
          <tbody>
            <tr>
              <th />
              <th>{sides[0]}</th>
              <th>{sides[1]}</th>
            </tr>
            {moves_a_column.map((row) => {
              const move = column * moves_a_column.length + row;
              return (
                <tr key={row}>
                  <th>{move + 1}</th>
                  <td>{plies[2 * move]}</td>
                  <td>{plies[2 * move + 1]}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      ))}
    </div>
  );
}
