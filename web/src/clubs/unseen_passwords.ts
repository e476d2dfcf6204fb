// The accounts that an import was to make, until their cards have come. If the server stops in the middle, or the admin
// stays away for too long, these are the ones whose passwords nobody has seen. Only names are kept, for all tabs.
import { call_api } from "../net/api";
import { socket } from "../net/socket";
import type { Member } from "../shell/me";
import { load, save } from "../storage";
import { add_cards, card_of } from "./card_stack";

const key = () => `unseen.${socket.player.value?.id}`;

export function unseen_names(): string[] {
  return load(key(), { names: [] as string[] }).names;
}

export function expect_cards(names: string[]): void {
  save(key(), { names: [...new Set([...unseen_names(), ...names])] });
}

export function stop_expecting(names: string[]): void {
  const seen = new Set(names);
  save(key(), { names: unseen_names().filter((name) => !seen.has(name)) });
}

async function unseen_members(): Promise<Member[]> {
  const names = new Set(unseen_names());
  const found: Member[] = [];
  let cursor: string | null = "";
  while (cursor !== null) {
    const page: { members: Member[]; next: string | null } = await call_api("GET /members", { query: { cursor } });
    // One that is not enrolled is somebody else's, who signed up with the name meanwhile.
    found.push(...page.members.filter(({ player, enrolled }) => enrolled && names.has(player.name)));
    cursor = page.next;
  }
  return found;
}

/** Gives those that were stored a new password and a card, and says how many there were. Fails with a `Refusal`. */
export async function make_unseen_cards(on_progress: (done: number, total: number) => void): Promise<number> {
  const members = await unseen_members();
  for (const [done, member] of members.entries()) {
    on_progress(done, members.length);
    const { password } = await call_api("POST /members/{id}/password", { path: { id: member.player.id! } });
    add_cards([card_of(member, password)]);
    stop_expecting([member.player.name]);
  }
  stop_expecting(unseen_names());
  return members.length;
}
