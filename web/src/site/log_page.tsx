import type { JSX } from "preact";
import acts_text from "#text/acts";
import { useAnswer } from "../net/use_answer";
import { address, navigate } from "../shell/router";
import { useStore } from "../store";
import { ActSentence } from "./act_sentence";
import { LoadFailure } from "./load_failure";
import { StaffFrame } from "./staff_frame";
import { written_moment } from "../accounts/wording";
import "./site.css";

function log_path(player: string, cursor = ""): string {
  const query = new URLSearchParams(Object.entries({ player, cursor }).filter(([, value]) => value)).toString();
  return query ? `/admin/log?${query}` : "/admin/log";
}

/** `/admin/log?player=&cursor=`: the privileged acts, newest first. */
export function LogPage(): JSX.Element {
  return (
    <StaffFrame role="admin" title={acts_text.title}>
      <Acts />
    </StaffFrame>
  );
}

function Acts(): JSX.Element {
  const { searchParams } = useStore(address);
  const player = searchParams.get("player") ?? "";
  const cursor = searchParams.get("cursor") ?? "";
  const { value, error, refresh } = useAnswer("GET /site/log", { query: { player, cursor } });

  function search(form: HTMLFormElement): void {
    navigate(log_path((new FormData(form).get("player") as string).trim()));
    refresh();
  }

  // The link that was followed goes with its page.
  const to_top = () => document.getElementById("content")?.focus();
  return (
    <div class="stack act-log">
      <form
        class="row"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          search(event.currentTarget);
        }}
      >
        <label class="field">
          <span>{acts_text.about_player}</span>
          <input key={player} name="player" type="search" autocapitalize="off" defaultValue={player} />
        </label>
        <button type="submit">{acts_text.show}</button>
        {player && (
          <a class="button" href={log_path("")} onClick={to_top}>
            {acts_text.everything}
          </a>
        )}
      </form>
      <LoadFailure error={error} retry={refresh} />
      {value && (
        <div class="card panel">
          {value.acts.length === 0 && <p class="nothing">{player ? acts_text.none_about : acts_text.none}</p>}
          <ol class="rows">
            {value.acts.map((act) => (
              <li key={act.id}>
                <time dateTime={act.at}>{written_moment(act.at)}</time>
                <p>
                  <ActSentence act={act} />
                </p>
              </li>
            ))}
          </ol>
        </div>
      )}
      <div class="row end">
        {cursor && (
          <a class="button" href={log_path(player)} onClick={to_top}>
            {acts_text.newest}
          </a>
        )}
        {value?.next && (
          <a class="button" href={log_path(player, value.next)} onClick={to_top}>
            {acts_text.older}
          </a>
        )}
      </div>
    </div>
  );
}
