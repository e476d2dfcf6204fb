// What the play page hands to analysis, and what it gets back.
import type { JSX } from "preact";
import type { GameView, LiveGame } from "../game/live_game";
import type { Replay } from "../game/use_replay";
import type { Colour, Move, Variant } from "../net/protocol";

export interface Subject {
  game: LiveGame;
  view: GameView;
  replay: Replay;
  variant: Variant;
  bottom: Colour;
}

/** What analysis lays over the play page. */
export interface Overlay {
  arrows?: string[];
  /** Stands beside the board. */
  gauge?: JSX.Element;
  /** Each follows a move in the list, counted from 0. */
  remarks?: Map<number, JSX.Element>;
  /** A line that was not played. It takes the game's place on the board, and `bar` that of the status bar. */
  detour?: {
    fen: string;
    last_move?: Move;
    bar: JSX.Element;
    /** The game's position where the line begins, and the moves that lead from there to `fen`. */
    from: string;
    played: Move[];
  };
}

export interface Switches {
  lines: boolean;
  review: boolean;
}

export interface PanelProps extends Subject, Switches {
  on_overlay: (overlay: Overlay) => void;
}
