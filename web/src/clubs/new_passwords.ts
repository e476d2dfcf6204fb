// New passwords for the members of a group. Each goes to the stack of cards as soon as it is made.
import cards_text from "#text/cards";
import { call_api } from "../net/api";
import { is_refusal, type Player, type Refusal } from "../net/protocol";
import type { Schema } from "../net/wire";
import { load, save } from "../storage";
import { Store } from "../store";
import { isolated } from "../text/direction";
import { confirm } from "../ui/confirm";
import { add_cards } from "./card_stack";

export type Group = Schema<"group_page">;
export type Pupil = Schema<"pupil">;

interface Renewal {
  group: string;
  /** The ids of those who have no new card yet. */
  waiting: string[];
  total: number;
  running: boolean;
}

export const no_renewal: Renewal = { group: "", waiting: [], total: 0, running: false };

/** New cards for a whole group. It is kept through a reload, so that the rest can be made after it. */
export const renewal = new Store({ ...load("renewal", no_renewal, "sessionStorage"), running: false });
renewal.changes.add((value) => save("renewal", value, "sessionStorage"));

export function may_reset({ name }: Player): Promise<boolean> {
  return confirm({
    title: cards_text.reset_title({ name: isolated(name) }),
    help: cards_text.reset_help,
    yes: cards_text.reset_yes,
  });
}

/** Fails with a `Refusal`. */
export async function reset_password(group: Group, { player, full_name }: Pupil): Promise<void> {
  const path = { id: group.id, player: player.id! };
  const { password } = await call_api("POST /groups/{id}/members/{player}/password", { path });
  add_cards([{ name: player.name, password, full_name, groups: [group.name] }]);
}

/** Stops at the first `Refusal`, and fails with it. Those who were not reached stay in `renewal`. */
export async function renew_cards(group: Group, pupils: Pupil[], total = pupils.length): Promise<void> {
  const waiting = pupils.map(({ player }) => player.id!);
  try {
    for (const [i, pupil] of pupils.entries()) {
      renewal.set({ group: group.id, waiting: waiting.slice(i), total, running: true });
      // One who has left the group meanwhile needs no card.
      await reset_password(group, pupil).catch((error: unknown) => {
        if (!is_refusal(error, "not_found") && (error as Refusal).key !== "group.not_in_it") throw error;
      });
    }
    renewal.set(no_renewal);
  } finally {
    renewal.set({ ...renewal.value, running: false });
  }
}
