// Offers an account the games and uploads of the guests that this browser has been.
import accounts_text from "#text/accounts";
import { call_api } from "../net/api";
import { is_refusal, type Belongings } from "../net/protocol";
import { socket } from "../net/socket";
import { Store } from "../store";
import { confirm } from "../ui/confirm";
import { notify } from "../ui/notice";
import { forget_guest, left_guests } from "./left_guests";
import { belongings_in_words, handover_offer } from "./wording";

export type Offer = Belongings & { guest_token: string };

/** What `refresh_offers` last found. */
export const offers = new Store<Offer[]>([]);

async function offer_for(guest_token: string): Promise<Offer[]> {
  try {
    const has = await call_api("POST /account/handover/preview", { json: { guest_token } });
    if (has.games + has.uploads > 0) return [{ ...has, guest_token }];
    if (has.unfinished_between === 0) forget_guest(guest_token);
  } catch (error) {
    // After any other failure, the guest is still there to be asked about.
    if (is_refusal(error, "not_found")) forget_guest(guest_token);
  }
  return [];
}

export async function refresh_offers(): Promise<void> {
  offers.set((await Promise.all(left_guests().map(offer_for))).flat());
}

/** Fails with a `Refusal`. */
export async function bring_along({ guest_token }: Offer): Promise<void> {
  try {
    const brought = await call_api("POST /account/handover", { json: { guest_token } });
    forget_guest(guest_token);
    notify(accounts_text.handover_brought({ belongings: belongings_in_words(brought) }));
    socket.resyncs.tell();
  } finally {
    await refresh_offers();
  }
}

/** Asks about the guest who has just logged in, if they had anything. Fails with a `Refusal`. */
export async function offer_to_bring(guest_token: string): Promise<void> {
  const [offer] = await offer_for(guest_token);
  if (!offer) return;
  const question = {
    title: accounts_text.handover_question,
    help: handover_offer(offer),
    yes: accounts_text.handover_bring,
    no: accounts_text.handover_not_now,
  };
  if (await confirm(question)) await bring_along(offer);
  else notify(accounts_text.handover_kept);
}
