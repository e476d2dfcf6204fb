import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import cards_text from "#text/cards";
import members_text from "#text/members";
import { useStore } from "../store";
import { confirm } from "../ui/confirm";
import { notify, report } from "../ui/notice";
import { Cards } from "./cards";
import { give_up_import, member_import, mend_import, recover_import } from "./member_import";
import { unseen_names } from "./unseen_passwords";

/** How far the admin's import has come, wherever it was started, and the cards that wait. */
export function ImportProgress(): JSX.Element {
  const job = useStore(member_import);
  const busy = job?.stage === "running" || job?.stage === "mending";
  useEffect(() => void recover_import(), []);
  useEffect(() => {
    if (!busy) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [busy]);

  return (
    <>
      {busy && (
        <section class="card panel job" aria-labelledby="importing">
          <h2 id="importing">
            {job.stage === "running" ? members_text.import_running(job) : cards_text.renew_progress(job)}
          </h2>
          <progress aria-labelledby="importing" value={job.done} max={job.total} />
          <p class="help">{members_text.import_running_help}</p>
        </section>
      )}
      {(job?.stage === "lost" || (job?.stage === "over" && unseen_names().length > 0)) && <CutShort />}
      <Cards growing={job?.stage === "mending"} />
    </>
  );
}

function CutShort(): JSX.Element {
  async function give_up(): Promise<void> {
    const question = { title: members_text.lost_question, help: cards_text.discard_help, yes: members_text.lost_leave };
    if (unseen_names().length === 0 || (await confirm(question))) give_up_import();
  }

  const mend = () => mend_import().then((cards) => notify(members_text.lost_mended({ cards })), report);
  return (
    <section class="card panel job online-form" aria-labelledby="cut-short">
      <h2 id="cut-short">{members_text.lost_title}</h2>
      <p role="alert">{members_text.lost_help}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => void mend()}>
          {members_text.lost_mend}
        </button>
        <button type="button" onClick={() => void give_up()}>
          {members_text.lost_leave}
        </button>
      </div>
    </section>
  );
}
