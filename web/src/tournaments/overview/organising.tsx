import type { JSX } from "preact";
import page_text from "#text/tournament_page";
import { QrCode } from "../../game/qr_code";
import { public_link } from "../../net/site";
import { copy_text } from "../../ui/clipboard";
import type { Tournament } from "../model";
import { join_path, tournament_path } from "../paths";

/** The organiser's next step, and the link to pass on. */
export function Organising({ tournament }: { tournament: Tournament }): JSX.Element | null {
  const { id, status, settings, held, may_run_out, entrant_count } = tournament;
  if (status === "finished") return null;
  const code = settings.entry === "code" ? tournament.code : undefined;
  // A team is chosen on the tournament's own page.
  const with_code = (text: string) =>
    settings.team_boards ? `${tournament_path(id)}?${new URLSearchParams({ code: text })}` : join_path(text);
  const link = public_link(code ? with_code(code) : tournament_path(id));
  return (
    <section class="card panel organising" aria-labelledby="organising">
      <h2 id="organising">{page_text.organising}</h2>
      <div class="online-form">
        {held && <p class="caution">{page_text.held}</p>}
        {may_run_out && entrant_count > 1 && (
          <p class="caution">{page_text.may_run_out({ begun: status !== "open" })}</p>
        )}
        {code && (
          <p>
            {page_text.code}: <strong class="code">{code}</strong>
          </p>
        )}
        <div class="row">
          <a class={entrant_count < 2 ? "button primary" : "button"} href={tournament_path(id, "entrants")}>
            {settings.team_boards ? page_text.add_teams : page_text.add_players}
          </a>
          <a class={entrant_count < 2 ? "button" : "button primary"} href={tournament_path(id, "arbiter")}>
            {status === "open" ? page_text.go_start : page_text.go_run}
          </a>
          <button type="button" onClick={() => void copy_text(link)}>
            {code ? page_text.copy_invitation : page_text.copy_link}
          </button>
          <QrCode link={link} label={page_text.qr_label} />
        </div>
      </div>
    </section>
  );
}
