import type { JSX } from "preact";
import page_text from "#text/tournament_page";
import { unsteered } from "../../text/direction";
import { Icon } from "../../ui/icon";
import { save_file } from "../../ui/save_file";
import type { Tournament } from "../model";
import { print_path } from "../paths";
import { Act } from "./act";

export function Downloads({ tournament }: { tournament: Tournament }): JSX.Element {
  const { id, name, status, settings } = tournament;
  const begun = status !== "open";
  const download = (kind: "csv" | "pdn" | "ics") => (
    <Act act={() => save_file(`${unsteered(name)}.${kind}`, `GET /tournaments/{id}.${kind}`, { path: { id } })}>
      <Icon name="download" />
      {page_text[`download_${kind}`]}
    </Act>
  );
  return (
    <section class="card panel downloads" aria-labelledby="downloads">
      <h2 id="downloads">{page_text.downloads}</h2>
      <div class="row">
        {download("csv")}
        {begun && download("pdn")}
        {settings.starts_at && download("ics")}
      </div>
      <p class="row">
        {(begun ? (["standings", "pairings", "sheets"] as const) : (["standings"] as const)).map((printout) => (
          <a key={printout} href={print_path(id, printout)}>
            {page_text[`print_${printout}`]}
          </a>
        ))}
      </p>
    </section>
  );
}
