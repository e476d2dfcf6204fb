import type { JSX } from "preact";
import game_text from "#text/game";
import play_text from "#text/play";
import { line_of } from "../board/lines";
import { capture_range } from "../board/move_entry";
import { path_of } from "../board/notation";
import { PieceArt } from "../board/piece_art";
import { pieces_of, turn_of } from "../board/position";
import type { Premove } from "../board/use_move_input";
import { side_name, spoken_line, spoken_move, spoken_path } from "../board/wording";
import { is_cpu, other_side, was_left_unfinished, type Colour, type Variant } from "../net/protocol";
import { socket } from "../net/socket";
import { useStore } from "../store";
import { IconButton } from "../ui/icon";
import type { GameView } from "./live_game";
import type { Replay } from "./use_replay";
import { abort_in_words, reason_in_words } from "./wording";

export interface Status {
  /** The side that the headline is about. */
  side: Colour | null;
  headline: string;
  details: string[];
  tone?: "yours" | "over";
}

export function status_of(variant: Variant, { state, pending }: GameView, replay: Replay, online: boolean): Status {
  const name = (colour: Colour) => side_name(variant, colour);
  const turn = turn_of(replay.fen);
  if (replay.looking_back) {
    const details = [game_text.status_looking_back({ position: replay.ply, positions: replay.moves.length })];
    // An opponent is waiting, and a clock may be running, whichever position is on the board.
    const is_due =
      state.opponent === "person" &&
      state.status === "playing" &&
      state.turn === state.you &&
      !pending &&
      !state.paused;
    return is_due
      ? { side: state.turn, headline: game_text.status_your_turn({ side: name(state.turn) }), details, tone: "yours" }
      : { side: turn, headline: game_text.status_to_move({ side: name(turn) }), details };
  }
  if (state.status === "waiting") {
    return { side: null, headline: state.you ? game_text.status_waiting : game_text.status_seat_free, details: [] };
  }
  if (state.status === "over") {
    const { result, reason } = state;
    if (result === "aborted") {
      const side = state.aborted_by ? name(state.aborted_by) : "";
      const headline =
        side && state.tournament && state.abort_cause === "no_first_move"
          ? game_text.status_forfeits({ side })
          : game_text[`status_no_winner_${was_left_unfinished(state) ? "unfinished" : result}`];
      const details = [abort_in_words(state.abort_cause, side)];
      return { side: null, headline, details, tone: "over" };
    }
    if (result !== "white" && result !== "black") {
      const by_cpu = reason === "agreement" && state.opponent === "bot";
      const details = result === "draw" ? [by_cpu ? game_text.status_cpu_agreed : reason_in_words(reason)] : [];
      return { side: null, headline: game_text[`status_no_winner_${result ?? "unfinished"}`], details, tone: "over" };
    }
    const headline =
      result === state.you
        ? game_text.status_you_win({ side: name(result) })
        : game_text.status_wins({ side: name(result) });
    const details = [reason_in_words(reason, name(result), name(other_side(result)), name(turn))];
    return { side: result, headline, details, tone: "over" };
  }
  if (state.paused)
    return { side: turn, headline: game_text.status_paused, details: [game_text.status_to_move({ side: name(turn) })] };

  const due = pending ? null : capture_range(state.legal);
  const details = [];
  if (pending && !online) details.push(game_text.status_move_waits);
  else if (state.opponent === "bot" && state.offers.draw) details.push(game_text.status_weighing_draw);
  else if (due) details.push(must_capture(...due));
  else if (is_cpu(state.players[turn])) details.push(game_text.status_thinking);
  if (state.draw_in !== null) details.push(game_text.status_draw_in({ moves: Math.ceil(state.draw_in / 2) }));
  return turn === state.you
    ? { side: turn, headline: game_text.status_your_turn({ side: name(turn) }), details, tone: "yours" }
    : { side: turn, headline: game_text.status_to_move({ side: name(turn) }), details };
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
  if (premove?.squares) details.unshift(play_text.premove({ path: spoken_path(premove.squares) }));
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
          <IconButton icon="close" label={play_text.cancel_premove} onClick={() => premove.set(null)} />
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
  const mover = side_name(variant, other_side(turn_of(fen)));
  const line = line_of(variant, pieces_of(fen), last_move.move);
  if (line.length > 0) return spoken_line(mover, line, Boolean(crowned));
  return spoken_move(mover, path, last_move.captures, Boolean(crowned));
}

function must_capture(fewest: number, most: number): string {
  return fewest === most
    ? game_text.status_must_capture({ most })
    : game_text.status_must_capture_some({ fewest, most });
}
