import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import archive_text from "#text/archive";
import shell_text from "#text/shell";
import { site } from "../net/site";
import { socket } from "../net/socket";
import { useAnswer } from "../net/use_answer";
import { address, navigate } from "../shell/router";
import { useStore } from "../store";
import { explain } from "../text/refusals";
import { useTitle } from "../ui/title";
import { VariantSelect } from "../ui/variant_select";
import { GameRow } from "./game_row";
import { remove_uploads } from "./own_uploads";
import { is_filtered, most_undated, query_of, read_search, search_path, type Search } from "./search";
import "./archive.css";

/** `/archive`. The address holds the search and the page of it, so Back and a shared link return to both. */
export function ArchivePage(): JSX.Element {
  const url = useStore(address);
  const search = read_search(url.search);
  const own_uploads = search.source === "uploads";
  const title = search.mine ? archive_text.mine : own_uploads ? archive_text.uploads : archive_text.title;
  useTitle(title);
  const { uploads } = useStore(site);
  const own_id = useStore(socket.player)?.id;
  // Until the server has said who we are, there is nothing to ask for under "My games".
  const player = search.mine ? own_id : own_uploads ? own_id && search.player : search.player;
  const tab = (mine: string, source = "") => search_path({ ...search, mine, source, player: "", cursor: "" });

  return (
    <div class="page archive">
      <div class="archive-head">
        <h1>{title}</h1>
        {uploads !== "nobody" && (
          <a class="button" href="/import">
            {archive_text.import}
          </a>
        )}
      </div>
      <nav class="archive-tabs" aria-label={archive_text.whose}>
        <a href={tab("")} aria-current={search.mine || own_uploads ? undefined : "page"}>
          {archive_text.all}
        </a>
        <a href={tab("1")} aria-current={search.mine ? "page" : undefined}>
          {archive_text.mine}
        </a>
        {(uploads !== "nobody" || own_uploads) && (
          <a href={tab("", "uploads")} aria-current={own_uploads ? "page" : undefined}>
            {archive_text.uploads}
          </a>
        )}
      </nav>
      <SearchForm url={url} />
      {typeof player === "string" && <Results url={url} player={player} />}
    </div>
  );
}

function SearchForm({ url }: { url: URL }): JSX.Element {
  const [edited, set_edited] = useState<{ url: URL; search: Search } | null>(null);
  const search = edited?.url === url ? edited.search : read_search(url.search);
  const edit = (part: Partial<Search>) => set_edited({ url, search: { ...search, ...part } });

  function submit(event: Event): void {
    event.preventDefault();
    // "played" comes with a link from a profile, and the form has no field that would show it.
    const source = search.source === "uploads" ? search.source : "";
    navigate(search_path({ ...search, source, player: search.player.trim(), undated: "", cursor: "" }));
  }

  return (
    <form class="card archive-search" role="search" onSubmit={submit}>
      {!search.mine && (
        <label class="field wide">
          <span>{archive_text.player}</span>
          <input
            name="player"
            type="search"
            value={search.player}
            placeholder={archive_text.player_help}
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => edit({ player: event.currentTarget.value })}
          />
        </label>
      )}
      <VariantSelect value={search.variant} none={archive_text.any} on_change={(variant) => edit({ variant })} />
      <label class="field">
        <span>{archive_text.result}</span>
        <select name="result" value={search.result} onChange={(event) => edit({ result: event.currentTarget.value })}>
          <option value="">{archive_text.any}</option>
          {(["white", "black", "draw"] as const).map((result) => (
            <option key={result} value={result}>
              {archive_text[`result_${result}`]}
            </option>
          ))}
        </select>
      </label>
      {(["from", "to"] as const).map((end) => (
        <label key={end} class="field">
          <span>{archive_text[end]}</span>
          <input
            name={end}
            type="date"
            value={search[end]}
            min={(end === "to" && search.from) || undefined}
            max="9999-12-31"
            onInput={(event) => edit({ [end]: event.currentTarget.value })}
          />
        </label>
      ))}
      <button class="primary wide">{archive_text.search}</button>
    </form>
  );
}

function Results({ url, player }: { url: URL; player: string }): JSX.Element {
  const search = read_search(url.search);
  const { value: listing, error, refresh } = useAnswer("GET /games", { query: query_of(search, player) });
  const own_uploads = search.source === "uploads";
  const remove = async (id: string) => {
    if (!(await remove_uploads([id]))) return;
    refresh();
    summary.current?.focus({ preventScroll: true });
  };

  // A link to another page goes away with the list that it stood under.
  const summary = useRef<HTMLParagraphElement>(null);
  const turn_page = useRef(false);
  useEffect(() => {
    if (turn_page.current) summary.current?.focus();
    turn_page.current = false;
  }, [url]);

  const filtered = is_filtered(search);
  function describe(): string {
    if (error !== undefined) return explain(error);
    if (!listing) return archive_text.searching;
    if (listing.games.length > 0)
      return archive_text[search.cursor ? "found_older" : "found"]({ games: listing.games.length });
    if (filtered || search.cursor) return archive_text.no_match;
    if (own_uploads) return archive_text.no_uploads;
    return search.mine ? archive_text.none_of_mine : archive_text.empty;
  }

  return (
    <section aria-label={archive_text.games} aria-busy={!listing && error === undefined}>
      <div class="row archive-summary">
        <p ref={summary} class={error === undefined ? "muted" : "fault"} role="status" tabIndex={-1}>
          {describe()}
        </p>
        {error !== undefined && (
          <button type="button" onClick={refresh}>
            {shell_text.retry}
          </button>
        )}
        {filtered && (
          <a href={search_path({ mine: search.mine, source: own_uploads ? search.source : "" })}>
            {archive_text.clear}
          </a>
        )}
      </div>
      {listing?.undated ? (
        <p class="muted undated">
          {archive_text[listing.undated === most_undated ? "undated_or_more" : "undated"]({ games: listing.undated })}{" "}
          <a href={search_path({ ...search, from: "", to: "", undated: "true", cursor: "" })}>
            {archive_text.show_undated}
          </a>
        </p>
      ) : (
        search.undated && <p class="muted undated">{archive_text.only_undated}</p>
      )}
      {listing && listing.games.length > 0 && (
        <ul class="card game-rows">
          {listing.games.map((game) => (
            <GameRow key={game.id} game={game} on_remove={() => void remove(game.id)} />
          ))}
        </ul>
      )}
      {listing?.games.length === 0 && !filtered && !own_uploads && (
        <a class="button primary" href="/">
          {shell_text.play}
        </a>
      )}
      <div class="row archive-pages" onClick={() => (turn_page.current = true)}>
        {search.cursor && (
          <a class="button" href={search_path({ ...search, cursor: "" })}>
            {archive_text.newest}
          </a>
        )}
        {listing?.next && (
          <a class="button" href={search_path({ ...search, cursor: listing.next })}>
            {archive_text.older}
          </a>
        )}
      </div>
    </section>
  );
}
