// The variants that were last played in this browser.
import { has_own_move } from "../game/practice";
import { table } from "../game/table";
import { load, save } from "../storage";
import { Store } from "../store";
import { is_leading } from "../ui/variant_groups";

const most_recent = 4;

function saved(): string[] {
  const { ids } = load<{ ids: unknown }>("recent_variants", { ids: [] });
  return Array.isArray(ids) ? ids.filter((id) => typeof id === "string").slice(0, most_recent) : [];
}

/** The latest first. */
export const recent_variants = new Store(saved());

function remember(id: string): void {
  if (is_leading(id) || recent_variants.value[0] === id) return;
  recent_variants.set([...new Set([id, ...recent_variants.value])].slice(0, most_recent));
  save("recent_variants", { ids: recent_variants.value });
}

/**
 * Each choice in the dropdown sets up a board, so a game against the CPU or on one device counts only from the
 * player's first move. One against a person counts as it begins.
 */
export function follow_recent_variants(): void {
  table.changes.add((game) => {
    const look = () => {
      const state = game?.current?.state;
      if (!state?.you || state.status !== "playing") return;
      const has_moved = state.you === "both" ? state.ply > state.opening_plies : has_own_move(state);
      if (state.opponent === "person" || has_moved) remember(state.variant);
    };
    game?.view.changes.add(look);
    look();
  });
  addEventListener("storage", () => {
    if (saved().join() !== recent_variants.value.join()) recent_variants.set(saved());
  });
}
