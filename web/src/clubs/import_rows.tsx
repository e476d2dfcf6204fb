import type { JSX } from "preact";
import { useState } from "preact/hooks";
import members_text from "#text/members";
import { isolated } from "../text/direction";
import { listed } from "../text/language";
import { word } from "../text/refusals";
import type { Report } from "./member_import";

type Row = Report["members"][number];

const first_rows = 100;

export function count_rows({ members }: Report): Record<Row["status"], number> {
  const counts = { new: 0, updated: 0, unchanged: 0, error: 0 };
  for (const { status } of members) counts[status]++;
  return counts;
}

/** Each bad row with its cause, and then the others as they were read. */
export function ImportRows({ report, only_faults }: { report: Report; only_faults?: boolean }): JSX.Element {
  const [all, show_all] = useState(false);
  const bad = report.members.filter(({ status }) => status === "error");
  const good = only_faults ? [] : report.members.filter(({ status }) => status !== "error");
  const cause = ({ error, key, args }: Row) => word({ message: error ?? "", key, args });
  return (
    <>
      {report.stopped && <p class="fault">{members_text.import_stopped({ cause: word(report.stopped) })}</p>}
      {bad.length > 0 && (
        <ul class="bad-rows" aria-label={members_text.bad_rows} tabIndex={0}>
          {bad.map((row) => (
            <li key={row.row}>
              <strong>
                {row.name
                  ? members_text.bad_named_row({ row: row.row, name: isolated(row.name) })
                  : members_text.bad_row({ row: row.row })}
              </strong>{" "}
              {cause(row)}
            </li>
          ))}
        </ul>
      )}
      {!only_faults && report.ignored.length > 0 && (
        <p>{members_text.ignored({ count: report.ignored.length, columns: listed(report.ignored.map(isolated)) })}</p>
      )}
      {good.length > 0 && (
        <div class="sheet" role="group" aria-label={members_text.good_rows} tabIndex={0}>
          <table>
            <thead>
              <tr>
                {(["row", "name", "change", "full_name", "groups", "federation_number", "rating"] as const).map(
                  (id) => (
                    <th key={id} scope="col">
                      {members_text[`column_${id}`]}
                    </th>
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {(all ? good : good.slice(0, first_rows)).map((row) => (
                <tr key={row.row}>
                  <td>{row.row}</td>
                  <td>{row.name}</td>
                  <td>{row.status !== "error" && members_text[`status_${row.status}`]}</td>
                  <td>{row.full_name}</td>
                  <td>{row.groups.join(", ")}</td>
                  <td>{row.federation_number}</td>
                  <td>{row.rating}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {!all && good.length > first_rows && (
        <div class="row">
          <button type="button" onClick={() => show_all(true)}>
            {members_text.all_rows({ rows: good.length })}
          </button>
        </div>
      )}
    </>
  );
}
