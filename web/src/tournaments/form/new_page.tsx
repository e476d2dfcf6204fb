import type { JSX } from "preact";
import { useState } from "preact/hooks";
import form_text from "#text/tournament_form";
import { call_api } from "../../net/api";
import { useAnswer } from "../../net/use_answer";
import { offered_variant } from "../../net/variants";
import { address, navigate } from "../../shell/router";
import { useStore } from "../../store";
import { useTitle } from "../../ui/title";
import { useUnsaved } from "../../ui/use_unsaved";
import { ForOrganisers } from "../frame";
import type { Settings } from "../model";
import { list_path, tournament_path } from "../paths";
import { changed, draft_of } from "./draft";
import { own_zone } from "./local_time";
import { preset_ids, presets, type PresetId } from "./presets";
import { SettingsForm } from "./settings_form";

/** What a preset leaves as the organiser has set it. */
const occasion = ["name", "description", "variant", "entry", "group", "starts_at", "round_times", "repeat"] as const;

/** `/tournaments/new?like=`, which names a tournament whose settings to begin from. */
export function NewTournamentPage(): JSX.Element {
  const like = useStore(address).searchParams.get("like");
  return <ForOrganisers>{like ? <Another key={like} id={like} /> : <NewTournament />}</ForOrganisers>;
}

function Another({ id }: { id: string }): JSX.Element | null {
  const { value, error } = useAnswer("GET /tournaments/{id}", { path: { id }, query: { rounds: "none", limit: 0 } });
  if (!value) return error ? <NewTournament /> : null;
  const undated = { starts_at: null, round_times: [], repeat: null, host: null, revision: undefined };
  const variant = offered_variant(value.variant).id;
  return <NewTournament model={changed({ ...draft_of(value.settings), ...undated }, { variant })} />;
}

function from_preset(id: PresetId): Settings {
  return { name: form_text[`preset_${id}`], variant: offered_variant().id, time_zone: own_zone(), ...presets[id] };
}

function NewTournament({ model }: { model?: Settings }): JSX.Element {
  useTitle(form_text.new_title);
  const [preset, set_preset] = useState<PresetId | null>(model ? null : "club_evening");
  const [draft, set_draft] = useState(() => model ?? from_preset("club_evening"));
  const [touched, set_touched] = useState<string[]>([]);
  useUnsaved(touched.length > 0);

  function change(part: Partial<Settings>): void {
    set_draft((old) => changed(old, part));
    set_touched((old) => [...new Set([...old, ...Object.keys(part)])]);
  }

  function choose(id: PresetId): void {
    const kept = occasion.filter((key) => touched.includes(key)).map((key) => [key, draft[key]] as const);
    set_preset(id);
    set_draft({ ...from_preset(id), ...Object.fromEntries(kept) });
  }

  async function make(json: Settings): Promise<void> {
    const { id } = await call_api("POST /tournaments", { json });
    scrollTo(0, 0);
    navigate(tournament_path(id), { replace: true });
  }

  return (
    <div class="page online-page staff-page new-tournament">
      <header>
        <h1>{form_text.new_title}</h1>
      </header>
      <div class="presets" role="group" aria-label={form_text.presets}>
        {preset_ids.map((id) => (
          <button key={id} type="button" aria-pressed={id === preset} onClick={() => choose(id)}>
            <strong>{form_text[`preset_${id}`]}</strong> <small>{form_text[`preset_help_${id}`]}</small>
          </button>
        ))}
      </div>
      <SettingsForm
        draft={draft}
        change={change}
        made={false}
        begun={false}
        field_size={0}
        action={form_text.make}
        on_submit={make}
        buttons={
          <a class="button" href={list_path}>
            {form_text.cancel}
          </a>
        }
      />
    </div>
  );
}
