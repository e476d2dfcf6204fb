import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import game_text from "#text/game";
import { typeset } from "../board/notation";
import { turn_of } from "../board/position";
import type { Variant } from "../net/protocol";
import { IconButton } from "../ui/icon";
import type { GameView } from "./live_game";
import { MoveMarks } from "./move_marks";
import type { Replay } from "./use_replay";

interface MoveListProps {
  variant: Variant;
  view: GameView;
  replay: Replay;
  /** Each follows a move, counted from 0. */
  remarks?: Map<number, JSX.Element>;
}

export function MoveList({ variant, view, replay, remarks }: MoveListProps): JSX.Element {
  const { state, plies, notes } = view;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => show_current(list.current), [replay.ply, plies, state.status, remarks]);
  // An offer or a challenge takes its room from the list.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => show_current(list.current));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);

  const offset = turn_of(state.initial_fen) === variant.first ? 0 : 1;
  return (
    <div ref={list} class="move-list" role="group" aria-label={game_text.moves} tabIndex={0}>
      {notes.comment && <p class="comment">{notes.comment}</p>}
      {replay.moves.length === 0 && state.you && state.status === "playing" && (
        <p class="hint">{game_text.how_to_move}</p>
      )}
      {replay.moves.length === 0 && state.reason === "arbiter" && <p class="hint">{game_text.no_moves}</p>}
      {replay.moves.map((move, i) => {
        const second = (i + offset) % 2 === 1;
        const comment = plies[i]?.comment;
        const starts_row = !second || i === 0 || plies[i - 1]?.comment;
        return (
          <Fragment key={i}>
            {starts_row && <span class="number">{Math.floor((i + offset) / 2) + 1}</span>}
            <button
              type="button"
              class={second ? "second" : undefined}
              tabIndex={-1}
              aria-current={replay.ply === i + 1 ? "step" : undefined}
              onClick={() => replay.seek(i + 1)}
            >
              <WrittenMove move={move} />
              <MoveMarks marks={plies[i]?.marks} />
              {remarks?.get(i)}
            </button>
            {comment && <p class="comment">{comment}</p>}
          </Fragment>
        );
      })}
    </div>
  );
}

/** Not by `scrollIntoView`, which would also scroll the page away from the board. */
function show_current(list: HTMLElement | null): void {
  const current = list?.querySelector<HTMLElement>("[aria-current]");
  list?.scrollTo(0, current ? current.offsetTop - (list.clientHeight - current.clientHeight) / 2 : 0);
}

/** A capture that is too long for its column goes on in the next line after a cross, and never inside a number. */
function WrittenMove({ move }: { move: string }): JSX.Element {
  return (
    <span>
      {typeset(move)
        .match(/[^×]+×?/g)
        ?.flatMap((part) => [part, <wbr />])}
    </span>
  );
}

export function ReplayControls({ replay }: { replay: Replay }): JSX.Element {
  const { ply, moves, playing, seek } = replay;
  // Not `disabled`: a button that has the focus would lose it at the end of the game.
  const at_start = { "aria-disabled": ply === 0 };
  const at_end = { "aria-disabled": ply === moves.length };
  return (
    <div class="replay" role="group" aria-label={game_text.replay_group}>
      <input
        type="range"
        min={0}
        max={moves.length}
        value={ply}
        disabled={moves.length === 0}
        aria-label={game_text.replay_slider}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton icon="first" label={game_text.replay_first} {...at_start} onClick={() => seek(0)} />
      <IconButton icon="previous" label={game_text.replay_previous} {...at_start} onClick={() => seek(ply - 1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? game_text.replay_pause : game_text.replay_autoplay}
        disabled={moves.length === 0}
        onClick={replay.toggle_autoplay}
      />
      <IconButton icon="next" label={game_text.replay_next} {...at_end} onClick={() => seek(ply + 1)} />
      <IconButton
        icon="last"
        class={replay.looking_back ? "lit" : ""}
        label={game_text.replay_last}
        {...at_end}
        onClick={() => seek(moves.length)}
      />
    </div>
  );
}
