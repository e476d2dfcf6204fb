import type { JSX } from "preact";
import { useState } from "preact/hooks";
import members_text from "#text/members";
import { call_api } from "../net/api";
import { useAnswer } from "../net/use_answer";
import { has_role, useMe, type Member, type Role } from "../shell/me";
import type { PageProps } from "../shell/page";
import { navigate } from "../shell/router";
import { StaffFrame } from "../site/staff_frame";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { confirm } from "../ui/confirm";
import { Form } from "../ui/form";
import { notify, report } from "../ui/notice";
import { profile_path } from "../ui/player_name";
import { add_cards, card_of, rename_card } from "./card_stack";
import { Cards } from "./cards";
import { DetailsForm } from "./details";
import { MemberGroups } from "./member_groups";
import { may_reset } from "./new_passwords";
import { RenameForm } from "./rename_form";
import { RoleSelect } from "./role_select";
import "./clubs.css";

/** `/admin/members/ID`: one account, for an admin. */
export function MemberPage({ params: [id = ""] }: PageProps): JSX.Element {
  const is_admin = has_role(useMe(), "admin");
  return is_admin ? <Found key={id} id={id} /> : <StaffFrame role="admin" title="" children={null} />;
}

function Found({ id }: { id: string }): JSX.Element | null {
  const { value: member, error, refresh } = useAnswer("GET /members/{id}", { path: { id } });
  if (!member && !error) return null;
  const actions = (
    <>
      <a class="button" href="/admin/members">
        {members_text.all}
      </a>
      {member && (
        <>
          <a class="button" href={profile_path(member.player.name)}>
            {members_text.profile}
          </a>
          <a class="button" href={`/admin/players/${member.player.id}`}>
            {members_text.moderate}
          </a>
        </>
      )}
    </>
  );
  return (
    <StaffFrame role="admin" title={member ? isolated(member.player.name) : members_text.title} actions={actions}>
      {member ? <Panels member={member} refresh={refresh} /> : <p class="card nothing">{explain(error)}</p>}
    </StaffFrame>
  );
}

interface PanelProps {
  member: Member;
  refresh: () => void;
}

function Panels({ member, refresh }: PanelProps): JSX.Element {
  const path = { id: member.player.id! };

  async function rename(name: string): Promise<void> {
    const { player } = await call_api("PUT /players/{id}/name", { path, json: { name } });
    rename_card(member.player.name, player.name);
    refresh();
  }

  return (
    <>
      <Cards />
      <div class="account-columns">
        <div class="stack">
          <section class="card panel" aria-labelledby="details">
            <h2 id="details">{members_text.details}</h2>
            <DetailsForm member={member} save={(json) => call_api("PUT /members/{id}", { path, json }).then(refresh)}>
              <p class="help">{members_text.details_help({ shown: member.show_full_name })}</p>
            </DetailsForm>
          </section>
          <MemberGroups member={member} refresh={refresh} />
        </div>
        <div class="stack">
          {member.player.kind !== "bot" && <RolePanel member={member} refresh={refresh} />}
          <section class="card panel" aria-labelledby="rename">
            <h2 id="rename">{members_text.rename}</h2>
            <RenameForm label={members_text.name} action={members_text.rename} name={member.player.name} save={rename}>
              <p class="help">{members_text.rename_help}</p>
            </RenameForm>
          </section>
          <AccessPanel member={member} />
        </div>
      </div>
    </>
  );
}

function RolePanel({ member, refresh }: PanelProps): JSX.Element {
  const [chosen, choose] = useState<Role>();
  const role = chosen ?? member.role;
  const own = useMe()?.player.id === member.player.id;

  async function save(): Promise<void> {
    const question = {
      title: members_text.step_down_title,
      help: members_text.step_down_help,
      yes: members_text.step_down_yes,
    };
    if (own && role !== "admin" && !(await confirm(question))) return;
    await call_api("PUT /members/{id}/role", { path: { id: member.player.id! }, json: { role } });
    notify(members_text.role_saved({ name: isolated(member.player.name), role }));
    refresh();
  }

  return (
    <section class="card panel" aria-labelledby="role">
      <h2 id="role">{members_text.rights}</h2>
      <Form action={members_text.role_save} tone="plain" on_submit={save}>
        <RoleSelect value={role} on_change={choose} />
        <p class="help">{members_text[`role_help_${role}`]}</p>
      </Form>
    </section>
  );
}

function AccessPanel({ member }: { member: Member }): JSX.Element {
  const { player } = member;
  const path = { id: player.id! };
  const name = isolated(player.name);
  const own = useMe()?.player.id === player.id;

  async function reset(): Promise<void> {
    if (!(await may_reset(player))) return;
    const { password } = await call_api("POST /members/{id}/password", { path });
    add_cards([card_of(member, password)]);
  }

  async function remove(): Promise<void> {
    const question = {
      title: members_text.delete_title({ name }),
      help: members_text.delete_help,
      yes: members_text.delete_yes,
    };
    if (!(await confirm(question))) return;
    await call_api("DELETE /members/{id}", { path });
    rename_card(player.name, null);
    notify(members_text.deleted({ name }));
    navigate("/admin/members", { replace: true });
  }

  return (
    <section class="card panel" aria-labelledby="access">
      <h2 id="access">{members_text.access}</h2>
      {/* A new password would log the admin out before they had seen it. */}
      {own ? (
        <a href="/account">{members_text.access_own}</a>
      ) : (
        <div class="row">
          <button type="button" onClick={() => void reset().catch(report)}>
            {members_text.reset}
          </button>
          <button type="button" class="danger" onClick={() => void remove().catch(report)}>
            {members_text.delete}
          </button>
        </div>
      )}
    </section>
  );
}
