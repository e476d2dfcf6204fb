import type { JSX } from "preact";
import { useId } from "preact/hooks";
import site_text from "#text/site";

interface TextFieldProps {
  label: string;
  help: string;
  /** The server's limit in characters. A longer text is counted and not cut, so that nothing pasted is lost. */
  most: number;
  required?: boolean;
  value: string;
  on_input: (value: string) => void;
}

/** A field for a few lines of plain text. */
export function TextField({ label, help, most, required, value, on_input }: TextFieldProps): JSX.Element {
  const id = useId();
  const length = [...value.trim()].length;
  return (
    <div class="text-field">
      <label class="field">
        <span>{label}</span>
        <textarea
          rows={3}
          dir="auto"
          required={required}
          aria-describedby={id}
          aria-invalid={length > most}
          value={value}
          onInput={(event) => on_input(event.currentTarget.value)}
        />
      </label>
      <p id={id} class="help">
        {help}{" "}
        {length > 0.8 * most && (
          <span class={length > most ? "fault" : undefined}>{site_text.length({ length, most })}</span>
        )}
      </p>
    </div>
  );
}
