import type { JSX } from "preact";
import members_text from "#text/members";
import { call_api, fetch_api } from "../net/api";
import { useAnswer } from "../net/use_answer";
import type { Member } from "../shell/me";
import { address, navigate } from "../shell/router";
import { StaffFrame } from "../site/staff_frame";
import { useStore } from "../store";
import { explain } from "../text/refusals";
import { Field } from "../ui/form";
import { Icon } from "../ui/icon";
import { report } from "../ui/notice";
import { PlayerName } from "../ui/player_name";
import { save_blob } from "../ui/save_file";
import { AddMember } from "./add_member";
import { ImportProgress } from "./import_progress";
import { member_import } from "./member_import";
import { member_path } from "./paths";
import { roles, RoleSelect } from "./role_select";
import { usePages } from "./use_pages";
import { useSettled } from "../ui/use_settled";
import "./clubs.css";

/** Without a byte order mark, Excel reads UTF-8 as the computer's own code page. */
async function export_members(): Promise<void> {
  const text = await (await fetch_api("GET /members.csv")).text();
  save_blob("members.csv", new Blob(["\ufeff", text], { type: "text/csv" }));
}

/** `/admin/members?name=&group=&role=`. */
export function MembersPage(): JSX.Element {
  const actions = (
    <>
      <a class="button primary" href="/admin/members/import">
        {members_text.import}
      </a>
      <button type="button" onClick={() => void export_members().catch(report)}>
        <Icon name="download" />
        {members_text.export}
      </button>
      <button type="button" class="to-add-member" onClick={() => document.getElementById("new-name")?.focus()}>
        {members_text.add_title}
      </button>
    </>
  );
  return (
    <StaffFrame role="admin" title={members_text.title} actions={actions}>
      <Members />
    </StaffFrame>
  );
}

function Members(): JSX.Element {
  const { searchParams: asked } = useStore(address);
  const name = asked.get("name") ?? "";
  const group = asked.get("group") ?? "";
  const role = roles.find((each) => each === asked.get("role")) ?? "";
  const query = { name: useSettled(name.trim()), group, role } as const;
  const imported = useStore(member_import)?.stage === "over";
  const { pages, error, more, refresh } = usePages(JSON.stringify([query, imported]), (cursor) =>
    call_api("GET /members", { query: { ...query, cursor } }),
  );
  const groups = useAnswer("GET /groups").value?.groups ?? [];

  function filter(change: Record<string, string>): void {
    const fields = Object.entries({ name, group, role, ...change }).filter(([, value]) => value);
    navigate(`/admin/members${fields.length ? "?" : ""}${new URLSearchParams(fields)}`, { replace: true });
  }

  return (
    <>
      <ImportProgress />
      <div class="club-columns">
        <section class="card panel online-form" aria-label={members_text.title}>
          <div class="side-by-side" role="search">
            <Field
              label={members_text.search}
              type="search"
              required={false}
              value={name}
              onInput={(event) => filter({ name: event.currentTarget.value })}
            />
            <label class="field">
              <span>{members_text.group}</span>
              <select name="group" value={group} onChange={(event) => filter({ group: event.currentTarget.value })}>
                <option value="">{members_text.any}</option>
                {groups.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <RoleSelect value={role} none={members_text.any} on_change={(role) => filter({ role })} />
          </div>
          <p class={error ? "fault" : "help"} role="status">
            {error ? explain(error) : pages?.[0] && members_text.found({ accounts: pages[0].total })}
          </p>
          <ul class="rows">
            {pages?.flatMap(({ members }) => members.map((each) => <Entry key={each.player.id} member={each} />))}
          </ul>
          {more && (
            <button type="button" onClick={more}>
              {members_text.more}
            </button>
          )}
        </section>
        <AddMember on_added={refresh} />
      </div>
    </>
  );
}

function Entry({ member }: { member: Member }): JSX.Element {
  const { player, role, full_name, groups, online } = member;
  return (
    <li>
      <a class="entry" href={member_path(player)}>
        <span class="about">
          <PlayerName player={player} plain /> <bdi>{full_name}</bdi>
          <small>{groups.map(({ name }) => name).join(" · ")}</small>
        </span>
        {online && <small>{members_text.online}</small>}
        {role !== "member" && <span class="tag">{members_text[`role_${role}`]}</span>}
      </a>
    </li>
  );
}
