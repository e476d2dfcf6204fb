import type { JSX } from "preact";
import moderation_text from "#text/moderation";
import { address, navigate } from "../shell/router";
import { StaffFrame } from "../site/staff_frame";
import { useStore } from "../store";
import { open_reports } from "./open_reports";
import { ReportList } from "./report_list";
import "./moderation.css";

/** `/admin/reports`, and with `?status=closed` those that have been dealt with. */
export function ReportsPage(): JSX.Element {
  const status = useStore(address).searchParams.get("status") === "closed" ? "closed" : "open";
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
    <StaffFrame role="moderator" title={moderation_text.reports_title} actions={choice}>
      <ReportList key={status} status={status} />
    </StaffFrame>
  );
}
