// Whom the player has blocked. The server keeps them from being paired, and the page hides what they write and seek.
import { fetch_api } from "../net/api";
import type { Player } from "../net/protocol";
import { Store, useStore } from "../store";
import { follow_answer } from "./follow_answer";

export const blocks = new Store<Player[]>([]);

export function is_blocked(player: Player | null): boolean {
  return blocks.value.some(({ id }) => id === player?.id);
}

/** `is_blocked`, for a component that is to render again when a block comes or goes. */
export function useBlocked(): typeof is_blocked {
  useStore(blocks);
  return is_blocked;
}

/** Fails with a `Refusal`. */
export async function set_blocked(player: Player, blocked: boolean): Promise<void> {
  const path = { player: player.id! };
  await fetch_api(blocked ? "PUT /account/blocks/{player}" : "DELETE /account/blocks/{player}", { path });
  if (blocked === is_blocked(player)) return;
  blocks.set(blocked ? [player, ...blocks.value] : blocks.value.filter(({ id }) => id !== player.id));
}

export function follow_blocks(): void {
  follow_answer("GET /account/blocks", { what: "account", accounts_only: true }, (answer) =>
    blocks.set(answer?.players ?? []),
  );
}
