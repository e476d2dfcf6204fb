import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import moderation_text from "#text/moderation";
import { call_api } from "../net/api";
import { socket } from "../net/socket";
import { useAnswer } from "../net/use_answer";
import { LoadFailure } from "../site/load_failure";
import { Listeners } from "../store";
import { notify, report as tell_failure } from "../ui/notice";
import { ReportCard, type Report } from "./report_card";
import { SanctionDialog } from "./sanction_dialog";
import { sanction_changes, SanctionButtons, type Sanction } from "./sanctions";

/** The queue, or the closed reports. It keeps itself up to date. */
export function ReportList({ status }: { status: Report["status"] }): JSX.Element {
  // The dialog is not the card's, so that it stays when another moderator closes the report.
  const [acting, set_acting] = useState<{ report: Report; kind: Sanction } | null>(null);
  const [changes] = useState(() => new Listeners());
  const list = useRef<HTMLElement>(null);

  useEffect(() => socket.events.add(({ type }) => type === "reports" && changes.tell()), [changes]);
  useEffect(() => sanction_changes.add(() => changes.tell()), [changes]);

  async function set_status({ id }: Report, to: Report["status"]): Promise<void> {
    await call_api("PUT /reports/{id}", { path: { id: String(id) }, json: { status: to } });
    // The button that has the focus is about to go.
    list.current?.focus({ preventScroll: true });
    changes.tell();
  }

  function card(report: Report): JSX.Element {
    const to = report.status === "open" ? "closed" : "open";
    const turn = () => set_status(report, to).then(() => notify(moderation_text[`now_${to}`]), tell_failure);
    return (
      <ReportCard key={report.id} report={report}>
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

  return (
    <section ref={list} class="stack reports" tabIndex={-1} aria-label={moderation_text[`list_${status}`]}>
      <ReportsFrom status={status} changes={changes} card={card} />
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

interface ReportsFromProps {
  status: Report["status"];
  cursor?: string;
  changes: Listeners;
  card: (report: Report) => JSX.Element;
}

/** One page of them, and then the next once it is asked for. Each starts where the one before it now ends. */
function ReportsFrom(props: ReportsFromProps): JSX.Element {
  const { status, cursor, changes, card } = props;
  const { value, error, refresh } = useAnswer("GET /reports", { query: { status, cursor } });
  const [more, set_more] = useState(false);
  useEffect(() => changes.add(refresh), [changes, refresh]);
  return (
    <>
      <LoadFailure error={error} retry={refresh} />
      {!cursor && value?.reports.length === 0 && <p class="card nothing">{moderation_text[`none_${status}`]}</p>}
      {value?.reports.map(card)}
      {value?.next &&
        (more ? (
          <ReportsFrom {...props} cursor={value.next} />
        ) : (
          <button type="button" onClick={() => set_more(true)}>
            {moderation_text.more}
          </button>
        ))}
    </>
  );
}
