import type { JSX } from "preact";
import { capture_range } from "../board/move_entry";
import { path_of } from "../board/notation";
import { paint_of, PieceArt } from "../board/piece_art";
import { pieces_of, turn_of } from "../board/position";
import type { Premove } from "../board/use_move_input";
import { is_cpu, other_side, was_left_unfinished, type Colour, type Variant } from "../net/protocol";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { side_names } from "../text/board";
import { match_text } from "../text/online";
import { status_text } from "../text/status";
import { IconButton } from "../ui/icon";
import type { GameView } from "./live_game";
import type { Replay } from "./use_replay";

export interface Status {
  /** The side that the headline is about. */
  side: Colour | null;
  headline: string;
  details: string[];
  tone?: "yours" | "over";
}

export function status_of(variant: Variant, { state, pending }: GameView, replay: Replay, online: boolean): Status {
  const name = (colour: Colour) => side_names[paint_of(variant, colour)];
  const turn = turn_of(replay.fen);
  if (replay.looking_back) {
    const details = [status_text.looking_back(replay.ply, replay.moves.length)];
    // An opponent is waiting, and a clock may be running, whichever position is on the board.
    const is_due = state.opponent === "person" && state.status === "playing" && state.turn === state.you && !pending;
    return is_due
      ? { side: state.turn, headline: status_text.your_turn(name(state.turn)), details, tone: "yours" }
      : { side: turn, headline: status_text.to_move(name(turn)), details };
  }
  if (state.status === "waiting") {
    return { side: null, headline: state.you ? status_text.waiting : status_text.seat_free, details: [] };
  }
  if (state.status === "over") {
    const { result, reason } = state;
    if (result === "aborted") {
      const headline = status_text.no_winner[was_left_unfinished(state) ? "unfinished" : result];
      const details = [status_text.abort_cause(state.abort_cause, state.aborted_by ? name(state.aborted_by) : "")];
      return { side: null, headline, details, tone: "over" };
    }
    if (result !== "white" && result !== "black") {
      const by_cpu = reason === "agreement" && state.opponent === "bot";
      const details =
        result === "draw" ? [by_cpu ? status_text.cpu_agreed : status_text.reason(reason, "", "", "")] : [];
      return { side: null, headline: status_text.no_winner[result ?? "unfinished"], details, tone: "over" };
    }
    const headline = result === state.you ? status_text.you_win(name(result)) : status_text.wins(name(result));
    const details = [status_text.reason(reason, name(result), name(other_side(result)), name(turn))];
    return { side: result, headline, details, tone: "over" };
  }

  const due = pending ? null : capture_range(state.legal);
  const details = [];
  if (pending && !online) details.push(status_text.move_waits);
  else if (state.opponent === "bot" && state.offers.draw) details.push(status_text.weighing_draw);
  else if (due) details.push(status_text.must_capture(...due));
  else if (is_cpu(state.players[turn])) details.push(status_text.thinking);
  if (state.draw_in !== null) details.push(status_text.draw_in(Math.ceil(state.draw_in / 2)));
  return turn === state.you
    ? { side: turn, headline: status_text.your_turn(name(turn)), details, tone: "yours" }
    : { side: turn, headline: status_text.to_move(name(turn)), details };
}

interface StatusBarProps {
  variant: Variant;
  view: GameView;
  replay: Replay;
  premove?: Premove;
}

export function StatusBar({ variant, view, replay, premove }: StatusBarProps): JSX.Element {
  const online = useStore(socket.status) === "online";
  const { side, headline, details, tone = "" } = status_of(variant, view, replay, online);
  if (premove?.squares) details.unshift(match_text.premove(premove.squares));
  return (
    <>
      <p class="visually-hidden" aria-live="polite" aria-atomic="true" id="announcer">
        {announce(variant, view, replay)}
      </p>
      <div class={`status-bar ${tone}`} role="status">
        {side && <PieceArt variant={variant} colour={side} king={tone === "over"} />}
        <p>
          <strong>{headline}</strong> <span>{details.join(" ")}</span>
        </p>
        {premove?.squares && (
          <IconButton icon="close" label={match_text.cancel_premove} onClick={() => premove.set(null)} />
        )}
      </div>
    </>
  );
}

/** The move that led to the position on the board, in words. */
function announce(variant: Variant, { state, plies }: GameView, { last_move, ply, fen }: Replay): string {
  if (!last_move) return "";
  const path = path_of(last_move.move);
  const before = ply === 1 ? state.initial_fen : plies[ply - 2]?.fen;
  const crowned = before && !pieces_of(before).get(path[0]!)?.king && pieces_of(fen).get(path.at(-1)!)?.king;
  const mover = side_names[paint_of(variant, other_side(turn_of(fen)))];
  return status_text.spoken_move(mover, path, last_move.captures, Boolean(crowned));
}
