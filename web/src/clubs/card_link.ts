// The link in a log-in card's QR code. Its secrets are in the fragment, which a browser sends to no server.
import { public_link } from "../net/site";
import { navigate } from "../shell/router";
import { Store } from "../store";

export interface Credentials {
  name: string;
  password: string;
}

const card_path = "/card";

/** Those of the card that has just been scanned, until they have been used. */
export const scanned = new Store<Credentials | null>(null);

export function card_link({ name, password }: Credentials): string {
  return public_link(`${card_path}#${new URLSearchParams({ name, password })}`);
}

/** Takes a card out of the address and the tab's history. Call it before the router starts, so that it goes first. */
export function follow_cards(): void {
  function take(): void {
    if (location.pathname !== card_path || !location.hash) return;
    const fields = new URLSearchParams(location.hash.slice(1));
    navigate(card_path + location.search, { replace: true });
    const [name, password] = [fields.get("name"), fields.get("password")];
    scanned.set(name && password ? { name, password } : null);
  }
  take();
  addEventListener("popstate", take);
}
