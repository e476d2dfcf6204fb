import type { JSX } from "preact";
import { account_text as words } from "../text/account";
import { useTitle } from "../ui/title";
import { WaysIn } from "./ways_in";
import "./account.css";

/** Stands in for every page on a server for members only. The address stays, so an invite link leads on after it. */
export function DoorPage(): JSX.Element {
  useTitle(words.door.title);
  return (
    <div class="page online-page account-page door">
      <header>
        <h1>{words.door.title}</h1>
        <p class="help">{words.door.help}</p>
      </header>
      <WaysIn />
    </div>
  );
}
