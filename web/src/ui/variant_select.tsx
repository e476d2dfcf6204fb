import type { JSX } from "preact";
import { useState } from "preact/hooks";
import game_text from "#text/game";
import { variant_with_size } from "../board/wording";
import type { Variant } from "../net/protocol";
import { site } from "../net/site";
import { all_variants, find_variant, is_offered } from "../net/variants";
import { recent_variants } from "../play/recent_variants";
import { useStore } from "../store";
import { dropdown_groups, is_leading } from "./variant_groups";

interface VariantSelectProps {
  value: string;
  on_change: (id: string) => void;
  /** The label of a first option that chooses no variant. */
  none?: string;
  /** Leaves out the variants that the site does not offer. If `value` is one, it shows but cannot be chosen. */
  for_play?: boolean;
}

/** The rules dropdown, with its label. */
export function VariantSelect({ value, on_change, none, for_play }: VariantSelectProps): JSX.Element {
  useStore(site);
  const recent = useStore(recent_variants);
  // The order stands still while the list has the focus, so that nothing moves under the pointer or the arrow keys.
  const [held, hold] = useState<string[] | null>(null);

  const chosen = find_variant(value)?.id ?? value;
  const can_be_chosen = (variant: Variant) => !for_play || is_offered(variant);
  const shown = all_variants().filter((variant) => can_be_chosen(variant) || variant.id === chosen);
  const option = (variant: Variant) => (
    <option key={variant.id} value={variant.id} disabled={!can_be_chosen(variant)}>
      {variant_with_size(variant)}
    </option>
  );
  return (
    <label class="field">
      <span>{game_text.rules}</span>
      <select
        name="variant"
        value={chosen}
        onChange={(event) => on_change(event.currentTarget.value)}
        onFocus={() => hold(recent)}
        onBlur={() => hold(null)}
      >
        {none && <option value="">{none}</option>}
        {shown.filter(({ id }) => is_leading(id)).map(option)}
        {dropdown_groups(shown, held ?? recent).map(({ id, name, variants }) => (
          <optgroup key={id} label={name}>
            {variants.map(option)}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
