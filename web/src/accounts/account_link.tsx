import type { JSX } from "preact";
import { socket } from "../net/socket";
import { address } from "../shell/router";
import { useStore } from "../store";
import { pairing_text } from "../text/online";
import { player_text } from "../text/terms";
import { PlayerName } from "../ui/player_name";

/** The last link of the main menu: who is logged in, or the way to log in. */
export function AccountLink(): JSX.Element {
  const player = useStore(socket.player);
  const account = player?.kind === "guest" ? null : player;
  return (
    <a
      class="account-link"
      href="/account"
      aria-current={useStore(address).pathname === "/account" ? "page" : undefined}
      title={account ? pairing_text.account_of(player_text.named(account)) : undefined}
    >
      {account ? <PlayerName player={account} plain /> : pairing_text.log_in}
    </a>
  );
}
