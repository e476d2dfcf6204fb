// What the server sends and takes. docs/protocol.md describes each field.

export type Colour = "white" | "black";
export type Result = Colour | "draw" | "aborted";
export type Opponent = "person" | "bot" | "local" | "import";
export type OfferKind = "draw" | "takeback" | "rematch";
export type AbortCause = "request" | "no_first_move" | "absence" | "no_opponent" | "unfinished";
export type DrawRule = "no_progress" | "endgame_limit";

export interface Variant {
  id: string;
  name: string;
  size: number;
  squares: "dark" | "all";
  notation: "numeric" | "algebraic";
  first: Colour;
  pieces: number;
  start_fen: string;
}

export interface Player {
  id: string | null;
  name: string;
  kind: "guest" | "account" | "bot" | "import";
  rating?: number;
  provisional?: boolean;
  rating_change?: number;
}

/** In seconds. */
export interface Allowance {
  initial: number;
  increment: number;
}

export type TimeControl = Allowance | Record<Colour, Allowance> | { days: number };

/** What two people agree on before a game. */
export interface Terms {
  variant: string;
  clock?: TimeControl | null;
  rated?: boolean;
  opening?: "standard" | "random";
}

export interface Timing {
  /** In milliseconds, as is `abort_in`. */
  clock: Record<Colour, number> | null;
  clock_running?: boolean;
  /** Present while a first move is due. */
  abort_in?: number;
}

export interface Move {
  /** The full path, such as `48x37x19`. */
  move: string;
  /** In jump order. */
  captures: string[];
  promotes?: boolean;
}

/** A played move and the position after it. */
export interface Ply extends Move {
  fen: string;
  comment?: string;
  /** From an imported file: `!?` or `$14`. */
  marks?: string[];
  clock?: Timing["clock"];
  /** The time that an imported file gives for the side that moved. */
  mover_clock?: number;
}

export interface Position {
  fen: string;
  turn: Colour;
  ply: number;
  legal: Move[];
  draw_in: number | null;
  draw_rule: DrawRule | null;
}

export interface Outcome {
  result: Result | null;
  reason: string | null;
  /** Both are present only in an aborted game, and not in an old one. */
  abort_cause?: AbortCause;
  aborted_by?: Colour | null;
}

/** The answer of `GET /api/v1/position`. */
export interface Line extends Position, Outcome {
  plies: Ply[];
}

interface OfGame {
  game: string;
  seq: number;
}

export interface GameState extends OfGame, Position, Outcome, Timing {
  variant: string;
  status: "waiting" | "playing" | "over";
  you: Colour | "both" | null;
  players: Record<Colour, Player | null>;
  initial_fen: string;
  moves: string[];
  captures: string[] | null;
  time_control: TimeControl | null;
  /** How many of the moves were there before the players sat down. */
  opening_plies: number;
  /** The rematch, once it is agreed. */
  next_game: string | null;
  opponent: Opponent;
  level: number | null;
  rated: boolean;
  private: boolean;
  invite_only: boolean;
  invite?: string | null;
  created_at: string;
  offers: Record<OfferKind, Colour | null>;
}

/** The answer of `GET /api/v1/games/{id}`. */
export interface GameRecord extends GameState {
  id: string;
  plies: Ply[];
  tags?: [name: string, value: string][];
  /** Present if the viewer uploaded it. */
  uploaded?: true;
  comment?: string;
}

/** The fields of a `create` request. */
export interface NewGame extends Terms {
  opponent?: "bot" | "local";
  level?: number;
  color?: Colour | "random";
  fen?: string;
  moves?: string[];
  invite_only?: boolean;
  private?: boolean;
}

export type GameEvent =
  | ({ type: "state" } & GameState)
  | ({ type: "move" } & OfGame & Position & Move & Timing)
  | ({ type: "end" } & OfGame & Outcome & Pick<GameState, "clock" | "players">)
  | ({ type: "offer"; kind: OfferKind; by: Colour; open: boolean; next_game?: string } & OfGame);

export interface Presence extends Record<Colour, boolean> {
  spectators: number;
  /** Milliseconds until that side's absence can be claimed. */
  claim_in: Record<Colour, number | null>;
}

export interface ChatLine {
  player: Player;
  text: string;
  channel: "players" | "spectators";
}

export interface Seek extends Terms {
  seek: string;
  player: Player;
}

export interface Challenge extends Terms {
  challenge: string;
  from: Player;
  to: Player;
  /** The challenger's. */
  color: Colour | "random" | null;
  status: "open" | "accepted" | "declined" | "cancelled";
  /** The server has stored it, so it outlives the challenger's visit. */
  kept?: boolean;
}

/** An entry of `GET /api/v1/account/turns`. */
export interface OwnGame extends Pick<
  GameState,
  "variant" | "status" | "players" | "time_control" | "rated" | "fen" | "ply" | "clock" | "offers"
> {
  id: string;
  you: Colour;
  your_turn: boolean;
  /** How many stored lines the opponent has written. */
  chat_lines: number;
}

/** News of one of the player's games, whether the socket follows it or not. */
export interface Notice {
  kind: "start" | "turn" | "end" | "offer" | "chat";
  about: OwnGame;
}

/** What a guest has that an account can take over. */
export interface Belongings {
  guest: Player;
  games: number;
  unfinished: number;
  uploads: number;
  /** Games between the guest and the account that are not over. */
  unfinished_between: number;
}

/** A game in progress, as lists show it. */
export interface GameGlimpse extends Pick<GameState, "variant" | "players" | "time_control" | "rated" | "fen" | "ply"> {
  game: string;
  last_move: string | null;
  spectators: number;
}

export interface Lobby {
  seeks: Seek[];
  seek_count: number;
  games: GameGlimpse[];
  game_count: number;
  featured: string | null;
  online: number;
}

export type ServerEvent =
  | GameEvent
  | { type: "heartbeat"; games: Record<string, number> }
  | ({ type: "removed" } & OfGame)
  | ({ type: "clock" } & OfGame & Timing)
  | ({ type: "presence" } & OfGame & Presence)
  | ({ type: "chat" } & OfGame & ChatLine)
  | ({ type: "chat_history"; lines: ChatLine[] } & OfGame)
  | ({ type: "lobby" } & Lobby)
  | ({ type: "challenge" } & Challenge)
  | ({ type: "notice" } & Notice)
  | { type: "seek_ended"; seek: string }
  | { type: "link"; up: boolean };

/** A request that failed: the server's `code` and sentence, or the code `offline` if no answer came. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string = code,
    /** The type of the request, if it went over the socket. */
    readonly request = "",
  ) {
    super(message);
  }
}

export function is_refusal(error: unknown, code: string): boolean {
  return error instanceof Refusal && error.code === code;
}

/** The server's own player. A bot account that plays against it has the same `kind`. */
export function is_cpu(player: Player | null): boolean {
  return player?.id?.startsWith("cpu-") ?? false;
}

/** Whether a game against the CPU or on one device was left before its end. */
export function was_left_unfinished({ result, opponent }: Pick<GameState, "result" | "opponent">): boolean {
  return result === "aborted" && (opponent === "bot" || opponent === "local");
}

export function other_side(side: Colour): Colour {
  return side === "white" ? "black" : "white";
}
