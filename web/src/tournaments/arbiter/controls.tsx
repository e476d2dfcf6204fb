import type { JSX } from "preact";
import { useState } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import { call_api } from "../../net/api";
import { sentences } from "../../text/language";
import { explain } from "../../text/refusals";
import { confirm } from "../../ui/confirm";
import { has_rounds, type Pairing, type Tournament } from "../model";
import { print_path } from "../paths";
import { time_text } from "../wording";
import { goes_by_rounds, has_own_result, is_paired_at_once, type Desk } from "./desk";

interface ControlsProps {
  desk: Desk;
  /** Resolves once the ticks and the results so far are saved. */
  all_saved: () => Promise<unknown>;
  /** This screen has made a round, or taken one back. */
  on_round: () => void;
  on_edit: () => void;
  /** A step is done, and its button may be gone. */
  on_step: () => void;
}

/** Where the event stands, and the steps that move it on. */
export function Controls({ desk, all_saved, on_round, on_edit, on_step }: ControlsProps): JSX.Element {
  const { tournament, change } = desk;
  const [busy, set_busy] = useState(false);
  const [failure, set_failure] = useState("");
  const { id, round, stage, status, system, paused } = tournament;
  const last = tournament.rounds.at(-1);
  const by_rounds = goes_by_rounds(tournament);
  const running = status === "running";
  const may_pair = stage === "ready" ? has_rounds(tournament) || round === 0 : latecomer_waits(tournament);
  const unstarted = running && by_rounds && last?.started === false;
  const unplayed = last?.boards.every((board) => !has_own_result(desk, last, board));
  const misplaced = stage === "round_in_play" ? losers_paired(tournament) : [];
  const path = { id, round };
  const take_back_label = by_rounds ? arbiter_text.take_back : arbiter_text.take_back_start;

  async function pair(): Promise<void> {
    await all_saved();
    await call_api("POST /tournaments/{id}/rounds", { path: { id }, json: { number: round + 1, start: !by_rounds } });
    on_round();
  }

  async function take_back(): Promise<void> {
    const question = by_rounds
      ? { title: arbiter_text.take_back_title({ round }), help: arbiter_text.take_back_help }
      : { title: arbiter_text.take_back_start_title, help: arbiter_text.take_back_start_help };
    if (!(await confirm({ ...question, yes: take_back_label }))) return;
    await call_api("DELETE /tournaments/{id}/rounds/{round}", { path });
    on_round();
  }

  async function finish(): Promise<void> {
    const help = arbiter_text.finish_help({ system });
    if (await confirm({ title: arbiter_text.finish_title, help, yes: arbiter_text.finish }))
      await call_api("POST /tournaments/{id}/finish", { path: { id } });
  }

  const start = () => call_api("POST /tournaments/{id}/rounds/{round}/start", { path });
  const reopen = () => call_api("DELETE /tournaments/{id}/finish", { path: { id } });
  const pause = () => call_api("PUT /tournaments/{id}/pause", { path: { id }, json: { paused: !paused } });

  function step(label: string, run: () => Promise<unknown>, primary = false): JSX.Element {
    const click = async () => {
      set_busy(true);
      set_failure("");
      await change(run()).catch((error: unknown) => set_failure(explain(error)));
      set_busy(false);
      on_step();
    };
    return (
      <button
        key={label}
        type="button"
        class={primary ? "primary" : ""}
        aria-disabled={busy}
        onClick={() => busy || void click()}
      >
        {label}
      </button>
    );
  }

  const pair_label = by_rounds ? arbiter_text.pair({ round: round + 1 }) : arbiter_text.begin({ system, round });
  const has_clocks = tournament.venue === "online" || system === "arena";
  return (
    <section class="card panel desk-controls" aria-label={arbiter_text.controls}>
      <p role="status">{situation(tournament, unstarted)}</p>
      {misplaced.map((player) => (
        <p key={player} class="fault" role="alert">
          {arbiter_text.loser_paired({ name: desk.name(player), round })}
        </p>
      ))}
      <div class="row">
        {may_pair && step(pair_label, pair, true)}
        {unstarted && step(arbiter_text.start({ round }), start, true)}
        {running && has_clocks && step(paused ? arbiter_text.resume : arbiter_text.pause, pause, paused)}
        {running && by_rounds && stage === "round_in_play" && (
          <button type="button" onClick={on_edit}>
            {arbiter_text.edit}
          </button>
        )}
        {running && !is_paired_at_once(tournament) && unplayed && step(take_back_label, take_back)}
        {running && (system === "arena" || stage !== "round_in_play") && step(arbiter_text.finish, finish)}
        {tournament.may_reopen && step(arbiter_text.reopen, reopen)}
        {last && (
          <a class="button" href={print_path(id, stage === "round_in_play" ? "pairings" : "standings")}>
            {arbiter_text.print}
          </a>
        )}
      </div>
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
    </section>
  );
}

/** Where all rounds are paired at once, a latecomer's games need not wait for the others' to end. */
function latecomer_waits(tournament: Tournament): boolean {
  if (tournament.stage !== "round_in_play" || !is_paired_at_once(tournament)) return false;
  const paired = new Set(
    tournament.rounds.flatMap(({ boards }) => boards.flatMap(({ white, black }) => [white, black])),
  );
  return tournament.standings.some(({ player, withdrawn }) => !withdrawn && !paired.has(player));
}

/** In a knockout, those with an open game although a correction has made them lose the round before. */
function losers_paired({ system, rounds }: Tournament): string[] {
  if (system !== "knockout") return [];
  const players = ({ white, black }: Pairing) => [white, black];
  const losers = new Set(
    rounds
      .at(-2)
      ?.boards.flatMap((board) => players(board).filter((player) => board.winner && player !== board.winner)),
  );
  const waiting = rounds.at(-1)?.boards.filter(({ result }) => !result) ?? [];
  return waiting.flatMap(players).filter((player) => losers.has(player));
}

function situation(tournament: Tournament, unstarted: boolean): string {
  const { stage, round, paused, held, ends_at, next_round_at, may_run_out, settings } = tournament;
  if (stage === "over") return arbiter_text.now_finished;
  if (paused) return arbiter_text.now_paused;
  if (ends_at) return arbiter_text.now_arena({ time: time_text(ends_at) });
  if (unstarted) return arbiter_text.now_unstarted({ round });
  if (latecomer_waits(tournament)) return arbiter_text.now_latecomer;
  if (stage !== "ready") return arbiter_text[`now_${stage}`];
  return sentences(
    round === 0 ? arbiter_text.now_open : arbiter_text.now_ready({ round }),
    held && arbiter_text.now_held,
    !held &&
      Boolean(settings.automatic) &&
      next_round_at !== null &&
      arbiter_text.now_due({ time: time_text(next_round_at) }),
    may_run_out && arbiter_text.now_may_run_out,
  );
}
