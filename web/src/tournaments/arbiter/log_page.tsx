import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import tournament_text from "#text/tournament";
import log_text from "#text/tournament_log";
import { written_moment } from "../../accounts/wording";
import { side_name } from "../../board/wording";
import { usePages } from "../../clubs/use_pages";
import { call_api } from "../../net/api";
import type { Colour } from "../../net/protocol";
import { variant_of } from "../../net/variants";
import type { Schema } from "../../net/wire";
import type { PageProps } from "../../shell/page";
import { LoadFailure } from "../../site/load_failure";
import { isolated } from "../../text/direction";
import { TournamentFrame } from "../frame";
import { has_rounds, type BoardGame } from "../model";
import { useTournament } from "../use_tournament";
import { desk_of, type Desk } from "./desk";
import { verdict_text } from "./verdicts";
import "../../site/site.css";
import "./arbiter.css";

/** `/tournaments/ID/log`: who did what, newest first. */
export function TournamentLogPage({ params: [id = ""] }: PageProps): JSX.Element {
  const live = useTournament(id, { always: true, rounds: "none" });
  return (
    <TournamentFrame live={live} title={tournament_text.tab_log} for_organisers>
      {(tournament) => <Acts desk={desk_of(tournament, live.refresh)} />}
    </TournamentFrame>
  );
}

function Acts({ desk }: { desk: Desk }): JSX.Element {
  const { id, version } = desk.tournament;
  const { pages, error, more, refresh } = usePages(id, (cursor) =>
    call_api("GET /tournaments/{id}/log", { path: { id }, query: { cursor } }),
  );
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Each `refresh` does the same.
  useEffect(() => refresh, [version]);
  const acts = pages?.flatMap((page) => page.acts) ?? [];
  // The name of an entrant who was removed is left only in that act.
  const removed = new Map(
    acts.filter(({ action }) => action === "remove").map(({ player, before }) => [player, before]),
  );
  return (
    <div class="stack act-log">
      <LoadFailure error={error} retry={refresh} />
      {pages && (
        <div class="card panel">
          <ol class="rows">
            {acts.map((act) => (
              <li key={act.id}>
                <time dateTime={act.at}>{written_moment(act.at)}</time>
                <p class={act.action === "correct" ? "correction" : ""}>
                  {sentence_of(desk, act, removed.get(act.player))}
                </p>
              </li>
            ))}
          </ol>
        </div>
      )}
      {more && (
        <div class="row end">
          <button type="button" onClick={more}>
            {log_text.older}
          </button>
        </div>
      )}
    </div>
  );
}

function sentence_of(desk: Desk, act: Schema<"tournament_act">, former_name?: string): string {
  const result = (text: string) => {
    const [word, forfeit] = text.split(" ");
    return verdict_text(desk, { result: (word || null) as BoardGame["result"], forfeit: Boolean(forfeit) });
  };
  const row = desk.rows.get(act.player ?? "");
  const name = row?.name ?? former_name;
  const place = { round: act.round ?? 0, board: act.board ?? 0 };
  const facts = {
    by: act.by ? isolated(act.by.name) : log_text.server,
    name: name ? isolated(name) : log_text.gone,
    round: place.round,
    board: has_rounds(desk.tournament) ? log_text.board_of_round(place) : log_text.board({ board: place.board }),
    arena: desk.tournament.system === "arena",
    amount: act.after,
    before: result(act.before),
    after: result(act.after),
  };
  if (act.action === "enter" && !act.player) return log_text.enter_many({ by: facts.by, count: Number(act.after) });
  if (row && row.account === act.by?.id && ["enter", "withdraw", "return"].includes(act.action))
    return log_text[`own_${act.action as "enter" | "withdraw" | "return"}`](facts);
  if (act.action === "add_time" && act.before) {
    const side = side_name(variant_of(desk.tournament.variant), act.before as Colour);
    return log_text.add_time_for({ ...facts, side });
  }
  if (act.action === "grant" && !act.after) return log_text.grant_undone(facts);
  if (act.action === "award" && !act.player) return log_text.award_undone(facts);
  if (act.action === "start" && act.board) return log_text.start_board(facts);
  if (["pair", "start"].includes(act.action) && !has_rounds(desk.tournament)) return log_text.begin(facts);
  if (act.action === "take_back" && !has_rounds(desk.tournament)) return log_text.take_back_start(facts);
  return log_text[`act_${act.action}`](facts);
}
