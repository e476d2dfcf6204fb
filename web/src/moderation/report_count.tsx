import type { JSX } from "preact";
import report_tools_text from "#text/report_tools";
import { useStore } from "../store";
import { open_reports } from "./open_reports";
import "./reporting.css";

/** The number of open reports, for the end of a link that leads to them. Nothing if there are none. */
export function ReportCount(): JSX.Element | null {
  const open = useStore(open_reports);
  if (open === 0) return null;
  const label = report_tools_text.open_reports({ open });
  return (
    <span class="report-count" role="img" aria-label={label} title={label}>
      {open}
    </span>
  );
}
