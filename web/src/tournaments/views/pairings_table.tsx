import type { JSX } from "preact";
import views_text from "#text/tournament_views";
import { side_name } from "../../board/wording";
import { variant_of } from "../../net/variants";
import { isolated } from "../../text/direction";
import { listed } from "../../text/language";
import { rows_by_id, type Round, type Tournament } from "../model";
import { pairing_text, points_text } from "../wording";
import { Entrant, GameLink } from "./marks";
import { byes_of } from "./meetings";
import { board_label, type PairingLine } from "./pairing_lines";
import { game_text, opening_text } from "./wording";
import "../standings_table.css";

interface PairingsProps {
  tournament: Tournament;
  lines: PairingLine[];
  /** Without links or a mark on the reader's board, as for print or a projector. */
  plain?: boolean;
}

/** Who plays whom, by board, with the results. */
export function PairingsTable({ tournament, lines, plain }: PairingsProps): JSX.Element {
  const { settings, you } = tournament;
  const variant = variant_of(tournament.variant);
  const rows = rows_by_id(tournament);
  const side = (id: string | null, { kind }: PairingLine) => {
    const row = rows.get(id ?? "");
    const about = kind === "game" ? rows.get(row?.team ?? "")?.name : row?.rating;
    return (
      <td class="side">
        <Entrant tournament={tournament} id={id} name={row?.name} plain={plain} /> <bdi class="muted">{about}</bdi>
      </td>
    );
  };
  return (
    <div class="standings pairings">
      <table>
        <thead>
          <tr>
            <th scope="col" class="number">
              {views_text.board}
            </th>
            <th scope="col" class="side">
              {side_name(variant, "white")}
            </th>
            <th scope="col" class="result">
              {views_text.result}
            </th>
            <th scope="col" class="side">
              {side_name(variant, "black")}
            </th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => {
            const { kind, pairing, game } = line;
            const { white, black } = game ?? pairing;
            const is_own = !plain && you && [white, black].includes(you.player);
            return (
              <tr key={board_label(line)} class={`of-${kind}`} aria-current={is_own || undefined}>
                <th scope="row" class="number">
                  {board_label(line)}
                </th>
                {side(white, line)}
                <td class="result">
                  {game ? (
                    <GameLink game={plain ? null : game.game}>{game_text(game, settings)}</GameLink>
                  ) : (
                    pairing_text(pairing, settings, rows)
                  )}{" "}
                  {game?.play_off && <small class="muted">{views_text.play_off}</small>}
                </td>
                {side(black, line)}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

const most_byes_named = 4;

interface NotesProps {
  tournament: Tournament;
  round: Round;
  /** Only what those in the room need: the opening and the byes. */
  brief?: boolean;
}

/** What a round has besides its boards. */
export function RoundNotes({ tournament, round, brief }: NotesProps): JSX.Element {
  const rows = rows_by_id(tournament);
  const name = (id: string) => isolated(rows.get(id)?.name ?? views_text.unknown);
  const byes = byes_of(round);
  const grants = round.grants.map(({ player, points }) =>
    views_text.grant({ name: name(player), points: points_text(points, tournament.system) }),
  );
  // The games alone do not show who went through after a level score.
  const through = round.boards.flatMap(({ result, winner }) => (result === "draw" && winner ? [name(winner)] : []));
  const notes = [
    opening_text(round),
    byes.length > (brief ? most_byes_named : Infinity)
      ? views_text.many_byes({ count: byes.length })
      : byes.length > 0 && views_text.byes({ count: byes.length, names: listed(byes.map(name)) }),
    !brief && round.absent.length > 0 && views_text.absentees({ names: listed(round.absent.map(name)) }),
    !brief && grants.length > 0 && views_text.grants({ grants: listed(grants) }),
    through.length > 0 && views_text.through({ names: listed(through) }),
  ];
  return <div class="round-notes">{notes.map((note, index) => note && <p key={index}>{note}</p>)}</div>;
}
