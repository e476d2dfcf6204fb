import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import moderation_text from "#text/moderation";
import { usePages } from "../clubs/use_pages";
import { call_api } from "../net/api";
import { socket } from "../net/socket";
import { LoadFailure } from "../site/load_failure";
import { notify, report as tell_failure } from "../ui/notice";
import { ReportCard, type Report } from "./report_card";
import { SanctionDialog } from "./sanction_dialog";
import { sanction_changes, SanctionButtons, type Sanction } from "./sanctions";

/** The reports of one status, or all those about one player. It keeps itself up to date. */
export function ReportList({ status, player }: { status?: Report["status"]; player?: string }): JSX.Element {
  const { pages, error, more, refresh } = usePages(status ?? player ?? "", (cursor) =>
    call_api("GET /reports", { query: { status, player, cursor } }),
  );
  useEffect(() => socket.events.add(({ type }) => type === "reports" && refresh()), [refresh]);
  useEffect(() => sanction_changes.add(refresh), [refresh]);
  // The dialog is not the card's, so that it stays when another moderator closes the report.
  const [acting, set_acting] = useState<{ report: Report; kind: Sanction } | null>(null);
  const list = useRef<HTMLElement>(null);

  async function set_status({ id }: Report, to: Report["status"]): Promise<void> {
    await call_api("PUT /reports/{id}", { path: { id: String(id) }, json: { status: to } });
    // The button that has the focus is about to go.
    if (status) list.current?.focus({ preventScroll: true });
    refresh();
  }

  function card(report: Report): JSX.Element {
    const to = report.status === "open" ? "closed" : "open";
    const turn = () => set_status(report, to).then(() => notify(moderation_text[`now_${to}`]), tell_failure);
    return (
      <ReportCard key={report.id} report={report} with_others={!player}>
        {report.player && report.sanctions && (
          <SanctionButtons
            player={report.player}
            sanctions={report.sanctions}
            on_choose={(kind) => set_acting({ report, kind })}
          />
        )}
        <button type="button" class={to === "closed" ? "primary" : undefined} onClick={() => void turn()}>
          {moderation_text[`make_${to}`]}
        </button>
      </ReportCard>
    );
  }

  const reports = pages?.flatMap((page) => page.reports);
  const which = status ?? "about";
  return (
    <section ref={list} class="stack reports" tabIndex={-1} aria-label={moderation_text[`list_${which}`]}>
      <LoadFailure error={error} retry={refresh} />
      {reports?.length === 0 && !more && <p class="card nothing">{moderation_text[`none_${which}`]}</p>}
      {reports?.map(card)}
      {more && (
        <button type="button" onClick={more}>
          {moderation_text.more}
        </button>
      )}
      {acting?.report.player && (
        <SanctionDialog
          player={acting.report.player}
          kind={acting.kind}
          close_report={acting.report.status === "open" ? () => set_status(acting.report, "closed") : undefined}
          on_close={() => set_acting(null)}
        />
      )}
    </section>
  );
}
