import type { JSX } from "preact";
import page_text from "#text/tournament_page";
import { QrCode } from "../../game/qr_code";
import { call_api } from "../../net/api";
import { public_link } from "../../net/site";
import { copy_text } from "../../ui/clipboard";
import { confirm } from "../../ui/confirm";
import { goes_by_rounds, type Tournament } from "../model";
import { another_path, invitation_path, tournament_path } from "../paths";
import { Act } from "./act";

interface OrganisingProps {
  tournament: Tournament;
  refresh: () => Promise<void>;
}

/** The organiser's next step, and the link to pass on. */
export function Organising(props: OrganisingProps): JSX.Element {
  return (
    <section class="card panel organising" aria-labelledby="organising">
      <h2 id="organising">{page_text.organising}</h2>
      {props.tournament.status === "finished" ? <Afterwards {...props} /> : <Meanwhile {...props} />}
    </section>
  );
}

function Afterwards({ tournament: { id, may_reopen }, refresh }: OrganisingProps): JSX.Element {
  const reopen = () => call_api("DELETE /tournaments/{id}/finish", { path: { id } }).then(refresh);
  return (
    <div class="row">
      <a class="button" href={another_path(id)}>
        {page_text.make_another}
      </a>
      {may_reopen && <Act act={reopen}>{page_text.reopen}</Act>}
    </div>
  );
}

function Meanwhile({ tournament, refresh }: OrganisingProps): JSX.Element {
  const { id, system, status, stage, settings, held, may_run_out, entrant_count } = tournament;
  const code = settings.entry === "code" ? tournament.code : undefined;
  const link = public_link(code ? invitation_path(id, code) : tournament_path(id));

  async function finish(): Promise<void> {
    const help = page_text.finish_help({ system });
    if (!(await confirm({ title: page_text.finish_question, help, yes: page_text.finish }))) return;
    await call_api("POST /tournaments/{id}/finish", { path: { id } });
    await refresh();
  }

  return (
    <div class="online-form">
      {held && <p class="caution">{page_text.held}</p>}
      {may_run_out && entrant_count > 1 && <p class="caution">{page_text.may_run_out({ begun: status !== "open" })}</p>}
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
          {status === "open" ? page_text.go_start : page_text.go_run({ by_rounds: goes_by_rounds(settings) })}
        </a>
        <button type="button" onClick={() => void copy_text(link)}>
          {code ? page_text.copy_invitation : page_text.copy_link}
        </button>
        <QrCode link={link} label={page_text.qr_label} />
        {status === "running" && (system === "arena" || stage !== "round_in_play") && (
          <Act act={finish}>{page_text.finish}</Act>
        )}
      </div>
    </div>
  );
}
