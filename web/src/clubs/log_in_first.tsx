import type { JSX } from "preact";
import { WaysIn } from "../accounts/ways_in";
import { useTitle } from "../ui/title";
import "../accounts/account.css";

/** Stands in for a page that needs an account. The address stays, so the page follows the log-in. */
export function LogInFirst({ title, help }: { title: string; help: string }): JSX.Element {
  useTitle(title);
  return (
    <div class="page online-page account-page door">
      <header>
        <h1>{title}</h1>
        <p class="help">{help}</p>
      </header>
      <WaysIn />
    </div>
  );
}
