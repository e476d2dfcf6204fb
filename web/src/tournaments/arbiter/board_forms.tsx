// The forms in a game's dialog.
import type { JSX } from "preact";
import arbiter_text from "#text/arbiter";
import { side_name } from "../../board/wording";
import { call_api } from "../../net/api";
import type { Colour } from "../../net/protocol";
import { variant_of } from "../../net/variants";
import { Field, Form } from "../../ui/form";
import { notify } from "../../ui/notice";
import { players_of, type Desk } from "./desk";
import { board_path, type Line } from "./lines";

export interface PartProps {
  desk: Desk;
  line: Line;
  done: () => void;
}

export function AddTime({ desk: { tournament, name }, line, done }: PartProps): JSX.Element {
  async function add(field: (name: string) => string): Promise<void> {
    const seconds = Number(field("seconds"));
    await call_api("POST /tournaments/{id}/rounds/{round}/boards/{board}/time", {
      path: board_path(tournament.id, line),
      json: { seconds, side: field("side") as Colour | "both", nth: line.game.nth },
    });
    done();
    notify(arbiter_text.time_added({ seconds }));
  }
  return (
    <Form action={arbiter_text.time_add} on_submit={add}>
      <div class="side-by-side">
        <Field label={arbiter_text.time_seconds} name="seconds" type="number" min={1} max={3600} defaultValue="120" />
        <label class="field">
          <span>{arbiter_text.time_for}</span>
          <select name="side">
            <option value="both">{arbiter_text.time_both}</option>
            <option value="white">{name(line.game.white)}</option>
            <option value="black">{name(line.game.black)}</option>
          </select>
        </label>
      </div>
    </Form>
  );
}

export function GiveMoves({ desk: { tournament, change }, line, done }: PartProps): JSX.Element {
  async function give(field: (name: string) => string): Promise<void> {
    const path = board_path(tournament.id, line);
    const json = { pdn: field("pdn"), nth: line.game.nth, version: line.game.version };
    await change(call_api("PUT /tournaments/{id}/rounds/{round}/boards/{board}/moves", { path, json }));
    done();
    notify(arbiter_text.moves_saved);
  }
  return (
    <Form action={arbiter_text.moves_save} on_submit={give}>
      <label class="field">
        <span>{arbiter_text.moves_label}</span>
        <textarea name="pdn" rows={6} required autocapitalize="off" spellcheck={false} />
      </label>
      <p class="help">{arbiter_text.moves_help}</p>
    </Form>
  );
}

export function Substitute({ desk: { tournament, name, change }, line, done }: PartProps): JSX.Element {
  const { board, game } = line;
  // The team that the pairing gave White has it on the odd boards.
  const teams = game.nth % 2 ? board : { white: board.black, black: board.white };
  const elsewhere = new Set(board.games.flatMap(({ nth, white, black }) => (nth === game.nth ? [] : [white, black])));

  async function seat(field: (name: string) => string): Promise<void> {
    const path = board_path(tournament.id, line);
    const json = { white: field("white"), black: field("black"), nth: game.nth, version: game.version };
    await change(call_api("PUT /tournaments/{id}/rounds/{round}/boards/{board}/players", { path, json }));
    done();
  }
  return (
    <Form action={arbiter_text.substitute_save} on_submit={seat}>
      {(["white", "black"] as const).map((side) => (
        <label key={side} class="field">
          <span>
            {arbiter_text.substitute_side({
              side: side_name(variant_of(tournament.variant), side),
              team: name(teams[side]),
            })}
          </span>
          <select name={side} required>
            {players_of(tournament)
              .filter(({ team, withdrawn, player }) => team === teams[side] && (!withdrawn || player === game[side]))
              .filter(({ player }) => !elsewhere.has(player))
              .map(({ player }) => (
                <option key={player} value={player} selected={player === game[side]}>
                  {name(player)}
                </option>
              ))}
          </select>
        </label>
      ))}
    </Form>
  );
}
