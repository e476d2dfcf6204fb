import type { ComponentChildren, JSX } from "preact";
import { useTitle } from "../ui/title";
import "../site/staff_frame.css";

interface LeaderFrameProps {
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of a page that a group's leader uses, who may have no role and so no staff tabs. */
export function LeaderFrame({ title, actions, children }: LeaderFrameProps): JSX.Element {
  useTitle(title);
  return (
    <div class="page online-page staff-page">
      <header>
        <h1>{title}</h1>
        {actions && <div class="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
