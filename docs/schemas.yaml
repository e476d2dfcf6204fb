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
    abort_cause: { enum: [request, no_first_move, absence, no_opponent, unfinished, moderator] }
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

# Clubs.
role: { enum: [member, moderator, organiser, admin] }
group_name:
  type: object
  required: [id, name, leader]
  properties:
    id: { type: string }
    name: { type: string }
    leader: { type: boolean, description: Whether the member leads it. }
member:
  description: 'An account, with its details in the club.'
  type: object
  required: [player, role, full_name, federation_number, rating, show_full_name, enrolled, groups, online]
  properties:
    player: { $ref: "#/player" }
    role: { $ref: "#/role" }
    full_name: { type: [string, "null"] }
    federation_number: { type: [string, "null"] }
    rating: { type: [integer, "null"], description: From outside this server. }
    show_full_name: { type: boolean, description: Whether people outside the club see the full name. }
    enrolled:
      type: boolean
      description: 'An admin made the account or keeps its details, so the member cannot change them.'
    groups: { type: array, items: { $ref: "#/group_name" } }
    online: { type: boolean }
group:
  type: object
  required: [id, name, size, member, leads]
  properties:
    id: { type: string }
    name: { type: string }
    size: { type: integer }
    member: { type: boolean, description: Whether the asker is in it. }
    leads: { type: boolean, description: Whether the asker may look after it. }
pupil:
  description: 'A group''s member, as its leader sees them.'
  type: object
  required: [player, full_name, role, leader, online, game, in_care]
  properties:
    player: { $ref: "#/player" }
    full_name: { type: [string, "null"] }
    role: { $ref: "#/role" }
    leader: { type: boolean }
    online: { type: boolean }
    game:
      type: [string, "null"]
      description: 'The game against a person that they have open and are playing, if in_care.'
    in_care:
      type: boolean
      description: 'Whether the asker may reset their password, see their games and remove them.'
group_page:
  type: object
  required: [id, name, code, members]
  properties:
    id: { type: string }
    name: { type: string }
    code: { type: [string, "null"], description: With which an account can join. }
    members: { type: array, items: { $ref: "#/pupil" } }
pair: { type: object, required: [white, black], properties: { white: { type: string }, black: { type: string } } }
seating:
  type: object
  required: [white, black, game, error]
  properties:
    white: { $ref: "#/player" }
    black: { $ref: "#/player" }
    game: { type: [string, "null"] }
    error: { oneOf: [{ $ref: "#/error" }, { type: "null" }] }
import_row:
  type: object
  required: [row, name, password, error, status, full_name, groups, federation_number, rating]
  properties:
    row: { type: integer, description: 'As a spreadsheet counts it, from 1.' }
    name: { type: string }
    password: { type: [string, "null"], description: 'Only of a new account, and not in a preview.' }
    error: { type: [string, "null"] }
    key: { $ref: "#/sentence_key" }
    args: { $ref: "#/sentence_args" }
    status: { enum: [new, updated, unchanged, error] }
    full_name: { type: [string, "null"] }
    groups: { type: array, items: { type: string } }
    federation_number: { type: [string, "null"] }
    rating: { type: [integer, "null"] }
member_import:
  type: object
  required: [members, columns, ignored]
  properties:
    members: { type: array, items: { $ref: "#/import_row" } }
    columns: { type: array, items: { type: string }, description: Those that were read. }
    ignored: { type: array, items: { type: string }, description: The headings of the other columns. }
    guessed_encoding: { type: string, description: 'The code page that was guessed, if one was.' }
    stopped:
      $ref: "#/error"
      description: Why the rows with the status error and no cause of their own were not stored.
act:
  description: One privileged act.
  type: object
  required: [id, at, by, action, player, game, group, until, detail]
  properties:
    id: { type: integer }
    at: { type: string }
    by:
      oneOf: [{ $ref: "#/player" }, { type: "null" }]
      description: 'Null for the operator''s command line, or for the server when a time runs out.'
    action:
      enum:
        - first_admin
        - set_role
        - add_account
        - reset_password
        - rename
        - edit_member
        - import_members
        - export_members
        - delete_account
        - warn
        - mute
        - unmute
        - ban
        - unban
        - seat
        - close_game
        - remove_game
        - refund
        - close_report
        - reopen_report
        - engine_match
        - add_group
        - edit_group
        - delete_group
        - add_to_group
        - remove_from_group
        - change_site
        - change_logo
        - announce
        - remove_announcement
        - backup
    player: { oneOf: [{ $ref: "#/player" }, { type: "null" }], description: Whom it was done to. }
    game: { type: [string, "null"] }
    group: { type: [string, "null"], description: Its name at the time. }
    until: { type: [string, "null"], description: The end of a mute or a ban. }
    detail:
      type: string
      description: 'Such as the role that was given, a reason, a number, or the settings that were changed.'
