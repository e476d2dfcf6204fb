import type { JSX } from "preact";
import accounts_text from "#text/accounts";
import { site } from "../net/site";
import { Note } from "../site/bulletin";
import { useStore } from "../store";
import { useTitle } from "../ui/title";
import { WaysIn } from "./ways_in";
import "./account.css";

/** Stands in for every page on a server for members only. The address stays, so an invite link leads on after it. */
export function DoorPage(): JSX.Element {
  useTitle(accounts_text.door_title);
  const { welcome } = useStore(site);
  return (
    <div class="page online-page account-page door">
      <header>
        <h1>{accounts_text.door_title}</h1>
        <p class="help">{accounts_text.door_help}</p>
      </header>
      {welcome && <Note kind="welcome" text={welcome} />}
      <WaysIn />
    </div>
  );
}
