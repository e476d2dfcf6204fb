import type { JSX } from "preact";
import game_text from "#text/game";
import { variant_with_size } from "../board/wording";
import { all_variants } from "../net/variants";

interface VariantSelectProps {
  value: string;
  on_change: (id: string) => void;
  /** The label of a first option that chooses no variant. */
  none?: string;
}

/** The rules dropdown, with its label. */
export function VariantSelect({ value, on_change, none }: VariantSelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{game_text.rules}</span>
      <select name="variant" value={value} onChange={(event) => on_change(event.currentTarget.value)}>
        {none && <option value="">{none}</option>}
        {all_variants().map((variant) => (
          <option key={variant.id} value={variant.id}>
            {variant_with_size(variant)}
          </option>
        ))}
      </select>
    </label>
  );
}
