// The fields of a clock that is made up by hand.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import clocks_text from "#text/clocks";
import type { ClockRules } from "../net/protocol";
import { Field } from "../ui/form";
import "./clock_fields.css";

type Period = NonNullable<ClockRules["periods"]>[number];

const most_periods = 3;

interface NumberFieldProps {
  label: string;
  /** Undefined is an empty field. */
  value: number | undefined;
  on_change: (value: number | undefined) => void;
  min?: number;
  step?: "any";
  required?: boolean;
}

/** It keeps the text as it was typed, for as long as that stands for `value`. */
export function NumberField({ value, on_change, min = 0, required = false, ...rest }: NumberFieldProps): JSX.Element {
  const [typed, set_typed] = useState<string | null>(null);
  return (
    <Field
      {...rest}
      type="number"
      inputMode={rest.step ? "decimal" : "numeric"}
      min={min}
      required={required}
      value={typed !== null && Number(typed) === (value ?? 0) ? typed : (value ?? "")}
      onInput={({ currentTarget: { value: text } }) => {
        set_typed(text);
        on_change(text === "" ? undefined : Number(text));
      }}
    />
  );
}

interface ClockRulesFieldsProps {
  value: ClockRules;
  /** Gets both fields. One that the clock does not have is undefined. */
  on_change: (rules: ClockRules) => void;
}

/** A clock's delay and its later periods. They are folded away, unless it has some to begin with. */
export function ClockRulesFields({ value: { delay, periods = [] }, on_change }: ClockRulesFieldsProps): JSX.Element {
  const [opens] = useState(Boolean(delay) || periods.length > 0);

  function change(seconds: number | undefined, all: Period[]): void {
    // Only the last period can come again.
    const kept = all.map((period, i) => (i === all.length - 1 ? period : { ...period, every: undefined }));
    on_change({ delay: seconds === 0 ? undefined : seconds, periods: kept.length > 0 ? kept : undefined });
  }
  const replace = (at: number, ...by: Period[]) =>
    change(delay, [...periods.slice(0, at), ...by, ...periods.slice(at + 1)]);
  const last = periods.at(-1);
  const another = { after: last ? last.after + 25 : 50, time: 1800 };

  return (
    <details class="clock-rules" open={opens}>
      <summary>{clocks_text.rules}</summary>
      <div>
        <NumberField label={clocks_text.delay} value={delay} on_change={(seconds) => change(seconds, periods)} />
        <small class="muted">{clocks_text.delay_help}</small>
        {periods.map((period, i) => (
          <PeriodFields
            key={i}
            number={i + 2}
            period={period}
            earliest={(periods[i - 1]?.after ?? 0) + 1}
            is_last={period === last}
            on_change={(changed) => replace(i, changed)}
          />
        ))}
        <div class="row">
          <button
            type="button"
            disabled={periods.length >= most_periods}
            onClick={() => replace(periods.length, another)}
          >
            {clocks_text.add_period}
          </button>
          {last && (
            <button type="button" onClick={() => replace(periods.length - 1)}>
              {clocks_text.remove_period({ number: periods.length + 1 })}
            </button>
          )}
        </div>
      </div>
    </details>
  );
}

interface PeriodFieldsProps {
  number: number;
  period: Period;
  earliest: number;
  is_last: boolean;
  on_change: (period: Period) => void;
}

function PeriodFields({ number, period, earliest, is_last, on_change }: PeriodFieldsProps): JSX.Element {
  const change = (part: Partial<Period>) => on_change({ ...period, ...part });
  return (
    <fieldset>
      <legend>{clocks_text.period({ number })}</legend>
      <NumberField
        label={clocks_text.period_after}
        value={period.after}
        min={earliest}
        required
        on_change={(after = 0) => change({ after })}
      />
      <NumberField
        label={clocks_text.period_minutes}
        value={period.time / 60}
        step="any"
        on_change={(minutes = 0) => change({ time: minutes * 60 })}
      />
      <NumberField
        label={clocks_text.period_increment}
        value={period.increment}
        on_change={(increment) => change({ increment })}
      />
      {is_last && (
        <NumberField
          label={clocks_text.period_every}
          value={period.every}
          min={1}
          on_change={(every) => change({ every })}
        />
      )}
    </fieldset>
  );
}
