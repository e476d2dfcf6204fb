import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import members_text from "#text/members";
import { useStore } from "../store";
import { member_import, recover_import } from "./member_import";

/** How far the admin's import has come, wherever it was started. */
export function ImportProgress(): JSX.Element | null {
  const job = useStore(member_import);
  const running = job?.stage === "running";
  useEffect(() => void recover_import(), []);
  useEffect(() => {
    if (!running) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [running]);

  if (job?.stage === "lost") {
    return (
      <p class="card panel fault" role="alert">
        {members_text.import_lost}
      </p>
    );
  }
  if (job?.stage !== "running") return null;
  return (
    <section class="card panel job" aria-labelledby="importing">
      <h2 id="importing">{members_text.import_running({ done: job.done, total: job.total })}</h2>
      <progress aria-labelledby="importing" value={job.done} max={job.total} />
      <p class="help">{members_text.import_running_help}</p>
    </section>
  );
}
