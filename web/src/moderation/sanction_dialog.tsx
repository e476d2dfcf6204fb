import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import moderation_text from "#text/moderation";
import shell_text from "#text/shell";
import type { Player } from "../net/protocol";
import { Field, Form, Tick } from "../ui/form";
import { report } from "../ui/notice";
import { player_in_words } from "../ui/player_wording";
import { sanction, type Sanction } from "./sanctions";
import { useDraft } from "./use_draft";

const [minute, hour, day] = [60, 3600, 86_400];

const spans: [seconds: number, label: string][] = [
  [15 * minute, moderation_text.span_minutes({ minutes: 15 })],
  [hour, moderation_text.span_hours({ hours: 1 })],
  ...[1, 3, 7, 30, 365].map((days): [number, string] => [days * day, moderation_text.span_days({ days })]),
];

interface SanctionDialogProps {
  player: Player;
  kind: Sanction;
  /** Closes the report that the moderator is acting on, if there is one. */
  close_report?: () => Promise<void>;
  on_close: () => void;
}

/** Asks for the reason of a warning, a mute or a ban, and for how long it lasts. */
export function SanctionDialog({ player, kind, close_report, on_close }: SanctionDialogProps): JSX.Element {
  const [reason, set_reason] = useDraft(`sanction.${player.id}`);
  const [span, set_span] = useState(kind === "warn" ? "" : String(day));
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();

  async function impose(field: (name: string) => string): Promise<void> {
    const seconds = span ? Number(span) : undefined;
    await sanction(player, { kind, seconds, reason: reason.trim() || undefined });
    set_reason("");
    // The sanction stands whatever becomes of the report, so the form must not be sent again.
    close();
    if (field("close")) await close_report?.().catch(report);
  }

  return (
    <dialog ref={dialog} class="sanction" aria-labelledby="sanction" onClose={on_close}>
      <h2 id="sanction">{moderation_text[`title_${kind}`]({ name: player_in_words(player) })}</h2>
      <Form
        action={moderation_text[`do_${kind}`]}
        on_submit={impose}
        buttons={
          <button type="button" onClick={close}>
            {shell_text.cancel}
          </button>
        }
      >
        <p class="muted">{moderation_text[`help_${kind}`]}</p>
        {kind === "ban" && player.kind === "guest" && <p class="muted">{moderation_text.help_ban_guest}</p>}
        {kind !== "warn" && (
          <label class="field">
            <span>{moderation_text.span}</span>
            <select value={span} onChange={(event) => set_span(event.currentTarget.value)}>
              {spans.map(([seconds, label]) => (
                <option key={seconds} value={seconds}>
                  {label}
                </option>
              ))}
              <option value="">{moderation_text.span_for_good}</option>
            </select>
          </label>
        )}
        <Field
          label={moderation_text[`reason_${kind}`]}
          required={kind === "warn"}
          autocomplete="off"
          autocapitalize="sentences"
          spellcheck
          value={reason}
          onInput={(event) => set_reason(event.currentTarget.value)}
        />
        {close_report && <Tick label={moderation_text.close_too} name="close" defaultChecked />}
      </Form>
    </dialog>
  );
}
