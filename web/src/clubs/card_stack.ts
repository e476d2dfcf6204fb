// The new passwords that have yet to be handed out. The server cannot tell them again, so this tab keeps them through
// reloads, until their owner is done with them or logs out.
import cards_text from "#text/cards";
import { call_api } from "../net/api";
import { socket } from "../net/socket";
import { has_role, me, type Member } from "../shell/me";
import { load, save } from "../storage";
import { Store } from "../store";
import { confirm } from "../ui/confirm";
import type { Credentials } from "./card_link";

export interface Card extends Credentials {
  full_name: string | null;
  groups: string[];
}

interface Stack {
  /** The id of the player who made them. */
  owner: string;
  cards: Card[];
  /** Whether the print dialog has been opened since the last one came. */
  printed: boolean;
  /** Whether some are from an import, whose result the server keeps for a while. */
  imported: boolean;
}

const empty: Stack = { owner: "", cards: [], printed: false, imported: false };

export const card_stack = new Store(load("cards", empty, "sessionStorage"));

card_stack.changes.add((stack) => save("cards", stack, "sessionStorage"));
addEventListener("beforeunload", (event) => card_stack.value.cards.length > 0 && event.preventDefault());

const log_outs = new BroadcastChannel("log-outs");
log_outs.onmessage = ({ data }) => data === card_stack.value.owner && card_stack.set(empty);

/** The player is logging out, so their other tabs must not keep passwords for whoever sits down next. */
export function discard_cards_of_other_tabs(): void {
  log_outs.postMessage(socket.player.value?.id);
}

/** Another tab can change who is logged in, as by trying a card. The cards are then hidden until their owner is back. */
export function own_stack(): Stack {
  return card_stack.value.owner === socket.player.value?.id ? card_stack.value : empty;
}

export function card_of({ player, full_name, groups }: Member, password: string): Card {
  return { name: player.name, password, full_name, groups: groups.map(({ name }) => name) };
}

/** A card takes the place of an earlier one of the same name, whose password no longer works. */
export function add_cards(cards: Card[], { imported = false } = {}): void {
  if (cards.length === 0) return;
  const old = own_stack();
  const names = new Set(cards.map(({ name }) => name));
  card_stack.set({
    owner: socket.player.value?.id ?? "",
    cards: [...old.cards.filter(({ name }) => !names.has(name)), ...cards],
    printed: false,
    imported: imported || old.imported,
  });
}

/** Keeps a waiting card true when its account is renamed, or deleted if `to` is null. */
export function rename_card(from: string, to: string | null): void {
  const cards = card_stack.value.cards.flatMap((card) =>
    card.name !== from ? [card] : to === null ? [] : [{ ...card, name: to }],
  );
  card_stack.set({ ...card_stack.value, cards });
}

export function mark_printed(): void {
  card_stack.set({ ...card_stack.value, printed: true });
}

/**
 * Forgets the passwords, here and on the server. It asks first if they have not been printed, and the answer is whether
 * they are gone. Fails with a `Refusal`, and then keeps them.
 */
export async function discard_cards(): Promise<boolean> {
  const { cards, printed, imported } = own_stack();
  if (cards.length === 0) return true;
  const question = { title: cards_text.discard_title, help: cards_text.discard_help, yes: cards_text.discard_yes };
  if (!printed && !(await confirm(question))) return false;
  if (imported && has_role(me.value, "admin")) await call_api("DELETE /members/import");
  card_stack.set(empty);
  return true;
}
