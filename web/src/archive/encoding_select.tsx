import type { JSX } from "preact";
import import_text from "#text/import";

const encodings = [
  "utf-8",
  "latin-1",
  "cp1250",
  "cp1257",
  "cp1254",
  "cp1251",
  "cp866",
  "koi8-r",
  "gb18030",
  "utf-16le",
  "utf-16be",
] as const;

interface EncodingSelectProps {
  label: string;
  /** Empty leaves it to the server to tell. */
  value: string;
  on_change: (encoding: string) => void;
}

export function EncodingSelect({ label, value, on_change }: EncodingSelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select name="encoding" value={value} onChange={(event) => on_change(event.currentTarget.value)}>
        <option value="">{import_text.automatic}</option>
        {encodings.map((id) => (
          <option key={id} value={id}>
            {import_text[`encoding_${id}`]}
          </option>
        ))}
      </select>
    </label>
  );
}
