import type { Variant } from "./protocol";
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

/** An unknown id gives the server's first variant. */
export function variant_of(id: string): Variant {
  return loaded.find((variant) => variant.id === id) ?? loaded[0]!;
}
