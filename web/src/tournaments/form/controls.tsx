import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Field } from "../../ui/form";
import { from_field, to_field } from "./local_time";

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  name_of: (option: T) => string;
  on_change: (option: T) => void;
  disabled?: boolean;
}

export function Choice<T extends string | number>(props: ChoiceProps<T>): JSX.Element {
  const { label, value, options, name_of, on_change, disabled } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} disabled={disabled} onChange={(e) => on_change(options[e.currentTarget.selectedIndex]!)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {name_of(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface TimeFieldProps {
  label: string;
  value: string | null | undefined;
  on_change: (iso: string | null) => void;
  required?: boolean;
  disabled?: boolean;
}

export function TimeField({ value, on_change, required = false, ...rest }: TimeFieldProps): JSX.Element {
  // A year that is half typed, such as 0020, does not survive the way through an instant.
  const [typed, set_typed] = useState("");
  return (
    <Field
      {...rest}
      type="datetime-local"
      min="2000-01-01T00:00"
      max="2199-12-31T23:59"
      required={required}
      value={from_field(typed) === (value ?? null) ? typed : to_field(value)}
      onInput={({ currentTarget: { value: text } }) => {
        set_typed(text);
        on_change(from_field(text));
      }}
    />
  );
}

/** A part of the form that is folded away. It opens if the browser finds fault with one of its fields. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <details class="fold" onInvalidCapture={(event) => (event.currentTarget.open = true)}>
      <summary>{title}</summary>
      <div class="fields">{children}</div>
    </details>
  );
}

/** Fields that cannot be changed once the event has begun. */
export function Fixed({ begun, children }: { begun: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="fixed" role="presentation" disabled={begun}>
      {children}
    </fieldset>
  );
}

export function Help({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="help whole">{children}</p>;
}
