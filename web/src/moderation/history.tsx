import type { JSX } from "preact";
import moderation_text from "#text/moderation";
import type { Schema } from "../net/wire";
import { ActSentence } from "../site/act_sentence";
import { written_moment } from "../accounts/wording";

/** What moderators have done about a player, newest first. */
export function History({ acts }: { acts: Schema<"act">[] }): JSX.Element {
  return (
    <section class="card panel history" aria-labelledby="history">
      <h2 id="history">{moderation_text.history_title}</h2>
      {acts.length === 0 && <p class="muted">{moderation_text.no_history}</p>}
      <ol class="rows">
        {acts.map((act) => (
          <li key={act.id} class="entry">
            <span class="about">
              <ActSentence act={act} />
              <small>{written_moment(act.at)}</small>
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
