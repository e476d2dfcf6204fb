// The page's names for what the server sends and takes. The shapes themselves are in docs/*.yaml.
import type { AnswerOf, EventOf, EventType, FieldsOf, Schema } from "./wire";

export type Colour = Schema<"side">;
export type Result = NonNullable<Schema<"result">>;
export type Opponent = Schema<"opponent">;
export type OfferKind = EventOf<"offer">["kind"];
export type AbortCause = NonNullable<Schema<"abort">["abort_cause"]>;
export type DrawRule = NonNullable<Position["draw_rule"]>;

export type Variant = AnswerOf<"GET /variants">["variants"][number];
export type Player = Schema<"player">;

export type Allowance = Schema<"allowance">;
export type ClockRules = Schema<"clock_rules">;
export type Speed = Schema<"speed">;
export type TimeControl = NonNullable<Schema<"time_control">>;
/** What two people agree on before a game. */
export type Terms = Schema<"terms">;
export type Timing = Schema<"clocks">;

export type Move = Schema<"path">;
/** A played move and the position after it. */
export type Ply = Schema<"plies">[number];
export type Position = Schema<"position">;
export type Outcome = Pick<GameState, "result" | "reason"> & Schema<"abort">;
export type Line = AnswerOf<"GET /position">;

export type GameState = Schema<"state">;
export type GameRecord = AnswerOf<"GET /games/{id}">;
export type NewGame = FieldsOf<"create">;
export type OwnGame = Schema<"own_game">;

export type GameEvent = EventOf<"state" | "move" | "end" | "offer">;
/** All that the server sends but the answers to requests. */
export type ServerEvent = EventOf<Exclude<EventType, "ok" | "error">>;
export type Presence = EventOf<"presence">;
export type ChatLine = Schema<"chat_line">;
export type Challenge = EventOf<"challenge">;
/** News of one of the player's games, whether the socket follows it or not. */
export type Notice = EventOf<"notice">;

export type Lobby = EventOf<"lobby">;
export type Seek = Lobby["seeks"][number];
/** A game in progress, as lists show it. */
export type GameGlimpse = Lobby["games"][number];

/** What a guest has that an account can take over. */
export type Belongings = AnswerOf<"POST /account/handover">;

/** Something that the server says: in English, and as a key of its catalogues with the arguments. */
export type Sentence = { message: string } & Partial<Pick<Schema<"error">, "key" | "args">>;

/** A request that failed: the server's `code` and sentence, or the code `offline` if no answer came. */
export class Refusal extends Error implements Sentence {
  readonly key: Sentence["key"];
  readonly args: Sentence["args"];

  constructor(
    readonly code: string,
    { message = code, key, args }: Partial<Sentence> = {},
    /** The type of the request, if it went over the socket. */
    readonly request = "",
  ) {
    super(message);
    this.key = key;
    this.args = args;
  }
}

export function is_refusal(error: unknown, code: string): boolean {
  return error instanceof Refusal && error.code === code;
}

export function is_ban(error: unknown): boolean {
  return error instanceof Refusal && (error.key === "access.banned" || error.key === "access.banned_until");
}

/** An entrant who is only a name, in a game on a wooden board. They have no profile or record, and cannot connect. */
export function is_stand_in(player: Player | null | undefined): boolean {
  return Boolean(player?.id?.startsWith("entrant-"));
}

/** The server's own player. A bot account that plays against it has the same `kind`. */
export function is_cpu(player: Player | null): boolean {
  return player?.id?.startsWith("cpu-") ?? false;
}

/** Whether a game against the CPU or on one device was left before its end. */
export function was_left_unfinished({ result, opponent }: Pick<GameState, "result" | "opponent">): boolean {
  return result === "aborted" && (opponent === "bot" || opponent === "local");
}

export function is_barred({ barred }: GameState, act: NonNullable<GameState["barred"]>[number]): boolean {
  return barred?.includes(act) ?? false;
}

export function other_side(side: Colour): Colour {
  return side === "white" ? "black" : "white";
}
