import type { JSX } from "preact";
import accounts_text from "#text/accounts";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { useTitle } from "../ui/title";
import { GuestPanels } from "./guest_panels";
import { MemberPanels } from "./member_panels";
import "./account.css";

/** `/account`: the ways in for a guest, and the settings of an account. */
export function AccountPage(): JSX.Element | null {
  useTitle(accounts_text.title);
  const player = useStore(socket.player);
  if (!player) return null;
  return (
    <div class="page online-page account-page">
      {player.kind === "guest" ? <GuestPanels guest={player} /> : <MemberPanels key={player.id} member={player} />}
    </div>
  );
}
