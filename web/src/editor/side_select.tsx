import type { JSX } from "preact";
import { side_name } from "../board/wording";
import { other_side, type Colour, type Variant } from "../net/protocol";

interface SideSelectProps {
  variant: Variant;
  label: string;
  value: Colour;
  on_change: (side: Colour) => void;
}

/** A choice of the two sides, named as the variant names them. */
export function SideSelect({ variant, label, value, on_change }: SideSelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => on_change(event.currentTarget.value as Colour)}>
        {[variant.first, other_side(variant.first)].map((colour) => (
          <option key={colour} value={colour}>
            {side_name(variant, colour)}
          </option>
        ))}
      </select>
    </label>
  );
}
