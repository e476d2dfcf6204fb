import type { JSX } from "preact";
import { useState } from "preact/hooks";
import form_text from "#text/tournament_form";
import { call_api } from "../../net/api";
import { has_role, useMe } from "../../shell/me";
import type { PageProps } from "../../shell/page";
import { navigate } from "../../shell/router";
import { isolated } from "../../text/direction";
import { confirm } from "../../ui/confirm";
import { notify, report } from "../../ui/notice";
import { useUnsaved } from "../../ui/use_unsaved";
import { TournamentFrame } from "../frame";
import { has_team_matches, type Settings, type Tournament } from "../model";
import { list_path, tournament_path } from "../paths";
import { useTournament } from "../use_tournament";
import { changed, draft_of } from "./draft";
import { SettingsForm } from "./settings_form";

export function EditTournamentPage({ params: [id = ""] }: PageProps): JSX.Element {
  const live = useTournament(id, { rounds: "none", limit: 200, always: true });
  return (
    <TournamentFrame live={live} title={form_text.edit_title} for_organisers>
      {(tournament) => (
        <div class="stack edit-tournament">
          <Edit key={id} tournament={tournament} refresh={live.refresh} />
          <Delete tournament={tournament} />
        </div>
      )}
    </TournamentFrame>
  );
}

function Edit({ tournament, refresh }: { tournament: Tournament; refresh: () => Promise<void> }): JSX.Element {
  const { id, settings, round, standings, entrant_count, host } = tournament;
  // Until the organiser changes something, the form follows what others save.
  const [edited, set_edited] = useState<Settings | null>(null);
  const [saving, set_saving] = useState(false);
  useUnsaved(edited !== null);
  const host_name = standings.find(({ player, account }) => player === host && account === settings.host)?.name;
  const saved = draft_of({ ...settings, host: host_name ?? settings.host });

  async function save(sent: Settings): Promise<void> {
    const json = { ...sent, host: settings.host };
    set_saving(true);
    try {
      await call_api("PUT /tournaments/{id}", { path: { id }, json });
    } catch (error) {
      set_saving(false);
      void refresh();
      throw error;
    }
    notify(form_text.saved);
    navigate(tournament_path(id));
  }

  return (
    <>
      {edited && !saving && edited.revision !== settings.revision && (
        <div class="caution row" role="alert">
          <span>{form_text.clash}</span>
          <button type="button" onClick={() => set_edited(null)}>
            {form_text.clash_theirs}
          </button>
          <button type="button" onClick={() => set_edited({ ...edited, revision: settings.revision })}>
            {form_text.clash_mine}
          </button>
        </div>
      )}
      <SettingsForm
        draft={edited ?? saved}
        change={(part) => set_edited((old) => changed(old ?? saved, part))}
        made
        begun={round > 0}
        field_size={has_team_matches(settings) ? standings.length : entrant_count}
        action={form_text.save}
        on_submit={save}
        buttons={
          <a class="button" href={tournament_path(id)}>
            {form_text.cancel}
          </a>
        }
      />
    </>
  );
}

function Delete({ tournament: { id, name, round, entrant_count } }: { tournament: Tournament }): JSX.Element {
  const may_delete = has_role(useMe(), round > 0 ? "admin" : "organiser");

  async function remove(): Promise<void> {
    const title = form_text.delete_question({ name: isolated(name) });
    const help = form_text.delete_warning({ entrants: entrant_count, played: round > 0 });
    if (!(await confirm({ title, help, yes: form_text.delete_yes }))) return;
    await call_api("DELETE /tournaments/{id}", { path: { id } });
    notify(form_text.deleted({ name: isolated(name) }));
    navigate(list_path, { replace: true });
  }

  return (
    <section class="card panel" aria-labelledby="delete">
      <h2 id="delete">{form_text.delete_title}</h2>
      {may_delete ? (
        <button type="button" class="danger" onClick={() => void remove().catch(report)}>
          {form_text.delete}
        </button>
      ) : (
        <p class="help">{form_text.delete_for_admins}</p>
      )}
    </section>
  );
}
