import type { ComponentChildren, JSX } from "preact";
import staff_text from "#text/staff";
import { WaysIn } from "../accounts/ways_in";
import { ReportCount } from "../moderation/report_count";
import { has_role, me, type Role } from "../shell/me";
import { address } from "../shell/router";
import { useStore } from "../store";
import { DeadEnd } from "../ui/dead_end";
import { useTitle } from "../ui/title";
import "../accounts/account.css";
import "./staff_frame.css";

type StaffRole = Exclude<Role, "member">;

const tabs: { href: string; label: string; role: StaffRole }[] = [
  { href: "/admin", label: staff_text.tab_site, role: "admin" },
  { href: "/admin/members", label: staff_text.tab_members, role: "admin" },
  { href: "/admin/groups", label: staff_text.tab_groups, role: "organiser" },
  { href: "/admin/reports", label: staff_text.tab_reports, role: "moderator" },
  { href: "/admin/log", label: staff_text.tab_log, role: "admin" },
  { href: "/admin/health", label: staff_text.tab_health, role: "admin" },
];

interface StaffFrameProps {
  role: StaffRole;
  /** The page's heading, and the name of the browser's tab. */
  title: string;
  /** Buttons or links beside the heading. */
  actions?: ComponentChildren;
  /** Rendered only for those who have the role, so a child may call the role's routes as soon as it is there. */
  children: ComponentChildren;
}

/** The frame of every page under `/admin`. It tells whoever lacks the role so, and offers a guest the log-in form. */
export function StaffFrame(props: StaffFrameProps): JSX.Element | null {
  const member = useStore(me);
  const { role } = props;
  if (member === undefined) return null;
  if (member === null) return <LogIn role={role} />;
  const own_tabs = tabs.filter((tab) => has_role(member, tab.role));
  if (has_role(member, role)) return <Tabbed {...props} own_tabs={own_tabs} />;
  return (
    <DeadEnd title={staff_text[`for_${role}`]} help={staff_text.lacks_role({ role: member.role })}>
      {own_tabs.map(({ href, label }) => (
        <a key={href} class="button" href={href}>
          {label}
        </a>
      ))}
    </DeadEnd>
  );
}

function Tabbed({ title, actions, children, own_tabs }: StaffFrameProps & { own_tabs: typeof tabs }): JSX.Element {
  useTitle(title);
  const path = useStore(address).pathname.replace(/\/$/, "");
  const is_current = (href: string) => path === href || (href !== "/admin" && path.startsWith(`${href}/`));
  return (
    <div class="page online-page staff-page">
      {own_tabs.length > 1 && (
        <nav class="staff-tabs" aria-label={staff_text.tabs}>
          {own_tabs.map(({ href, label }) => (
            <a key={href} href={href} aria-current={is_current(href) ? "page" : undefined}>
              {label}
              {href === "/admin/reports" && <ReportCount />}
            </a>
          ))}
        </nav>
      )}
      <header>
        <h1>{title}</h1>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

function LogIn({ role }: { role: StaffRole }): JSX.Element {
  useTitle(staff_text[`for_${role}`]);
  return (
    <div class="page online-page account-page door">
      <header>
        <h1>{staff_text[`for_${role}`]}</h1>
        <p class="help">{staff_text.log_in_first}</p>
      </header>
      <WaysIn />
    </div>
  );
}
