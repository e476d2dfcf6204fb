import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import report_text from "#text/report";
import shell_text from "#text/shell";
import { call_api } from "../net/api";
import { has_account } from "../lobby/proposal";
import type { Player } from "../net/protocol";
import { set_blocked } from "../people/blocks";
import { isolated } from "../text/direction";
import { Field, Form, Tick } from "../ui/form";
import { notify } from "../ui/notice";
import { player_in_words } from "../ui/player_wording";
import { place_of, type ReportFormProps, type Subject } from "./subject";
import { useDraft } from "./use_draft";

type Cause = "words" | "cheating" | "name" | "stalling" | "other";

/** One thing that the report can be about, with the fields that name it. */
interface Target {
  label: string;
  player?: Player;
  fields: { player?: string; game?: string; line?: string };
}

/** The likeliest comes first. */
function targets_of(subject: Subject): Target[] {
  if (subject.kind === "player") {
    return [{ label: player_in_words(subject.player), player: subject.player, fields: { player: subject.player.id! } }];
  }
  const { game } = subject;
  if (subject.kind === "line") {
    return [...subject.lines].reverse().map(({ player, text }) => ({
      label: report_text.line({ name: player_in_words(player), text: isolated(text) }),
      player,
      fields: { game, player: player.id!, line: text },
    }));
  }
  const whole = { label: report_text.whole_game, fields: { game } };
  const players = subject.players.map((each) => ({
    label: player_in_words(each),
    player: each,
    fields: { game, player: each.id! },
  }));
  return subject.playing ? [...players, whole] : [whole, ...players];
}

const causes: Cause[] = ["words", "cheating", "name", "stalling", "other"];

/** It is not modal, so a game can be played on while it is open. */
export function ReportForm({ subject, on_close }: ReportFormProps): JSX.Element {
  const [targets] = useState(() => targets_of(subject));
  const [target, set_target] = useState(targets[0]);
  const [cause, set_cause] = useState<Cause | "">(subject.kind === "line" ? "words" : "");
  const [details, set_details] = useDraft(`report.${place_of(subject)}`);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.show();
    dialog.current?.scrollIntoView({ block: "end" });
  }, []);
  const close = () => dialog.current?.close();

  async function send(field: (name: string) => string): Promise<void> {
    const [label, typed] = [report_text[`cause_${cause || "other"}`], details.trim()];
    const reason = cause === "other" ? typed : typed ? report_text.reason({ cause: label, details: typed }) : label;
    // It goes first, as it does no harm to block twice if the report has to be sent again.
    if (target?.player && field("block")) await set_blocked(target.player, true);
    await call_api("POST /reports", { json: { ...target?.fields, reason } });
    set_details("");
    notify(report_text.sent);
    close();
  }

  return (
    <dialog
      ref={dialog}
      class="report-form"
      aria-labelledby="report-title"
      onClose={on_close}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <h2 id="report-title">{report_text[`title_${subject.kind}`]}</h2>
      <Form
        action={report_text.send}
        on_submit={send}
        buttons={
          <button type="button" onClick={close}>
            {shell_text.cancel}
          </button>
        }
      >
        {subject.kind !== "player" && (
          <label class="field">
            <span>{report_text[`target_${subject.kind}`]}</span>
            <select name="target" onChange={(event) => set_target(targets[Number(event.currentTarget.value)])}>
              {targets.map(({ label }, i) => (
                <option key={i} value={i}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        )}
        <label class="field">
          <span>{report_text.cause}</span>
          <select required value={cause} onChange={(event) => set_cause(event.currentTarget.value as Cause)}>
            <option value="" disabled>
              {report_text.choose}
            </option>
            {causes.map((each) => (
              <option key={each} value={each}>
                {report_text[`cause_${each}`]}
              </option>
            ))}
          </select>
        </label>
        <Field
          label={cause === "other" ? report_text.details : report_text.optional_details}
          required={cause === "other"}
          autocomplete="off"
          autocapitalize="sentences"
          spellcheck
          value={details}
          onInput={(event) => set_details(event.currentTarget.value)}
        />
        {target?.player && has_account() && (
          <Tick name="block" label={report_text.also_block({ name: player_in_words(target.player) })} />
        )}
        <p class="muted">{subject.kind === "player" ? report_text.who_sees : report_text.who_sees_with_chat}</p>
      </Form>
    </dialog>
  );
}
