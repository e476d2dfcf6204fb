import type { JSX } from "preact";
import { useState } from "preact/hooks";
import entrants_text from "#text/entrants";
import { call_api } from "../../net/api";
import { useAnswer } from "../../net/use_answer";
import type { AnswerOf, InputOf } from "../../net/wire";
import { isolated } from "../../text/direction";
import { word } from "../../text/refusals";
import { Form } from "../../ui/form";
import { useUnsaved } from "../../ui/use_unsaved";
import { useTeam } from "./add_entrant";
import type { Desk } from "./desk";

type Report = AnswerOf<"POST /tournaments/{id}/list">["rows"];

/** Enters a pasted list or a group, and reports on each line. */
export function AddMany({ desk }: { desk: Desk }): JSX.Element | null {
  const { tournament, change } = desk;
  const [text, set_text] = useState("");
  const [report, set_report] = useState<{ rows: Report; added: number }>();
  const [team, choice] = useTeam(desk);
  const groups = useAnswer("GET /groups").value?.groups.filter(({ leads }) => leads) ?? [];
  useUnsaved(text.trim() !== "");

  async function enter(json: InputOf<"POST /tournaments/{id}/list">["json"]): Promise<Report> {
    const path = { id: tournament.id };
    const { rows } = await change(call_api("POST /tournaments/{id}/list", { path, json: { ...json, team } }));
    // A member may be listed twice, or have entered before.
    const added = new Set(rows.map(({ id }) => id).filter((id) => id && (desk.rows.get(id)?.withdrawn ?? true)));
    set_report({ rows, added: added.size });
    return rows;
  }

  async function enter_text(): Promise<void> {
    const rows = await enter({ text });
    const entered = new Set(rows.map(({ line, error }) => !error && line));
    // A line without a row may be the headings, which the refused lines need again.
    const left = text.split("\n").filter((line, index) => line.trim() && !entered.has(index + 1));
    set_text((now) => (now !== text ? now : rows.some(({ error }) => error) ? left.join("\n") : ""));
  }

  if (tournament.settings.team_boards && !team) return null;
  return (
    <section class="card panel stack" aria-labelledby="add-many">
      <h2 id="add-many">{entrants_text.many_title}</h2>
      {choice}
      <Form action={entrants_text.list_add} tone="plain" on_submit={enter_text}>
        <label class="field">
          <span>{entrants_text.list_label}</span>
          <textarea
            rows={5}
            required
            spellcheck={false}
            value={text}
            onInput={(e) => set_text(e.currentTarget.value)}
          />
        </label>
        <p class="help">{entrants_text.list_help}</p>
      </Form>
      {groups.length > 0 && (
        <Form action={entrants_text.group_add} tone="plain" on_submit={(field) => enter({ group: field("group") })}>
          <label class="field">
            <span>{entrants_text.group_label}</span>
            <select name="group">
              {groups.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </Form>
      )}
      {report && <ListReport {...report} />}
    </section>
  );
}

function ListReport({ rows, added }: { rows: Report; added: number }): JSX.Element {
  const refused = rows.filter(({ error }) => error);
  const entered = rows.filter(({ error }) => !error);
  return (
    <>
      <p role="status">
        {entrants_text.report({ entered: added, known: entered.length - added, refused: refused.length })}
      </p>
      {rows.length > 0 && (
        <ul class="rows list-report" tabIndex={0} aria-label={entrants_text.report_lines}>
          {[...refused, ...entered].map(({ line, name, rating, account, error }, index) => (
            <li key={index}>
              {line === null ? isolated(name) : entrants_text.report_line({ line, name: isolated(name) })}
              <small class={error ? "fault" : "muted"}>
                {error
                  ? word(error)
                  : [entrants_text.kind({ account: Boolean(account) }), rating].filter(Boolean).join(" · ")}
              </small>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
