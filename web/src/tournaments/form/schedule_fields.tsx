import type { JSX } from "preact";
import form_text from "#text/tournament_form";
import { NumberField } from "../../play/clock_fields";
import { Tick } from "../../ui/form";
import { goes_by_rounds, has_rounds } from "../model";
import { Choice, Fold, Help, TimeField } from "./controls";
import { is_automatic, type DraftProps } from "./draft";
import { next_time, own_zone } from "./local_time";

export function ScheduleFields(props: DraftProps): JSX.Element {
  const { draft, change } = props;
  const automatic = is_automatic(draft);
  return (
    <Fold title={form_text.schedule}>
      <div class="whole">
        <Tick
          label={goes_by_rounds(draft) ? form_text.automatic_rounds : form_text.automatic_start}
          checked={automatic}
          onChange={(event) => change({ automatic: event.currentTarget.checked })}
        />
      </div>
      {automatic && goes_by_rounds(draft) && (
        <NumberField
          label={form_text.interval}
          required
          value={draft.interval ?? 30}
          on_change={(interval = 0) => change({ interval })}
        />
      )}
      <Choice
        label={form_text.repeat}
        value={(draft.starts_at && draft.repeat) || "never"}
        options={["never", "daily", "weekly", "fortnightly", "monthly"] as const}
        disabled={!draft.starts_at}
        name_of={(repeat) => form_text[`repeat_${repeat}`]}
        on_change={(repeat) => change({ repeat: repeat === "never" ? null : repeat, time_zone: own_zone() })}
      />
      {!draft.starts_at && <Help>{form_text.repeat_needs_start}</Help>}
      {draft.starts_at && draft.repeat && <Help>{form_text.repeat_help({ zone: draft.time_zone ?? "UTC" })}</Help>}
      {has_rounds(draft) && <RoundTimes {...props} />}
    </Fold>
  );
}

function RoundTimes({ draft, change }: DraftProps): JSX.Element {
  const times = draft.round_times ?? [];
  const another = (times.length > 0 ? next_time(times) : draft.starts_at) ?? "";
  return (
    <>
      {times.map((time, index) => (
        <TimeField
          key={index}
          label={form_text.round_time({ round: index + 1 })}
          required
          value={time || null}
          on_change={(iso) => change({ round_times: times.map((old, at) => (at === index ? (iso ?? "") : old)) })}
        />
      ))}
      <div class="row whole">
        <button type="button" onClick={() => change({ round_times: [...times, another] })}>
          {form_text.round_time_add({ round: times.length + 1 })}
        </button>
        {times.length > 0 && (
          <button type="button" onClick={() => change({ round_times: times.slice(0, -1) })}>
            {form_text.round_time_remove({ round: times.length })}
          </button>
        )}
      </div>
    </>
  );
}
