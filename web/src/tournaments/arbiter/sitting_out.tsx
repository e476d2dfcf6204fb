import type { JSX } from "preact";
import arbiter_text from "#text/arbiter";
import { call_api } from "../../net/api";
import { listed } from "../../text/language";
import { Field, Form } from "../../ui/form";
import type { Round } from "../model";
import { game_points, points_text } from "../wording";
import type { Desk } from "./desk";
import { by_name } from "./finding";

const most_byes_named = 16;

/** Those who have no board in a round: its byes, and the points granted to those who miss it. */
export function SittingOut({ desk, round }: { desk: Desk; round: Round }): JSX.Element {
  const { tournament, name, change, act } = desk;
  const { id, system, settings, standings } = tournament;
  const { byes, grants } = round;
  const paired = new Set([...round.boards.flatMap(({ white, black }) => [white, black]), ...byes]);
  const missing = system === "knockout" ? [] : by_name(standings.filter(({ player }) => !paired.has(player)));
  const win = game_points({ result: "white" }, settings)![0];
  const grant = (entrant: string, points: number | null) =>
    call_api("PUT /tournaments/{id}/rounds/{round}/grants/{entrant}", {
      path: { id, round: round.number, entrant },
      json: { points },
    });

  return (
    <div class="stack sitting-out">
      {byes.length > most_byes_named ? (
        <p>{arbiter_text.bye_count({ count: byes.length })}</p>
      ) : (
        byes.length > 0 && <p>{arbiter_text.byes({ count: byes.length, names: listed(byes.map(name)) })}</p>
      )}
      {grants.map(({ player, points }) => (
        <p key={player} class="row">
          {arbiter_text.granted({ name: name(player), points: points_text(points, system) })}
          <button type="button" onClick={() => act(grant(player, null))}>
            {arbiter_text.grant_undo}
          </button>
        </p>
      ))}
      {missing.length > 0 && (
        <details>
          <summary>{arbiter_text.grant_title({ count: missing.length })}</summary>
          <Form
            action={arbiter_text.grant}
            tone="plain"
            on_submit={(field) => change(grant(field("entrant"), Number(field("points"))))}
          >
            <div class="side-by-side">
              <label class="field">
                <span>{arbiter_text.grant_to}</span>
                <select name="entrant">
                  {missing.map(({ player }) => (
                    <option key={player} value={player}>
                      {name(player)}
                    </option>
                  ))}
                </select>
              </label>
              <Field
                label={arbiter_text.grant_points}
                name="points"
                type="number"
                min={0}
                max={system === "keizer" ? undefined : win}
                step={system === "keizer" ? "any" : 0.5}
              />
            </div>
          </Form>
        </details>
      )}
    </div>
  );
}
