import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import groups_text from "#text/groups";
import { is_refusal } from "../net/protocol";
import { useAnswer } from "../net/use_answer";
import { has_role, me, on_changed, type Member } from "../shell/me";
import type { PageProps } from "../shell/page";
import { useStore } from "../store";
import { isolated } from "../text/direction";
import { explain } from "../text/refusals";
import { DeadEnd } from "../ui/dead_end";
import { Cards } from "./cards";
import { AddToGroup, GroupSettings, JoinCode } from "./group_panels";
import { in_order } from "./in_order";
import { LeaderFrame } from "./leader_frame";
import { LogInFirst } from "./log_in_first";
import { renewal, type Pupil } from "./new_passwords";
import { groups_path } from "./paths";
import { NewCards, RenewalProgress } from "./renewal_panels";
import { Roster } from "./roster";
import { Seating } from "./seating";
import "./clubs.css";

const fresh_ms = 3000;

const leaders_first = (a: Pupil, b: Pupil) => +b.leader - +a.leader || in_order(a.player.name, b.player.name);

/** `/groups/ID`: a group, for its leaders and for admins. */
export function GroupPage({ params: [id = ""] }: PageProps): JSX.Element | null {
  const member = useStore(me);
  if (member === undefined) return null;
  if (member === null) return <LogInFirst title={groups_text.title} help={groups_text.log_in_first} />;
  return <LedGroup key={id} id={id} asker={member} />;
}

function LedGroup({ id, asker }: { id: string; asker: Member }): JSX.Element | null {
  const { value, error, refresh } = useAnswer("GET /groups/{id}", { path: { id } });
  const group = value && { ...value, members: [...value.members].sort(leaders_first) };
  const { running } = useStore(renewal);
  const shut = is_refusal(error, "not_allowed") || is_refusal(error, "not_found");
  // `refresh` is new with each render, so the wait starts again with each answer.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || shut || refresh(), fresh_ms);
    return () => clearInterval(timer);
  }, [refresh, shut]);
  useEffect(() => on_changed("account", refresh), [refresh]);

  const back = (
    <a class="button" href={groups_path(asker)}>
      {groups_text.all}
    </a>
  );
  if (shut || (error && !group)) {
    return (
      <DeadEnd title={groups_text.shut_title} help={explain(error)}>
        {back}
      </DeadEnd>
    );
  }
  if (!group) return null;
  const is_admin = has_role(asker, "admin");
  return (
    <LeaderFrame title={isolated(group.name)} actions={back}>
      <RenewalProgress group={group} />
      <Cards growing={running} />
      <div class="club-columns group">
        <Seating group={group} refresh={refresh} />
        <Roster group={group} refresh={refresh} />
        <div class="stack">
          {is_admin && <AddToGroup group={group} refresh={refresh} />}
          <JoinCode group={group} refresh={refresh} />
          <NewCards group={group} />
          {has_role(asker, "organiser") && <GroupSettings group={group} refresh={refresh} may_delete={is_admin} />}
        </div>
      </div>
    </LeaderFrame>
  );
}
