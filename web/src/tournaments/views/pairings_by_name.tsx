import type { JSX } from "preact";
import tournament_text from "#text/tournament";
import views_text from "#text/tournament_views";
import { side_name } from "../../board/wording";
import { other_side } from "../../net/protocol";
import { variant_of } from "../../net/variants";
import { language } from "../../text/language";
import { has_team_matches, rows_by_id, type Round, type Tournament } from "../model";
import { byes_of } from "./meetings";
import { board_label, lines_of } from "./pairing_lines";

const by_name = new Intl.Collator(language, { numeric: true });

/** A round in the order of the alphabet, so that each player finds their board. */
export function PairingsByName({ tournament, round }: { tournament: Tournament; round: Round }): JSX.Element {
  const rows = rows_by_id(tournament);
  const variant = variant_of(tournament.variant);
  const name = (id: string | null) =>
    id === null ? views_text.empty_seat : (rows.get(id)?.name ?? views_text.unknown);
  // The players of a team match have a board each, but both games of a micro-match are at one.
  const games_only = has_team_matches(tournament.settings);
  const seats = lines_of(round.boards)
    .filter(({ kind }) => kind !== (games_only ? "match" : "game"))
    .flatMap((line) =>
      (["white", "black"] as const).flatMap((colour) => {
        const sides = line.game ?? line.pairing;
        const seat = { board: board_label(line), colour: side_name(variant, colour) };
        return sides[colour] ? { ...seat, name: name(sides[colour]), opponent: name(sides[other_side(colour)]) } : [];
      }),
    );
  const players_of = (id: string) => {
    const members = tournament.members?.filter(({ team }) => team === id) ?? [];
    return members.length > 0 ? members.map(({ player }) => player) : [id];
  };
  const resting = (ids: string[], why: string) =>
    ids.flatMap(players_of).map((id) => ({ name: name(id), board: "", colour: "", opponent: why }));
  const all = [
    ...seats,
    ...resting(byes_of(round), views_text.rest_bye),
    ...resting(round.absent, views_text.rest_absent),
  ];
  return (
    <div class="standings by-name">
      <table>
        <thead>
          <tr>
            {[tournament_text.player, views_text.board, views_text.colour, views_text.opponent].map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {all
            .sort((one, other) => by_name.compare(one.name, other.name))
            .map(({ name, board, colour, opponent }, index) => (
              <tr key={index}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                <td class="points">{board}</td>
                <td>{colour}</td>
                <td>
                  <bdi>{opponent}</bdi>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
