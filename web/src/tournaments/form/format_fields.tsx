// The settings that belong to one system or a few.
import type { JSX } from "preact";
import form_text from "#text/tournament_form";
import { side_name } from "../../board/wording";
import { variant_of } from "../../net/variants";
import { NumberField } from "../../play/clock_fields";
import { Field, Tick } from "../../ui/form";
import { system_name } from "../wording";
import { Choice, Fixed, Fold, Help } from "./controls";
import { has_play_off, may_have_micro_matches, may_have_teams, type DraftProps } from "./draft";

export function FormatFields(props: DraftProps): JSX.Element {
  const { draft, change, begun } = props;
  return (
    <Fold title={form_text.format({ system: system_name(draft.system) })}>
      <Fixed begun={begun}>
        {draft.system === "round_robin" && (
          <div class="whole">
            <Tick
              label={form_text.double}
              checked={draft.cycles === 2}
              onChange={(event) => change({ cycles: event.currentTarget.checked ? 2 : 1 })}
            />
          </div>
        )}
        {may_have_teams(draft) && <Teams {...props} />}
        {may_have_micro_matches(draft) && (
          <div class="whole">
            <Tick
              label={form_text.micro_match}
              checked={Boolean(draft.micro_match)}
              onChange={(event) => change({ micro_match: event.currentTarget.checked })}
            />
          </div>
        )}
        {draft.system === "simul" && <Simul {...props} />}
      </Fixed>
      {draft.system === "keizer" && <Keizer {...props} />}
      {draft.system === "knockout" && <PlayOff {...props} />}
    </Fold>
  );
}

function Teams({ draft: { system, team_boards }, change, made }: DraftProps): JSX.Element {
  const on = typeof team_boards === "number";
  return (
    <>
      <div class="whole">
        <Tick
          label={form_text.teams}
          checked={on}
          disabled={made}
          onChange={(event) => change({ team_boards: event.currentTarget.checked ? 4 : null, tie_breaks: undefined })}
        />
      </div>
      {on && (
        <>
          <NumberField
            label={system === "arena" ? form_text.team_scorers : form_text.team_boards}
            min={1}
            required
            value={team_boards}
            on_change={(boards = 0) => change({ team_boards: boards })}
          />
          <Help>{form_text.teams_help}</Help>
        </>
      )}
      {made && !on && <Help>{form_text.teams_at_creation}</Help>}
    </>
  );
}

const sixths = [0, 1, 2, 3, 4, 5, 6] as const;

function Keizer({ draft, change }: DraftProps): JSX.Element {
  const share = (key: "absent_sixths" | "odd_sixths", usual: number) => (
    <Choice
      label={form_text[key]}
      value={draft[key] ?? usual}
      options={sixths}
      name_of={(part) => form_text.sixths({ part })}
      on_change={(part) => change({ [key]: part })}
    />
  );
  return (
    <>
      <NumberField
        label={form_text.top_value}
        min={1}
        value={draft.top_value ?? undefined}
        on_change={(value) => change({ top_value: value ?? null })}
      />
      <NumberField
        label={form_text.memory}
        required
        value={draft.memory ?? 4}
        on_change={(memory = 0) => change({ memory })}
      />
      <Help>{form_text.top_value_help}</Help>
      {share("absent_sixths", 2)}
      {share("odd_sixths", 4)}
    </>
  );
}

function PlayOff({ draft, change }: DraftProps): JSX.Element {
  const clock = draft.play_off_clock;
  const tick = (label: string, checked: boolean, on_change: (checked: boolean) => void) => (
    <div class="whole">
      <Tick label={label} checked={checked} onChange={(event) => on_change(event.currentTarget.checked)} />
    </div>
  );
  return (
    <>
      {tick(form_text.play_off, has_play_off(draft), (play_off) => change({ play_off }))}
      {tick(form_text.play_off_own_clock, Boolean(clock), (own) =>
        change({ play_off_clock: own ? { initial: 180, increment: 2 } : null }),
      )}
      {clock && (
        <>
          <NumberField
            label={form_text.play_off_minutes}
            step="any"
            required
            value={clock.initial / 60}
            on_change={(minutes = 0) => change({ play_off_clock: { ...clock, initial: Math.round(minutes * 60) } })}
          />
          <NumberField
            label={form_text.play_off_increment}
            value={clock.increment}
            on_change={(increment = 0) => change({ play_off_clock: { ...clock, increment } })}
          />
        </>
      )}
    </>
  );
}

function Simul({ draft, change, made }: DraftProps): JSX.Element {
  return (
    <>
      <Field
        label={form_text.host}
        required={false}
        autocomplete="off"
        disabled={made}
        placeholder={form_text.host_organiser}
        value={draft.host ?? ""}
        onInput={(event) => change({ host: event.currentTarget.value || null })}
      />
      <Choice
        label={form_text.host_color}
        value={draft.host_color ?? "white"}
        options={["white", "black", "alternate"] as const}
        name_of={(side) =>
          side === "alternate" ? form_text.host_alternate : side_name(variant_of(draft.variant), side)
        }
        on_change={(host_color) => change({ host_color })}
      />
      <NumberField
        label={form_text.host_extra}
        step="any"
        value={(draft.host_extra ?? 0) / 60}
        on_change={(minutes = 0) => change({ host_extra: Math.round(minutes * 60) })}
      />
    </>
  );
}
