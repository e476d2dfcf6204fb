import type { JSX } from "preact";
import shell_text from "#text/shell";
import { has_role, useMe } from "../shell/me";
import { address } from "../shell/router";
import { useStore } from "../store";

/** The main menu's link for one who leads a group. Organisers and admins have it among the staff's tabs. */
export function GroupsLink(): JSX.Element | null {
  const member = useMe();
  const here = useStore(address).pathname.startsWith("/groups");
  const led = member?.groups.filter(({ leader }) => leader) ?? [];
  if (led.length === 0 || has_role(member, "organiser")) return null;
  return (
    <a href={led.length === 1 ? `/groups/${led[0]?.id}` : "/groups"} aria-current={here ? "page" : undefined}>
      {shell_text.nav_groups}
    </a>
  );
}
