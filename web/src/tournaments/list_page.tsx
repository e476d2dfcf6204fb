import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import list_text from "#text/tournament_list";
import { usePages } from "../clubs/use_pages";
import { call_api } from "../net/api";
import type { Schema } from "../net/wire";
import { has_role, me } from "../shell/me";
import { address, navigate } from "../shell/router";
import { LoadFailure } from "../site/load_failure";
import { useStore } from "../store";
import { useTitle } from "../ui/title";
import { CodeForm } from "./join_page";
import { list_path, new_path, tournament_path } from "./paths";
import { outline_text, status_text, time_text } from "./wording";
import "./frame.css";
import "./list.css";

type Shelf = "current" | "finished" | "mine";

const refresh_ms = 30_000;

/** `/tournaments?show=`. */
export function ListPage(): JSX.Element | null {
  useTitle(list_text.title);
  const member = useStore(me);
  const asked = useStore(address).searchParams.get("show");
  if (member === undefined && asked === "mine") return null;
  const shelves: Shelf[] = member ? ["current", "finished", "mine"] : ["current", "finished"];
  const shelf = shelves.find((each) => each === asked) ?? "current";
  const show = (wanted: Shelf) =>
    navigate(wanted === "current" ? list_path : `${list_path}?show=${wanted}`, { replace: true });
  return (
    <div class="page online-page tournament-list">
      <header>
        <h1>{list_text.title}</h1>
        {has_role(member, "organiser") && (
          <a class="button primary" href={new_path}>
            {list_text.new}
          </a>
        )}
      </header>
      <div class="stack">
        <div class="segments" role="group" aria-label={list_text.shelves}>
          {shelves.map((each) => (
            <button key={each} type="button" aria-pressed={each === shelf} onClick={() => show(each)}>
              {list_text[`shelf_${each}`]}
            </button>
          ))}
        </div>
        {shelf !== "finished" && <Listed key={`current ${shelf}`} status="current" mine={shelf === "mine"} />}
        {shelf !== "current" && <Listed key={`finished ${shelf}`} status="finished" mine={shelf === "mine"} />}
        <section class="card panel" aria-labelledby="by-code">
          <h2 id="by-code">{list_text.code_title}</h2>
          <CodeForm />
        </section>
      </div>
    </div>
  );
}

function Listed({ status, mine }: { status: "current" | "finished"; mine: boolean }): JSX.Element {
  const { pages, error, more, refresh } = usePages("", (cursor) =>
    call_api("GET /tournaments", { query: { status, mine: mine || null, cursor } }),
  );
  useEffect(() => {
    if (status === "finished") return;
    const timer = setInterval(() => document.hidden || refresh(), refresh_ms);
    return () => clearInterval(timer);
  }, [status, refresh]);

  if (error) return <LoadFailure error={error} retry={refresh} />;
  const all = pages?.flatMap((page) => page.tournaments);
  return (
    <section class="card panel" aria-label={list_text[`shelf_${status}`]}>
      {mine && <h2>{list_text[`shelf_${status}`]}</h2>}
      {!all && <p class="nothing">{list_text.loading}</p>}
      {all?.length === 0 && <p class="nothing">{list_text[`none_${status}`]({ mine })}</p>}
      <ul class="rows">
        {all?.map((summary) => (
          <li key={summary.id}>
            <Entry summary={summary} />
          </li>
        ))}
      </ul>
      {more && (
        <button type="button" onClick={more}>
          {list_text.more}
        </button>
      )}
    </section>
  );
}

function Entry({ summary }: { summary: Schema<"tournament_summary"> }): JSX.Element {
  const { id, name, status, starts_at, entrant_count, entry, entered } = summary;
  return (
    <a class="entry" href={tournament_path(id)}>
      <span class="about">
        <strong>
          <bdi>{name}</bdi>
        </strong>{" "}
        <small>
          {outline_text(summary)}
          {entry !== "open" && ` · ${list_text[`entry_${entry}`]}`}
        </small>
      </span>{" "}
      <span class="when">
        <span class={`tournament-status ${status}`}>
          {status !== "running" && starts_at ? time_text(starts_at) : status_text(summary)}
        </span>{" "}
        <small>{list_text.players({ players: entrant_count, entered })}</small>
      </span>
    </a>
  );
}
