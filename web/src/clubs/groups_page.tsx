import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import groups_text from "#text/groups";
import { call_api } from "../net/api";
import { useAnswer } from "../net/use_answer";
import { has_role, me, on_changed, useMe } from "../shell/me";
import { address, navigate } from "../shell/router";
import { StaffFrame } from "../site/staff_frame";
import { useStore } from "../store";
import { explain } from "../text/refusals";
import { Field, Form } from "../ui/form";
import { useUnsaved } from "../ui/use_unsaved";
import { Cards } from "./cards";
import { in_order } from "./in_order";
import { LeaderFrame } from "./leader_frame";
import { LogInFirst } from "./log_in_first";
import { group_path } from "./paths";
import { SeatTwo } from "./seat_two";
import "./clubs.css";

/** `/groups` for a leader, and `/admin/groups` among the staff's tabs. */
export function GroupsPage(): JSX.Element | null {
  const member = useStore(me);
  if (useStore(address).pathname.startsWith("/admin/") || has_role(member, "organiser")) {
    return (
      <StaffFrame role="organiser" title={groups_text.title}>
        <Cards />
        <div class="club-columns">
          <div class="stack">
            <GroupList />
            <NewGroup />
          </div>
          <SeatTwo />
        </div>
      </StaffFrame>
    );
  }
  if (member === undefined) return null;
  if (member === null) return <LogInFirst title={groups_text.title} help={groups_text.log_in_first} />;
  return (
    <LeaderFrame title={groups_text.title}>
      <Cards />
      <GroupList />
    </LeaderFrame>
  );
}

function GroupList(): JSX.Element {
  const { value, error, refresh } = useAnswer("GET /groups");
  const may_make = has_role(useMe(), "organiser");
  useEffect(() => on_changed("account", refresh), [refresh]);
  const groups = value?.groups.filter(({ leads }) => leads).sort((a, b) => in_order(a.name, b.name));
  return (
    <section class="card panel" aria-label={groups_text.title}>
      {error !== undefined && !value && <p class="nothing">{explain(error)}</p>}
      {groups?.length === 0 && <p class="nothing">{may_make ? groups_text.none_yet : groups_text.none_led}</p>}
      <ul class="rows">
        {groups?.map((group) => (
          <li key={group.id}>
            <a class="entry" href={group_path(group)}>
              <strong class="about">{group.name}</strong> <small>{groups_text.size({ members: group.size })}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

function NewGroup(): JSX.Element {
  const [name, set_name] = useState("");
  useUnsaved(name !== "");
  const make = async () => navigate(group_path(await call_api("POST /groups", { json: { name: name.trim() } })));
  return (
    <section class="card panel" aria-labelledby="new-group">
      <h2 id="new-group">{groups_text.new_title}</h2>
      <Form action={groups_text.new_make} tone="plain" on_submit={make}>
        <Field
          label={groups_text.name}
          autocomplete="off"
          value={name}
          onInput={(event) => set_name(event.currentTarget.value)}
        />
      </Form>
    </section>
  );
}
