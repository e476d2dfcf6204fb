# The shapes that asyncapi.yaml and openapi.yaml share, as JSON Schema.
variant:
  enum: [international, english, brazilian, canadian, turkish, russian, frisian, antidraughts, breakthrough]
side: { enum: [white, black] }
status: { enum: [waiting, playing, over] }
opponent: { enum: [person, bot, local, import] }
result: { enum: [white, black, draw, aborted, null] }
reason:
  enum: [no_pieces, blocked, first_king, repetition, no_progress, endgame_limit, resign, timeout, agreement,
         abandoned, aborted, null]

error:
  type: object
  required: [code, message, key, args]
  properties:
    code:
      enum: [bad_request, hello_required, bad_token, not_found, not_a_player, game_full, not_your_turn, illegal_move,
             ambiguous_move, stale_ply, game_over, not_allowed, rate_limited, unavailable]
    message: { type: string, minLength: 1, description: A sentence in English. }
    key: { $ref: "#/sentence_key" }
    args: { $ref: "#/sentence_args" }
sentence_key:
  description: Names the sentence of `message`, so that a client can word it in another language.
  type: string
sentence_args:
  description: The values that the sentence is filled in with, by name.
  type: object
  additionalProperties: { type: [string, integer] }

player:
  type: object
  required: [id, name, kind]
  properties:
    id: { type: [string, "null"], description: Null in an imported game. }
    name: { type: string }
    kind: { enum: [guest, account, bot, import] }
    rating: { type: integer }
    provisional: { type: boolean }
    rating_change: { type: integer }
players:
  type: object
  required: [white, black]
  properties:
    white: { oneOf: [{ $ref: "#/player" }, { type: "null" }] }
    black: { oneOf: [{ $ref: "#/player" }, { type: "null" }] }

allowance:
  description: In seconds.
  type: object
  required: [initial]
  properties:
    initial: { type: number, minimum: 1 }
    increment: { type: number, minimum: 0, default: 0 }
time_control:
  oneOf:
    - type: "null"
    - $ref: "#/allowance"
    - title: odds
      type: object
      required: [white, black]
      properties:
        white: { $ref: "#/allowance" }
        black: { $ref: "#/allowance" }
    - title: correspondence
      type: object
      required: [days]
      properties:
        days: { type: integer, minimum: 1 }
time_left:
  description: In milliseconds.
  type: [object, "null"]
  required: [white, black]
  properties:
    white: { type: integer, minimum: 0 }
    black: { type: integer, minimum: 0 }
clocks:
  type: object
  required: [clock]
  properties:
    clock: { $ref: "#/time_left" }
    clock_running: { type: boolean, description: Whether the time of the side to move is running. }
    abort_in: { type: integer, description: Milliseconds until the game is aborted for want of a first move. }

path:
  type: object
  required: [move, captures]
  properties:
    move: { type: string, description: "The full path, such as 48x37x19x30." }
    captures: { type: array, items: { type: string }, description: In jump order. }
    promotes: { const: true }
position:
  type: object
  required: [ply, fen, turn, legal, draw_in, draw_rule]
  properties:
    ply: { type: integer, minimum: 0 }
    fen: { type: string }
    turn: { $ref: "#/side" }
    legal: { type: array, items: { $ref: "#/path" } }
    legal_truncated: { const: true, description: "There are over 500 paths, so one is listed for each move." }
    draw_in: { type: [integer, "null"], description: Plies to the nearest move-limit draw. }
    draw_rule: { enum: [no_progress, endgame_limit, null] }

of_game:
  type: object
  required: [game, seq]
  properties:
    game: { type: string }
    seq: { type: integer, minimum: 0 }
summary:
  type: object
  required: [variant, status, players, opponent, level, rated, private, imported, created_at, result, reason]
  properties:
    variant: { $ref: "#/variant" }
    status: { $ref: "#/status" }
    players: { $ref: "#/players" }
    opponent: { $ref: "#/opponent" }
    level: { type: [integer, "null"] }
    rated: { type: boolean }
    private: { type: boolean, description: "Unlisted, but open to whoever has its link." }
    imported: { type: boolean }
    created_at: { type: string }
    result: { $ref: "#/result" }
    reason: { $ref: "#/reason" }
abort:
  description: Only in an aborted game. Older games may have neither field.
  type: object
  properties:
    abort_cause: { enum: [request, no_first_move, absence, no_opponent, unfinished] }
    aborted_by: { enum: [white, black, null], description: "Who asked, did not move, or was absent." }
offers:
  description: The side whose offer is open.
  type: object
  required: [draw, takeback, rematch]
  properties:
    draw: { enum: [white, black, null] }
    takeback: { enum: [white, black, null] }
    rematch: { enum: [white, black, null] }
own_game:
  type: object
  required: [id, variant, status, players, you, your_turn, rated, fen, ply, time_control, clock, offers, chat_lines]
  properties:
    id: { type: string }
    variant: { $ref: "#/variant" }
    status: { $ref: "#/status" }
    players: { $ref: "#/players" }
    you: { $ref: "#/side" }
    your_turn: { type: boolean }
    rated: { type: boolean }
    fen: { type: string }
    ply: { type: integer }
    time_control: { $ref: "#/time_control" }
    clock: { $ref: "#/time_left" }
    offers: { $ref: "#/offers" }
    chat_lines: { type: integer, description: How many stored chat lines the opponent has written. }
state:
  allOf: [{ $ref: "#/of_game" }, { $ref: "#/summary" }, { $ref: "#/position" }, { $ref: "#/clocks" }, { $ref: "#/abort" }]
  required: [you, invite_only, time_control, initial_fen, opening_plies, moves, captures, offers, next_game]
  properties:
    you: { enum: [white, black, both, null] }
    invite_only: { type: boolean }
    invite: { type: string, description: "Only for the seated player, while the game waits." }
    time_control: { $ref: "#/time_control" }
    initial_fen: { type: string }
    opening_plies: { type: integer, description: The plies that the game began with. }
    moves: { type: array, items: { type: string } }
    captures: { type: array, items: { type: string }, description: Of the last move. }
    offers: { $ref: "#/offers" }
    next_game: { type: [string, "null"], description: The rematch. }
