import type { Variant } from "./protocol";
import { site } from "./site";
import type { AnswerOf } from "./wire";

let loaded: Variant[] = [];

/** Must succeed before any page is shown. It sends no token, so that the preload in index.html answers it. */
export async function load_variants(): Promise<void> {
  const response = await fetch("/api/v1/variants");
  if (!response.ok) throw new Error(`The variants did not load: ${response.status}`);
  loaded = ((await response.json()) as AnswerOf<"GET /variants">).variants;
}

export function all_variants(): Variant[] {
  return loaded;
}

/** By its id or its alias. */
export function find_variant(id: string): Variant | undefined {
  return loaded.find((variant) => variant.id === id || variant.alias === id);
}

/** An unknown id gives the server's first variant. */
export function variant_of(id: string): Variant {
  return find_variant(id) ?? loaded[0]!;
}

/** Whether a new game can be played in it. That can change, so a component that asks must follow `site`. */
export function is_offered({ id }: Variant): boolean {
  return site.value.variants.includes(id);
}

/** For a new game. An id that is unknown, or is not offered, gives the first variant that is. */
export function offered_variant(id = ""): Variant {
  const wanted = variant_of(id);
  return is_offered(wanted) ? wanted : (loaded.find(is_offered) ?? wanted);
}
