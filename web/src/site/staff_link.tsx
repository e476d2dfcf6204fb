import type { JSX } from "preact";
import shell_text from "#text/shell";
import { ReportCount } from "../moderation/report_count";
import { useMe } from "../shell/me";
import { address } from "../shell/router";
import { useStore } from "../store";

const homes = { admin: "/admin", organiser: "/admin/groups", moderator: "/admin/reports" };

/** The main menu's link to the first page of the player's role, if they have one. */
export function StaffLink(): JSX.Element | null {
  const role = useMe()?.role ?? "member";
  const here = /^\/admin(\/|$)/.test(useStore(address).pathname);
  if (role === "member") return null;
  return (
    <a href={homes[role]} aria-current={here ? "true" : undefined}>
      {shell_text[`nav_${role}`]}
      <ReportCount />
    </a>
  );
}
