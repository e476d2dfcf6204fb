import type { JSX } from "preact";
import members_text from "#text/members";
import { call_api } from "../net/api";
import { useAnswer } from "../net/use_answer";
import type { Member } from "../shell/me";
import { isolated } from "../text/direction";
import { Form, Tick } from "../ui/form";
import { report } from "../ui/notice";
import { group_path } from "./paths";

/** The groups of one account, for an admin to change. */
export function MemberGroups({ member, refresh }: { member: Member; refresh: () => void }): JSX.Element {
  const player = member.player.id!;
  const all = useAnswer("GET /groups").value?.groups;
  const others = all?.filter(({ id }) => !member.groups.some((own) => own.id === id)) ?? [];
  const put = (id: string, leader: boolean) =>
    call_api("PUT /groups/{id}/members/{player}", { path: { id, player }, json: { leader } }).finally(refresh);
  const remove = (id: string) =>
    call_api("DELETE /groups/{id}/members/{player}", { path: { id, player } }).finally(refresh);

  return (
    <section class="card panel" aria-labelledby="groups">
      <h2 id="groups">{members_text.column_groups}</h2>
      {member.groups.length === 0 && <p class="help">{members_text.no_groups}</p>}
      <ul class="rows">
        {member.groups.map((group) => (
          <li key={group.id} class="entry">
            <a class="about" href={group_path(group)} dir="auto">
              {group.name}
            </a>
            <Tick
              label={members_text.leader}
              aria-label={members_text.leader_of({ group: isolated(group.name) })}
              checked={group.leader}
              onChange={(event) => void put(group.id, event.currentTarget.checked).catch(report)}
            />
            <button
              type="button"
              aria-label={members_text.remove_from({ group: isolated(group.name) })}
              onClick={() => void remove(group.id).catch(report)}
            >
              {members_text.remove}
            </button>
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <Form action={members_text.add_to_group} tone="plain" on_submit={(field) => put(field("group"), false)}>
          <label class="field">
            <span>{members_text.group}</span>
            <select name="group">
              {others.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </Form>
      )}
      {all?.length === 0 && <a href="/admin/groups">{members_text.make_group}</a>}
    </section>
  );
}
