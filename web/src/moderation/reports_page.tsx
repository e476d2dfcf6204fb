import type { JSX } from "preact";
import moderation_text from "#text/moderation";
import { address, navigate } from "../shell/router";
import { StaffFrame } from "../site/staff_frame";
import { useStore } from "../store";
import { open_reports } from "./open_reports";
import { ReportList } from "./report_list";
import "./moderation.css";

/** `/admin/reports` is the queue. `?status=closed` has those that were dealt with, and `?player=` all about one. */
export function ReportsPage(): JSX.Element {
  const { searchParams } = useStore(address);
  const player = searchParams.get("player") || undefined;
  const status = player ? undefined : searchParams.get("status") === "closed" ? "closed" : "open";
  const title = player ? moderation_text.reports_about_title : moderation_text.reports_title;
  const open = useStore(open_reports);
  const choice = (
    <div class="segments report-status" role="group" aria-label={moderation_text.which_reports}>
      <button type="button" aria-pressed={status === "open"} onClick={() => navigate("/admin/reports")}>
        {moderation_text.open_reports({ open })}
      </button>
      <button type="button" aria-pressed={status === "closed"} onClick={() => navigate("/admin/reports?status=closed")}>
        {moderation_text.closed_reports}
      </button>
    </div>
  );
  return (
    <StaffFrame role="moderator" title={title} actions={choice}>
      <ReportList key={status ?? player} status={status} player={player} />
    </StaffFrame>
  );
}
