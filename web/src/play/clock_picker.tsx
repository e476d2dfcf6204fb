import type { JSX } from "preact";
import { useState } from "preact/hooks";
import clocks_text from "#text/clocks";
import { ClockSelect, type ClockSelectProps } from "../game/clock_select";
import type { Allowance, ClockRules, TimeControl } from "../net/protocol";
import { ClockRulesFields, NumberField } from "./clock_fields";
import { clock_name } from "./wording";

/** A list of the usual clocks, whose last entry opens the fields for any other that is the same for both sides. */
export function ClockPicker({ variant, value, on_change, label }: Omit<ClockSelectProps, "other">): JSX.Element {
  // The fields close when the clock is changed from outside, as by a preset of the form.
  const [made, set_made] = useState<TimeControl | null>(null);
  const by_hand = made !== null && clock_name({ variant, clock: made }) === clock_name({ variant, clock: value });

  function make(clock: TimeControl): void {
    set_made(clock);
    on_change(clock);
  }

  function choose(clock: TimeControl | null): void {
    set_made(null);
    on_change(clock);
  }

  const begin = () => make(value && !("white" in value) ? value : { initial: 600, increment: 5 });
  return (
    <div class="clock-picker">
      <ClockSelect
        variant={variant}
        value={value}
        label={label}
        on_change={choose}
        other={{ name: clocks_text.custom, chosen: by_hand, on_choose: begin }}
      />
      {by_hand && <OwnClock clock={made} on_change={make} />}
    </div>
  );
}

function OwnClock({ clock, on_change }: { clock: TimeControl; on_change: (clock: TimeControl) => void }): JSX.Element {
  const in_days = "days" in clock;
  return (
    <>
      <div class="segments" role="group" aria-label={clocks_text.kind}>
        <button
          type="button"
          aria-pressed={!in_days}
          onClick={() => in_days && on_change({ initial: 600, increment: 5 })}
        >
          {clocks_text.kind_live}
        </button>
        <button type="button" aria-pressed={in_days} onClick={() => in_days || on_change({ days: 3 })}>
          {clocks_text.kind_days}
        </button>
      </div>
      {in_days && (
        <NumberField
          label={clocks_text.days}
          value={clock.days}
          min={1}
          required
          on_change={(days = 0) => on_change({ days })}
        />
      )}
      {"initial" in clock && <RealTime clock={clock} on_change={(part) => on_change({ ...clock, ...part })} />}
    </>
  );
}

interface RealTimeProps {
  clock: Allowance & ClockRules;
  on_change: (part: Partial<Allowance & ClockRules>) => void;
}

function RealTime({ clock, on_change }: RealTimeProps): JSX.Element {
  const seconds = clock.initial % 60;
  const minutes = (clock.initial - seconds) / 60;
  return (
    <>
      <div class="allowance">
        <NumberField
          label={clocks_text.minutes}
          value={minutes}
          on_change={(typed = 0) => on_change({ initial: Math.trunc(typed) * 60 + seconds })}
        />
        <NumberField
          label={clocks_text.seconds}
          value={seconds}
          on_change={(typed = 0) => on_change({ initial: minutes * 60 + typed })}
        />
        <NumberField
          label={clocks_text.increment}
          value={clock.increment}
          on_change={(increment = 0) => on_change({ increment })}
        />
      </div>
      <ClockRulesFields value={clock} on_change={on_change} />
    </>
  );
}
