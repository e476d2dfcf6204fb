import type { JSX } from "preact";
import arbiter_text from "#text/arbiter";
import { explain } from "../../text/refusals";
import type { Desk } from "./desk";
import type { Held, ResultQueue } from "./result_queue";
import { line_title, state_text, verdict_text } from "./verdicts";

/** Asks about the oldest result that was not saved. It takes no focus, so that typing can go on. */
export function HeldResults({ desk, queue }: { desk: Desk; queue: ResultQueue }): JSX.Element {
  const [first, ...others] = queue.state.value.held;
  return (
    <div class="held-results" role="alert">
      {first && (
        <div class="card" key={`${first.line.key}/${first.cause}`}>
          <p>
            <strong>{line_title(desk, first.line)}</strong>
            {question(desk, first)}
            {others.length > 0 && <small class="muted">{arbiter_text.held_more({ count: others.length })}</small>}
          </p>
          {/* A click leaves the focus on the board that is typed next. */}
          <div class="row" onMouseDown={(event) => event.preventDefault()}>
            <button type="button" aria-keyshortcuts="N" onClick={() => queue.drop(first.line)}>
              {arbiter_text.held_no} <kbd aria-hidden="true">N</kbd>
            </button>
            <button type="button" class="primary" aria-keyshortcuts="Y" onClick={() => queue.send(first)}>
              {first.cause === "failure" ? arbiter_text.held_again : arbiter_text.held_yes}{" "}
              <kbd aria-hidden="true">Y</kbd>
            </button>
          </div>
        </div>
      )}
    </div>
  );
}

function question(desk: Desk, { cause, line, verdict, error }: Held): string {
  const yours = verdict_text(desk, verdict);
  if (cause === "failure") return arbiter_text.held_failure({ yours, reason: explain(error) });
  if (cause === "in_play") return arbiter_text.held_in_play({ yours });
  return arbiter_text[`held_${cause}`]({ yours, theirs: state_text(desk, line.game) });
}
