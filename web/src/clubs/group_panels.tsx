import type { JSX } from "preact";
import { useState } from "preact/hooks";
import groups_text from "#text/groups";
import members_text from "#text/members";
import { QrCode } from "../game/qr_code";
import { call_api } from "../net/api";
import { public_link } from "../net/site";
import { useAnswer } from "../net/use_answer";
import { navigate } from "../shell/router";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { copy_text } from "../ui/clipboard";
import { confirm } from "../ui/confirm";
import { Field } from "../ui/form";
import { notify, report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import type { Group } from "./new_passwords";
import { RenameForm } from "./rename_form";
import { useSettled } from "../ui/use_settled";

interface PanelProps {
  group: Group;
  refresh: () => void;
}

const most_suggestions = 6;

export function JoinCode({ group: { id, code }, refresh }: PanelProps): JSX.Element {
  const link = public_link(`/join#code=${encodeURIComponent(code ?? "")}`);

  async function change(wanted: boolean): Promise<void> {
    const question = {
      title: wanted ? groups_text.code_replace_title : groups_text.code_remove_title,
      help: groups_text.code_warning,
      yes: wanted ? groups_text.code_replace : groups_text.code_remove,
    };
    if (code && !(await confirm(question))) return;
    await call_api("PUT /groups/{id}", { path: { id }, json: { code: wanted } });
    refresh();
  }

  return (
    <section class="card panel" aria-labelledby="join-code">
      <h2 id="join-code">{groups_text.code_title}</h2>
      <div class="online-form">
        <p class="help">{groups_text.code_help}</p>
        {code && (
          <>
            <p class="join-code">{code}</p>
            <Field label={groups_text.code_link} readOnly value={link} onFocus={(e) => e.currentTarget.select()} />
            <button type="button" onClick={() => void copy_text(link)}>
              {groups_text.code_copy}
            </button>
            <QrCode link={link} label={groups_text.code_qr} />
          </>
        )}
        <div class="row">
          <button type="button" onClick={() => void change(true).catch(report)}>
            {code ? groups_text.code_replace : groups_text.code_make}
          </button>
          {code && (
            <button type="button" onClick={() => void change(false).catch(report)}>
              {groups_text.code_remove}
            </button>
          )}
        </div>
      </div>
    </section>
  );
}

export function AddToGroup(props: PanelProps): JSX.Element {
  const [typed, set_typed] = useState("");
  const name = useSettled(typed.trim());
  return (
    <section class="card panel" aria-labelledby="add-to-group">
      <h2 id="add-to-group">{groups_text.add_title}</h2>
      <Field
        label={members_text.search}
        type="search"
        required={false}
        value={typed}
        onInput={(event) => set_typed(event.currentTarget.value)}
      />
      {name && <Candidates {...props} name={name} />}
    </section>
  );
}

function Candidates({ group, refresh, name }: PanelProps & { name: string }): JSX.Element {
  const { value, error } = useAnswer("GET /members", { query: { name } });
  const found = value?.members.filter(({ player }) => !group.members.some((each) => each.player.id === player.id));

  async function add(player: string, leader: boolean): Promise<void> {
    await call_api("PUT /groups/{id}/members/{player}", { path: { id: group.id, player }, json: { leader } });
    refresh();
  }

  return (
    <>
      {error !== undefined && <p class="fault">{explain(error)}</p>}
      <ul class="rows">
        {found?.slice(0, most_suggestions).map(({ player, full_name }) => (
          <li key={player.id} class="entry">
            <span class="about">
              <PlayerName player={player} plain />
              <small>{full_name}</small>
            </span>
            {(["member", "leader"] as const).map((part) => (
              <button
                key={part}
                type="button"
                aria-label={groups_text[`add_${part}_named`]({ name: isolated(player.name) })}
                onClick={() => void add(player.id!, part === "leader").catch(report)}
              >
                {groups_text[`add_${part}`]}
              </button>
            ))}
          </li>
        ))}
      </ul>
      {found?.length === 0 && <p class="muted">{groups_text.add_nobody}</p>}
      {found && found.length > most_suggestions && <p class="muted">{groups_text.add_more}</p>}
    </>
  );
}

export function GroupSettings({ group, refresh, may_delete }: PanelProps & { may_delete: boolean }): JSX.Element {
  const path = { id: group.id };
  const name = isolated(group.name);
  const rename = (to: string) => call_api("PUT /groups/{id}", { path, json: { name: to } }).then(refresh);

  async function remove(): Promise<void> {
    const question = {
      title: groups_text.delete_title({ name }),
      help: groups_text.delete_help,
      yes: groups_text.delete,
    };
    if (!(await confirm(question))) return;
    await call_api("DELETE /groups/{id}", { path });
    notify(groups_text.deleted({ name }));
    navigate("/admin/groups", { replace: true });
  }

  return (
    <section class="card panel" aria-labelledby="group-settings">
      <h2 id="group-settings">{groups_text.settings}</h2>
      <RenameForm label={groups_text.name} action={members_text.rename} name={group.name} save={rename} />
      {may_delete && (
        <p>
          <button type="button" class="danger" onClick={() => void remove().catch(report)}>
            {groups_text.delete}
          </button>
        </p>
      )}
    </section>
  );
}