sanctions:
  type: object
  required: [muted, muted_until, banned, banned_until]
  properties:
    muted: { type: boolean }
    muted_until: { type: [string, "null"] }
    banned: { type: boolean }
    banned_until: { type: [string, "null"], description: Null if it is for good. }
said:
  type: object
  required: [player, text, reported]
  properties: { player: { $ref: "#/player" }, text: { type: string }, reported: { type: boolean } }
report:
  type: object
  required: [id, created_at, status, reporter, player, reason, game, chat, sanctions, reports, closed_by]
  properties:
    id: { type: integer }
    created_at: { type: string }
    status: { enum: [open, closed] }
    reporter: { $ref: "#/player" }
    player: { oneOf: [{ $ref: "#/player" }, { type: "null" }] }
    reason: { type: string }
    game: { type: [string, "null"] }
    chat: { type: array, items: { $ref: "#/said" }, description: What the reporter could read in that game. }
    sanctions: { oneOf: [{ $ref: "#/sanctions" }, { type: "null" }], description: 'On the player, now.' }
    reports: { type: integer, description: How many there are about the player in all. }
    closed_by: { oneOf: [{ $ref: "#/player" }, { type: "null" }] }
engine_score:
  type: object
  required: [moves, matched, loss]
  properties:
    moves: { type: integer, description: Those that were compared. }
    matched: { type: integer, description: Those that were the engine's first choice. }
    loss: { type: integer, description: 'What an average one gave away, in thousandths of a point.' }
engine_game:
  type: object
  required: [game, created_at, variant, side, opponent, result, rated, player_score, opponent_score]
  properties:
    game: { type: string }
    created_at: { type: string }
    variant: { $ref: "#/variant" }
    side: { $ref: "#/side" }
    opponent: { $ref: "#/player" }
    result: { $ref: "#/result" }
    rated: { type: boolean }
    player_score:
      oneOf: [{ $ref: "#/engine_score" }, { type: "null" }]
      description: Null until the game has been compared.
    opponent_score: { oneOf: [{ $ref: "#/engine_score" }, { type: "null" }] }
engine_match:
  description: >-
    The player's last ten finished games against people, beside the engine's choices. It is evidence, and no verdict.
  type: object
  required: [running, games]
  properties: { running: { type: boolean }, games: { type: array, items: { $ref: "#/engine_game" } } }
announcement:
  type: object
  required: [id, created_at, text]
  properties: { id: { type: integer }, created_at: { type: string }, text: { type: string } }
person:
  type: object
  required: [player, online]
  properties:
    player: { $ref: "#/player" }
    online: { type: boolean }
    full_name: { type: string, description: Only if the asker may see it. }
    game: { type: string, description: 'In a list of those whom one follows, the public game that they are playing.' }
inbox_entry:
  type: object
  required: [id, kind, at, read, player, game, challenge, until, text]
  properties:
    id:
      type: [integer, "null"]
      description: 'Null for a challenge or a turn, which is listed for as long as it waits.'
    kind: { enum: [challenge, turn, seated, warning, muted, refund, role, game_closed] }
    at: { type: string }
    read: { type: boolean }
    player: { oneOf: [{ $ref: "#/player" }, { type: "null" }], description: The challenger or the opponent. }
    game: { type: [string, "null"] }
    challenge: { type: [string, "null"] }
    until: { type: [string, "null"] }
    text: { type: string, description: 'A reason, a role, or the points given back.' }
tally:
  type: object
  required: [wins, draws, losses]
  properties: { wins: { type: integer }, draws: { type: integer }, losses: { type: integer } }
site_settings:
  type: object
  required: [name, welcome, registration, members_only, private_games, chat, uploads, school, fixed]
  properties:
    name: { type: string }
    welcome: { type: string }
    registration: { type: boolean }
    members_only: { type: boolean }
    private_games: { type: boolean }
    chat: { type: boolean }
    uploads: { enum: [anyone, accounts, nobody] }
    school: { type: boolean, description: 'Members only, private games and no chat, together.' }
    fixed:
      type: array
      items: { type: string }
      description: The switches that the settings file or a variable has fixed.
