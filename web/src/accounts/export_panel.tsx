import type { JSX } from "preact";
import accounts_text from "#text/accounts";
import { Icon } from "../ui/icon";
import { report } from "../ui/notice";
import { export_games } from "./session";

export function ExportPanel(): JSX.Element {
  return (
    <section class="card panel" aria-labelledby="export">
      <h2 id="export">{accounts_text.games}</h2>
      <p class="help">{accounts_text.games_help}</p>
      <button type="button" onClick={() => void export_games().catch(report)}>
        <Icon name="download" />
        {accounts_text.export}
      </button>
    </section>
  );
}
