// The order in which lists show the variants.
import variants_text from "#text/variants";
import type { Variant } from "../net/protocol";
import { look_up } from "../text/look_up";

export interface VariantGroup {
  /** A family's id, or `recent`. */
  id: string;
  name: string;
  variants: Variant[];
}

/** These always head the dropdown. */
export function is_leading(id: string): boolean {
  return id === "international" || id === "english";
}

/** Each family stands where its first variant does. */
export function by_family(variants: Variant[]): VariantGroup[] {
  return [...new Set(variants.map(({ family }) => family))].map((id) => ({
    id,
    name: look_up(variants_text, `family_${id}`) ?? id,
    variants: variants.filter(({ family }) => family === id),
  }));
}

/** The groups that follow the leading variants: the `recent` ids, and then the others by family. None is there twice. */
export function dropdown_groups(variants: Variant[], recent: string[]): VariantGroup[] {
  const following = variants.filter(({ id }) => !is_leading(id));
  const lately = [...new Set(recent)].flatMap((id) => following.filter((variant) => variant.id === id));
  const others = following.filter((variant) => !lately.includes(variant));
  return [
    { id: "recent", name: variants_text.recent, variants: lately },
    ...by_family(variants).map((family) => ({
      ...family,
      variants: family.variants.filter((variant) => others.includes(variant)),
    })),
  ].filter((group) => group.variants.length > 0);
}
