import type { JSX } from "preact";
import form_text from "#text/tournament_form";
import tournament_text from "#text/tournament";
import { useAnswer } from "../../net/use_answer";
import { NumberField } from "../../play/clock_fields";
import { ClockPicker } from "../../play/clock_picker";
import { explain } from "../../text/refusals";
import { Field, Tick } from "../../ui/form";
import { VariantSelect } from "../../ui/variant_select";
import { system_name } from "../wording";
import { Choice, Fixed, Help, TimeField } from "./controls";
import { has_round_count, is_automatic, lacks_days, may_be_rated, systems_for, type DraftProps } from "./draft";
import { own_zone } from "./local_time";

/** What every organiser has to look at. `field_size` is the number of players or teams so far. */
export function BasicFields(props: DraftProps & { field_size: number }): JSX.Element {
  const { draft, change, begun } = props;
  const ratable = may_be_rated(draft);
  return (
    <div class="fields">
      <div class="whole">
        <Field
          label={form_text.name}
          maxLength={100}
          autocomplete="off"
          autocapitalize="sentences"
          value={draft.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
      </div>
      <Fixed begun={begun}>
        <Choice
          label={form_text.system}
          value={draft.system}
          options={systems_for(draft, props.made)}
          name_of={system_name}
          on_change={(system) => change({ system })}
        />
      </Fixed>
      <Length {...props} />
      <Help>{form_text[`about_${draft.system}`]}</Help>
      {draft.system === "swiss" && <RunOut {...props} />}
      <Choice
        label={form_text.venue}
        value={draft.venue}
        options={["online", "board"] as const}
        name_of={(venue) => tournament_text[`venue_${venue}`]}
        on_change={(venue) => change({ venue })}
      />
      <Fixed begun={begun}>
        <VariantSelect for_play value={draft.variant} on_change={(variant) => change({ variant })} />
      </Fixed>
      <ClockPicker variant={draft.variant} value={draft.clock ?? null} on_change={(clock) => change({ clock })} />
      {lacks_days(draft) && <p class="caution whole">{form_text.at_once_needs_days}</p>}
      <Tick
        label={ratable ? form_text.rated : form_text.not_rated({ system: draft.system })}
        disabled={begun || !ratable}
        checked={Boolean(draft.rated) && ratable}
        onChange={(event) => change({ rated: event.currentTarget.checked })}
      />
      <Choice
        label={form_text.entry}
        value={draft.entry ?? "open"}
        options={["open", "group", "code", "closed"] as const}
        name_of={(entry) => form_text[`entry_${entry}`]}
        on_change={(entry) => change({ entry })}
      />
      {draft.entry === "group" && <GroupChoice {...props} />}
      <TimeField
        label={form_text.starts_at}
        value={draft.starts_at}
        disabled={begun}
        on_change={(starts_at) => change({ starts_at, time_zone: own_zone() })}
      />
      {!begun && <Start {...props} />}
    </div>
  );
}

function Start({ draft }: DraftProps): JSX.Element {
  const { starts_at } = draft;
  if (!starts_at) return <Help>{form_text.start_by_hand}</Help>;
  if (!is_automatic(draft)) return <Help>{form_text.start_announced({ zone: own_zone() })}</Help>;
  if (Date.parse(starts_at) < Date.now()) return <p class="caution whole">{form_text.start_past}</p>;
  return <Help>{form_text.start_automatic({ zone: own_zone() })}</Help>;
}

function Length({ draft, change, begun }: DraftProps): JSX.Element | null {
  if (has_round_count(draft)) {
    return (
      <NumberField
        key="rounds"
        label={form_text.rounds}
        min={1}
        value={draft.rounds ?? undefined}
        on_change={(rounds) => change({ rounds: rounds ?? null })}
      />
    );
  }
  if (draft.system === "arena") {
    return (
      <NumberField
        key="duration"
        label={form_text.duration}
        step="any"
        required
        value={(draft.duration ?? 3600) / 60}
        on_change={(minutes = 0) => change({ duration: Math.round(minutes * 60) })}
      />
    );
  }
  if (draft.system !== "round_robin") return null;
  return (
    <Choice
      label={form_text.order}
      value={draft.order ?? "by_rounds"}
      options={["by_rounds", "at_once", "free"] as const}
      disabled={begun}
      name_of={(order) => form_text[`order_${order}`]}
      on_change={(order) => change({ order })}
    />
  );
}

/** A Swiss can run out of pairings once its rounds pass half the field. */
function RunOut({
  draft: { rounds },
  change,
  begun,
  field_size,
}: DraftProps & { field_size: number }): JSX.Element | null {
  if (!rounds || rounds < 2 || 2 * rounds <= field_size) return null;
  return (
    <div class="caution whole row">
      <span>{form_text.may_run_out({ rounds, least: 2 * rounds, entered: field_size })}</span>
      {!begun && (
        <button type="button" onClick={() => change({ system: "round_robin" })}>
          {form_text.use_round_robin}
        </button>
      )}
    </div>
  );
}

function GroupChoice({ draft, change }: DraftProps): JSX.Element {
  const { value, error } = useAnswer("GET /groups");
  const groups = value?.groups ?? [];
  const { group } = draft;
  return (
    <>
      <label class="field">
        <span>{form_text.group}</span>
        <select required value={group ?? ""} onChange={(event) => change({ group: event.currentTarget.value || null })}>
          <option value="">{form_text.group_choose}</option>
          {group && !groups.some(({ id }) => id === group) && <option value={group}>{form_text.group_present}</option>}
          {groups.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {error !== undefined && <p class="fault whole">{explain(error)}</p>}
      {value && groups.length === 0 && !group && <Help>{form_text.group_none}</Help>}
    </>
  );
}
