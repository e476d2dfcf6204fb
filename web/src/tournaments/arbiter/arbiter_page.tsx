import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import tournament_text from "#text/tournament";
import type { PageProps } from "../../shell/page";
import { address, navigate } from "../../shell/router";
import { useStore } from "../../store";
import { TournamentFrame } from "../frame";
import { has_rounds } from "../model";
import { tournament_path } from "../paths";
import { is_large, useTournament } from "../use_tournament";
import { BoardList } from "./board_list";
import { Controls } from "./controls";
import { desk_of, goes_by_rounds, is_paired_at_once, type Desk } from "./desk";
import { HeldResults } from "./held_results";
import { lines_of } from "./lines";
import { PairingEditor } from "./pairing_editor";
import { Latecomer, Presence } from "./presence";
import { SittingOut } from "./sitting_out";
import { useResults } from "./use_results";
import { useTicks } from "./use_ticks";
import "../../clubs/clubs.css";
import "./arbiter.css";

/** `/tournaments/ID/arbiter?round=`: all that an arbiter does in a round. The round is a number or `all`. */
export function ArbiterPage({ params: [id = ""] }: PageProps): JSX.Element {
  const [whole, set_whole] = useState(false);
  const live = useTournament(id, { always: true, when_large: whole ? undefined : { rounds: "last" } });
  return (
    <TournamentFrame live={live} title={tournament_text.tab_arbiter} for_organisers>
      {(tournament) => <RoundDesk key={id} desk={desk_of(tournament, live.refresh)} need_all_rounds={set_whole} />}
    </TournamentFrame>
  );
}

function RoundDesk({ desk, need_all_rounds }: { desk: Desk; need_all_rounds: (all: boolean) => void }): JSX.Element {
  const { tournament } = desk;
  const { id, round: latest, status, system } = tournament;
  const queue = useResults(desk);
  const ticks = useTicks(desk);
  /** The round that is being typed in. It stays on show when another is paired, so that no key lands in that. */
  const [in_use, set_in_use] = useState<number>();
  const [editing, set_editing] = useState<number>();
  const at_once = is_paired_at_once(tournament);
  const asked = useStore(address).searchParams.get("round") ?? (at_once ? "all" : "");
  const all = asked === "all";
  const number = Math.min(Number(asked) || (in_use ?? latest), latest);
  const rounds = tournament.rounds.filter((round) => all || round.number === number);
  const edited = tournament.rounds.find((round) => round.number === editing);
  const needs_all = all || number !== latest || editing !== undefined;
  useEffect(() => need_all_rounds(needs_all), [needs_all, need_all_rounds]);
  // Another arbiter has taken the round back.
  if (editing !== undefined && !edited) set_editing(undefined);

  // The keys go on to the next step or to the boards, when the button that had them is gone.
  const [steps, count_step] = useState(0);
  const refocus = () => count_step((count) => count + 1);
  const on_wood = tournament.venue === "board";
  useLayoutEffect(() => {
    if (steps === 0 || document.activeElement !== document.body) return;
    const next = on_wood ? ".desk-controls .primary, .board-line[tabindex='0']" : ".desk-controls button";
    document.querySelector<HTMLElement>(next)?.focus();
  }, [steps, on_wood]);

  function stop_editing(): void {
    set_editing(undefined);
    refocus();
  }

  function show(round: string): void {
    // An arbiter who plays may have been taken to their board by now.
    if (address.value.pathname !== tournament_path(id, "arbiter")) return;
    set_in_use(undefined);
    navigate(tournament_path(id, "arbiter") + (round && `?round=${round}`), { replace: true });
  }

  if (edited) return <PairingEditor desk={desk} round={edited} done={stop_editing} />;

  const lines = lines_of(rounds).map((line) => queue.current(line));
  const opening = rounds.length === 1 && rounds[0]?.opening.join(" ");
  const by_rounds = goes_by_rounds(tournament);
  const title = all || !has_rounds(tournament) ? arbiter_text.games : tournament_text.round({ round: number });
  const choices = has_rounds(tournament)
    ? Array.from({ length: latest }, (_, i) => [String(i + 1), tournament_text.round({ round: i + 1 })])
    : [["1", arbiter_text.latest_games]];
  if (!by_rounds) choices.push(["all", arbiter_text.all_games]);
  const offers_choice = has_rounds(tournament) ? latest > 1 : system === "arena" && is_large(tournament);

  return (
    <div class="desk">
      <Controls
        desk={desk}
        all_saved={() => Promise.all([ticks.saved(), queue.sent()])}
        on_step={refocus}
        on_round={() => show("")}
        on_edit={() => {
          show("");
          set_editing(latest);
        }}
      />
      {latest > 0 && (
        <section class="card panel desk-boards" aria-labelledby="desk-boards">
          <div class="desk-heading">
            <h2 id="desk-boards">{title}</h2>
            <span class="muted">
              {arbiter_text.result_count({
                count: lines.filter(({ game }) => game.result).length,
                total: lines.length,
              })}
            </span>
            {by_rounds && number < latest && (
              <button type="button" onClick={() => show("")}>
                {arbiter_text.to_latest({ round: latest })}
              </button>
            )}
            {offers_choice && (
              <select
                aria-label={arbiter_text.show_round}
                value={all ? "all" : String(number)}
                onChange={(event) => show(event.currentTarget.value)}
              >
                {choices.map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
            )}
          </div>
          {opening && <p>{arbiter_text.opening({ moves: opening })}</p>}
          {rounds.length === 0 && <p class="muted">{arbiter_text.loading}</p>}
          {rounds.length > 0 && (
            <BoardList key={all || number} desk={desk} queue={queue} lines={lines} on_use={() => set_in_use(number)} />
          )}
          {!all && has_rounds(tournament) && rounds[0] && <SittingOut desk={desk} round={rounds[0]} />}
        </section>
      )}
      {status !== "finished" && (
        <div class="desk-people">
          <Latecomer desk={desk} />
          <Presence desk={desk} ticks={ticks} />
        </div>
      )}
      <HeldResults desk={desk} queue={queue} />
    </div>
  );
}
