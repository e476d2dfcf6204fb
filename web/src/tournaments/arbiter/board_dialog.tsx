import type { JSX } from "preact";
import { useState } from "preact/hooks";
import arbiter_text from "#text/arbiter";
import { call_api } from "../../net/api";
import { confirm } from "../../ui/confirm";
import { has_team_matches } from "../model";
import { AddTime, GiveMoves, Substitute } from "./board_forms";
import { is_online, is_paired_at_once, type Desk } from "./desk";
import { board_path, lines_of, type Line } from "./lines";
import { Modal } from "./modal";
import { Reasons } from "./reasons";
import type { ResultQueue, Verdict } from "./result_queue";
import { line_title, state_text, verdicts } from "./verdicts";

interface BoardDialogProps {
  desk: Desk;
  queue: ResultQueue;
  /** As it was when the dialog opened. Every change is sent with that version. */
  line: Line;
  on_close: () => void;
}

const parts = { time: AddTime, moves: GiveMoves, substitute: Substitute, reasons: Reasons };

/** All that can be done to one game but typing its result. */
export function BoardDialog({ desk, queue, line: opened, on_close }: BoardDialogProps): JSX.Element {
  const [line, set_line] = useState(opened);
  const [part, set_part] = useState<keyof typeof parts>();
  const { tournament, name, act } = desk;
  const { game } = line;
  const path = board_path(tournament.id, line);
  const latest = lines_of(tournament.rounds).find(({ key }) => key === line.key);
  const changed = latest && latest.game.version > game.version ? latest : undefined;
  const seated = game.white !== null && game.black !== null;
  const online = is_online(desk, game);
  const may_replay =
    tournament.system !== "arena" && (line.round === tournament.round || is_paired_at_once(tournament));
  const offered = {
    time: game.playing && tournament.clock !== null,
    moves: !game.playing && game.result !== null && !game.forfeit && (!online || !game.game),
    substitute: has_team_matches(tournament.settings) && !game.playing && (!game.result || game.forfeit),
    reasons: tournament.system === "swiss",
  };
  const Part = part && parts[part];

  async function restart(): Promise<void> {
    const question = { title: arbiter_text.restart_title, help: arbiter_text.restart_help, yes: arbiter_text.restart };
    const json = { nth: game.nth, version: game.version };
    if (await confirm(question))
      act(call_api("POST /tournaments/{id}/rounds/{round}/boards/{board}/restart", { path, json }));
  }
  const start = () => act(call_api("POST /tournaments/{id}/rounds/{round}/boards/{board}/start", { path }));

  return (
    <Modal title={line_title(desk, line)} on_close={on_close}>
      {(close) => {
        const action = (label: string, run: () => unknown) => (
          <button
            key={label}
            type="button"
            onClick={() => {
              close();
              run();
            }}
          >
            {label}
          </button>
        );
        const enter = (label: string, verdict: Verdict) => action(label, () => queue.send({ line, verdict }));
        return (
          <div class="stack">
            <p class="row">
              {arbiter_text.stands({ state: state_text(desk, game) })}
              {game.game && <a href={`/game/${game.game}`}>{arbiter_text.open_game}</a>}
            </p>
            {changed && (
              <p class="row fault" role="alert">
                {arbiter_text.changed({ line: line_title(desk, changed), state: state_text(desk, changed.game) })}
                <button type="button" onClick={() => set_line(changed)}>
                  {arbiter_text.changed_go_on}
                </button>
              </p>
            )}
            <div class="choices">
              {seated && enter(arbiter_text.forfeits({ name: name(game.white) }), verdicts.white_forfeits)}
              {seated && enter(arbiter_text.forfeits({ name: name(game.black) }), verdicts.black_forfeits)}
              {seated && enter(arbiter_text.both_forfeit, verdicts.both_forfeit)}
              {seated && game.result && enter(arbiter_text.clear, verdicts.cleared)}
              {online && !game.playing && !game.result && action(arbiter_text.start_game, start)}
              {online && (game.playing || (game.result && may_replay)) && action(arbiter_text.restart, restart)}
              {(["time", "moves", "substitute", "reasons"] as const).map(
                (each) =>
                  offered[each] && (
                    <button
                      key={each}
                      type="button"
                      aria-expanded={part === each}
                      onClick={() => set_part(part === each ? undefined : each)}
                    >
                      {arbiter_text[`part_${each}`]}
                    </button>
                  ),
              )}
            </div>
            {Part && <Part desk={desk} line={line} done={close} />}
          </div>
        );
      }}
    </Modal>
  );
}
