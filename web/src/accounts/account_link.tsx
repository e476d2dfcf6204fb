import type { JSX } from "preact";
import play_text from "#text/play";
import { socket } from "../net/socket";
import { address } from "../shell/router";
import { useStore } from "../store";
import { PlayerName } from "../ui/player_name";
import { player_in_words } from "../ui/player_wording";

/** The last link of the main menu: who is logged in, or the way to log in. */
export function AccountLink(): JSX.Element {
  const player = useStore(socket.player);
  const account = player?.kind === "guest" ? null : player;
  return (
    <a
      class="account-link"
      href="/account"
      aria-current={useStore(address).pathname === "/account" ? "page" : undefined}
      title={account ? play_text.pairing_account_of({ name: player_in_words(account) }) : undefined}
    >
      {account ? <PlayerName player={account} plain /> : play_text.pairing_log_in}
    </a>
  );
}
