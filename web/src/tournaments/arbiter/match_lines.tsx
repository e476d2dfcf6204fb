// What stands above and below the games of one pairing.
import type { JSX } from "preact";
import arbiter_text from "#text/arbiter";
import { call_api } from "../../net/api";
import { pairing_text } from "../wording";
import type { Desk } from "./desk";
import { board_path, type Line } from "./lines";

export function MatchHead({ desk, line: { board } }: { desk: Desk; line: Line }): JSX.Element {
  const title = desk.tournament.members ? arbiter_text.match : arbiter_text.line;
  return (
    <p class="match-head">
      <span>{title({ board: board.board, white: desk.name(board.white), black: desk.name(board.black) })}</span>
      <span>{pairing_text(board, desk.tournament.settings, desk.rows)}</span>
    </p>
  );
}

/** In a knockout, the ways to settle a pairing that ended level. */
export function Tie({ desk, line }: { desk: Desk; line: Line }): JSX.Element | null {
  const { tournament, name, act } = desk;
  const { white, black, result, winner, games } = line.board;
  if (tournament.system !== "knockout" || result !== "draw") return null;
  const path = board_path(tournament.id, line);
  const rule = (player: string | null) =>
    act(call_api("PUT /tournaments/{id}/rounds/{round}/boards/{board}/winner", { path, json: { player } }));
  const play_off = () => act(call_api("POST /tournaments/{id}/rounds/{round}/boards/{board}/play-off", { path }));
  const is_open = line.round === tournament.round;
  const won_by_play = games.some((game) => game.play_off && (game.result === "white" || game.result === "black"));
  return (
    <div class="row tie">
      <span>{winner ? arbiter_text.tie_settled({ name: name(winner) }) : arbiter_text.tie_open}</span>
      {is_open && winner && !won_by_play && (
        <button type="button" onClick={() => rule(null)}>
          {arbiter_text.tie_undo}
        </button>
      )}
      {is_open && !winner && games.every((game) => game.result) && (
        <button type="button" onClick={play_off}>
          {arbiter_text.tie_play_off}
        </button>
      )}
      {is_open &&
        !winner &&
        [white, black].map((player) => (
          <button key={player} type="button" onClick={() => rule(player)}>
            {arbiter_text.tie_rule({ name: name(player) })}
          </button>
        ))}
    </div>
  );
}
