// The club's part of the account page.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import membership_text from "#text/membership";
import { call_api } from "../net/api";
import { refresh_me, useMe, type Member } from "../shell/me";
import { isolated } from "../text/direction";
import { confirm } from "../ui/confirm";
import { Field, Form, Tick } from "../ui/form";
import { notify, report } from "../ui/notice";
import { details_of, DetailsForm, typed_of, type Details } from "./details";
import { join_group, join_question, look_up_code } from "./joining";
import { group_path } from "./paths";
import "./clubs.css";

export function ClubPanels(): JSX.Element | null {
  const member = useMe();
  return (
    member && (
      <>
        <OwnDetails member={member} />
        <OwnGroups member={member} />
      </>
    )
  );
}

function OwnDetails({ member }: { member: Member }): JSX.Element {
  const stored = typed_of(member);
  const save = (details: Details, show_full_name = member.show_full_name) =>
    call_api("PUT /account", { json: { ...details, show_full_name } }).then(refresh_me);
  const [ticked, tick] = useState<boolean>();

  async function show(wanted: boolean): Promise<void> {
    tick(wanted);
    await save(details_of(stored), wanted).finally(() => tick(undefined));
    notify(wanted ? membership_text.shown_to_all : membership_text.shown_to_club);
  }

  const visibility = (
    <>
      <Tick
        label={membership_text.show_full_name}
        checked={ticked ?? member.show_full_name}
        onChange={(event) => void show(event.currentTarget.checked).catch(report)}
      />
      <p class="help">{membership_text.club_help}</p>
    </>
  );
  return (
    <section class="card panel" aria-labelledby="own-details">
      <h2 id="own-details">{membership_text.details}</h2>
      {member.enrolled ? (
        <div class="online-form">
          <dl class="details">
            {(["full_name", "federation_number", "rating"] as const).map((field) => (
              <div key={field}>
                <dt>{membership_text[field]}</dt>
                <dd>
                  <bdi>{stored[field] || membership_text.not_given}</bdi>
                </dd>
              </div>
            ))}
          </dl>
          <p class="help">{membership_text.enrolled}</p>
          {visibility}
        </div>
      ) : (
        <DetailsForm member={member} save={save}>
          {visibility}
        </DetailsForm>
      )}
    </section>
  );
}

function OwnGroups({ member }: { member: Member }): JSX.Element {
  const [code, set_code] = useState("");

  async function join(): Promise<void> {
    if (!(await confirm(join_question(await look_up_code(code.trim()))))) return;
    await join_group(code.trim());
    set_code("");
  }

  async function leave({ id, name }: Member["groups"][number]): Promise<void> {
    const question = {
      title: membership_text.leave_question({ group: isolated(name) }),
      help: membership_text.leave_help,
      yes: membership_text.leave,
    };
    if (!(await confirm(question))) return;
    await call_api("DELETE /groups/{id}/members/{player}", { path: { id, player: member.player.id! } });
    await refresh_me();
  }

  return (
    <section class="card panel" aria-labelledby="own-groups">
      <h2 id="own-groups">{membership_text.groups}</h2>
      <p class="help">{membership_text.groups_help}</p>
      <ul class="rows">
        {member.groups.map((group) => (
          <li key={group.id} class="entry">
            <span class="about">
              {group.leader ? <a href={group_path(group)}>{group.name}</a> : group.name}
              {group.leader && <small>{membership_text.you_lead}</small>}
            </span>
            <button
              type="button"
              aria-label={membership_text.leave_named({ group: isolated(group.name) })}
              onClick={() => void leave(group).catch(report)}
            >
              {membership_text.leave}
            </button>
          </li>
        ))}
      </ul>
      <Form action={membership_text.join_title} tone="plain" on_submit={join}>
        <Field
          label={membership_text.code}
          autocomplete="off"
          value={code}
          onInput={(event) => set_code(event.currentTarget.value)}
        />
      </Form>
    </section>
  );
}
