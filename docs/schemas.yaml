# The shapes that asyncapi.yaml and openapi.yaml share, as JSON Schema.
variant:
  enum: [international, english, brazilian, canadian, turkish, russian, frisian, antidraughts, breakthrough, italian,
    spanish, pool, czech, thai, armenian, dameo, frysk, killer, spantsiretti, giveaway, diagonal, simple]
named_variant:
  description: A variant as a request names it. The answer to portuguese says spanish.
  oneOf: [{ $ref: "#/variant" }, { const: portuguese }]
side: { enum: [white, black] }
status: { enum: [waiting, playing, over] }
opponent: { enum: [person, bot, local, import] }
result: { enum: [white, black, draw, aborted, null] }
reason:
  enum: [no_pieces, blocked, first_king, repetition, no_progress, endgame_limit, resign, timeout, agreement,
         abandoned, aborted, arbiter, null]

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
clock_rules:
  description: In seconds. The server leaves out those that a clock does not have.
  type: object
  properties:
    delay: { type: number, minimum: 0, description: The start of each turn that costs no time. }
    periods:
      type: array
      maxItems: 3
      items:
        type: object
        required: [after, time]
        properties:
          after: { type: integer, minimum: 1, description: A player gets `time` with their move of this number. }
          time: { type: number, minimum: 0 }
          every: { type: integer, minimum: 1, description: "In the last period, they get it again after each so many moves." }
          increment: { type: number, minimum: 0, description: The increment of the moves that follow. }
speed: { enum: [bullet, blitz, rapid, classical, correspondence] }
time_control:
  oneOf:
    - type: "null"
    - allOf: [{ $ref: "#/allowance" }, { $ref: "#/clock_rules" }]
    - title: odds
      type: object
      allOf: [{ $ref: "#/clock_rules" }]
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
    delay_left: { type: integer, description: "With a delay, the milliseconds before the running time begins to fall." }
    paused: { const: true, description: An arbiter has stopped the game. No move is taken. }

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
    abort_cause: { enum: [request, no_first_move, absence, no_opponent, unfinished, moderator, arbiter] }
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
    tournament: { type: string, description: The id of the tournament that the game is part of. }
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
    tournament: { type: string, description: The id of the tournament that the game is part of. }
    barred: { type: array, items: { enum: [abort, takeback, rematch, claim] }, description: "What its players cannot do, if anything." }
    draws_from_move: { type: integer, description: No draw can be offered before the move of this number. }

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
        - add_tournament
        - delete_tournament
        - correct_result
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
    kind: { enum: [challenge, turn, seated, warning, muted, refund, role, game_closed, paired, bye, ready] }
    at: { type: string }
    read: { type: boolean }
    player: { oneOf: [{ $ref: "#/player" }, { type: "null" }], description: The challenger or the opponent. }
    game: { type: [string, "null"] }
    challenge: { type: [string, "null"] }
    until: { type: [string, "null"], description: "The end of a mute, or the time for which a round is set." }
    text: { type: string, description: "A reason, a role, the points given back, or a tournament's name." }
    tournament: { type: string, description: "Its id, with the kinds paired, bye and ready." }
tally:
  type: object
  required: [wins, draws, losses]
  properties: { wins: { type: integer }, draws: { type: integer }, losses: { type: integer } }
site_settings:
  type: object
  required: [name, welcome, registration, members_only, private_games, chat, uploads, variants, school, fixed]
  properties:
    name: { type: string }
    welcome: { type: string }
    registration: { type: boolean }
    members_only: { type: boolean }
    private_games: { type: boolean }
    chat: { type: boolean }
    uploads: { enum: [anyone, accounts, nobody] }
    variants: { type: array, items: { $ref: "#/variant" }, description: Those that the site offers. }
    school: { type: boolean, description: 'Members only, private games and no chat, together.' }
    fixed:
      type: array
      items: { type: string }
      description: The switches that the settings file, a variable or a flag has fixed.

# Tournaments. An entrant's id is its own, and is not the id of an account.
tournament_system: { enum: [swiss, round_robin, keizer, knockout, arena, simul] }
tie_break:
  enum: [solkoff, solkoff_median, solkoff_truncated, sonneborn_berger, wins, mutual, opponents_rating, board_points]
tournament_options:
  description: All that an organiser sets, but for the number of rounds. A setting that the system has no use for is ignored.
  type: object
  required: [name, system, variant, venue]
  properties:
    name: { type: string, description: At most 100 characters. }
    description: { type: string, description: "At most 2,000 characters, with line breaks." }
    system: { $ref: "#/tournament_system" }
    variant: { $ref: "#/named_variant" }
    venue: { enum: [online, board], description: "Online, the server starts the games of those who have accounts." }
    clock: { $ref: "#/time_control" }
    rated: { type: boolean }
    opening: { enum: [standard, random], description: English only; random draws one ballot for each round. }
    fen: { type: [string, "null"], description: A theme position. Such games cannot be rated. }
    moves: { type: array, items: { type: string }, description: The moves that each game begins with. }
    entry:
      enum: [open, group, code, closed]
      description: Who may enter themselves. A group's event is hidden from others, and one with a code is unlisted.
    group: { type: [string, "null"], description: "Its id, if `entry` is group." }
    starts_at: { type: [string, "null"], description: In ISO 8601 with a zone. }
    round_times: { type: array, items: { type: string }, description: "Of round 1, 2 and so on." }
    automatic:
      type: boolean
      description: The server pairs and starts each round when it is due. The default is true for an arena, and for an online event with a time.
    interval: { type: integer, default: 30, description: Seconds from the end of a round to the next automatic one. }
    repeat: { enum: [daily, weekly, fortnightly, monthly, null], description: It needs `starts_at`. }
    time_zone: { type: string, default: UTC, description: "Such as Europe/Amsterdam. A repeat keeps its time of day there." }
    duration: { type: integer, default: 3600, description: "An arena's length in seconds, from 5." }
    wait:
      type: integer
      description: Seconds in which a first move is due. The default is 30 in an arena, 600 in a simul, and otherwise 300. A clock of days goes before it.
    draws_from_move: { type: integer, default: 0 }
    scoring: { enum: ["2-1-0", "1-0.5-0", "3-1-0"] }
    tie_breaks: { type: array, items: { $ref: "#/tie_break" } }
    unplayed: { enum: [zero, own_points], description: What a bye or a forfeit counts as in the Solkoff tie-breaks. }
    cycles: { enum: [1, 2], description: 2 is a double round robin. }
    order: { enum: [by_rounds, at_once, free], description: "Of a round robin's games. Online, at_once needs a clock of days." }
    micro_match: { type: boolean }
    team_boards:
      type: [integer, "null"]
      description: Makes it a team event. The boards of a match, or in an arena the players who count. At most 40.
    top_value: { type: [integer, "null"], description: Keizer. }
    memory: { type: integer, default: 4, description: Keizer. The rounds within which nobody meets again. }
    absent_sixths: { type: integer, default: 2, description: Keizer. Sixths of a player's own value. }
    odd_sixths: { type: integer, default: 4, description: Keizer. }
    play_off: { type: boolean, description: "Knockout. The server settles a tie by further games. Online, the default is true." }
    play_off_clock: { oneOf: [{ $ref: "#/allowance" }, { type: "null" }], description: By default a quarter of the clock. }
    host: { type: [string, "null"], description: "A simul's account, by id or name. By default it is the organiser." }
    host_color: { enum: [white, black, alternate] }
    host_extra: { type: integer, default: 0, description: Seconds more on each of the host's clocks. }
tournament_settings:
  allOf: [{ $ref: "#/tournament_options" }]
  properties:
    rounds: { type: [integer, "null"], description: "Of a Swiss or a Keizer. Without it, the organiser ends the event." }
    revision: { type: integer, description: "In a change, the one that was read. If it has moved on, the answer is 409." }
tournament_state:
  type: object
  required: [id, version, status, round, entrant_count, paused, starts_at, ends_at, next_round_at]
  properties:
    id: { type: string }
    version: { type: integer, description: It rises with each change. }
    status: { enum: [open, running, finished] }
    round: { type: integer, description: How many rounds are paired. An arena and a simul have one. }
    entrant_count: { type: integer, description: Players and not teams. }
    paused: { type: boolean }
    starts_at: { type: [string, "null"], description: "When it began, or else when it is to." }
    ends_at: { type: [string, "null"], description: Of an arena that has begun. }
    next_round_at: { type: [string, "null"], description: "When the next round is set to start, if that is known." }
tournament_summary:
  allOf: [{ $ref: "#/tournament_state" }]
  required: [name, system, variant, venue, clock, rated, entry, entered]
  properties:
    name: { type: string }
    system: { $ref: "#/tournament_system" }
    variant: { $ref: "#/variant" }
    venue: { enum: [online, board] }
    clock: { $ref: "#/time_control" }
    rated: { type: boolean }
    entry: { enum: [open, group, code, closed] }
    entered: { type: boolean, description: Whether the asker is an entrant. }
tournament_row:
  type: object
  required: [rank, player, name, account, rating, seed, points, tie_breaks, played, performance, withdrawn, absent, team]
  properties:
    rank: { type: integer }
    player: { type: string, description: The entrant's id. }
    name: { type: string }
    account: { type: [string, "null"] }
    rating: { type: [integer, "null"], description: At entry. }
    seed: { type: integer }
    points: { type: number, description: A team's are its match points. }
    tie_breaks: { type: object, additionalProperties: { type: number } }
    board_points: { type: number, description: "With teams and micro-matches, the points of the single games." }
    played: { type: integer, description: "Games with a result, but no forfeits." }
    performance: { type: [integer, "null"] }
    withdrawn: { type: boolean, description: In an arena this is a pause. }
    kept_out: { type: boolean, description: "An arbiter withdrew them, so only an arbiter can bring them back." }
    absent: { type: boolean, description: "They sit out the round that is paired next, or an arena or a simul until it is cleared." }
    team: { type: [string, "null"], description: The id of a player's team. }
    scores: { type: array, items: { type: number }, description: Arena. The worth of their last 12 games. }
    streak: { type: boolean, description: Arena. Their next game counts double. }
board_result: { enum: [white, black, draw, none, null], description: With none both forfeit. }
board_game:
  type: object
  required: [nth, white, black, result, forfeit, game, playing, play_off, ready, version]
  properties:
    nth: { type: integer, description: "Within its pairing, from 1." }
    white: { type: [string, "null"], description: The entrant who plays it. Null for a seat that a team cannot fill. }
    black: { type: [string, "null"] }
    result: { $ref: "#/board_result" }
    forfeit: { type: boolean }
    game: { type: [string, "null"], description: "A wooden board has one once it is rated, or is given its moves." }
    playing: { type: boolean, description: It is being played online. }
    play_off: { type: boolean }
    ready: { type: [string, "null"], description: "In free order, the entrant who has asked to play it now." }
    version: { type: integer }
    late: { const: true, description: "It ended after the arena, and does not count." }
board:
  description: One pairing. Its result is that of all its games, seen from the side of its `white`.
  type: object
  required: [board, white, black, result, forfeit, game, games]
  properties:
    board: { type: integer }
    white: { type: string }
    black: { type: string }
    result: { $ref: "#/board_result" }
    forfeit: { type: boolean }
    game: { type: [string, "null"], description: The last of its games that has an id. }
    games: { type: array, items: { $ref: "#/board_game" } }
    winner: { type: [string, "null"], description: Knockout. Who goes through. }
round:
  type: object
  required: [number, boards, bye, byes, absent, grants, started, opening]
  properties:
    number: { type: integer }
    boards: { type: array, items: { $ref: "#/board" } }
    bye: { type: [string, "null"] }
    byes: { type: array, items: { type: string }, description: A knockout can have more than one. }
    absent: { type: array, items: { type: string } }
    grants:
      type: array
      items: { type: object, required: [player, points], properties: { player: { type: string }, points: { type: number } } }
    started: { type: boolean }
    opening: { type: array, items: { type: string }, description: The ballot or the theme's moves. }
tournament:
  allOf: [{ $ref: "#/tournament_state" }]
  required: [name, system, variant, venue, clock, rated, settings, stage, held, may_reopen, may_run_out, organiser, group_name, next,
             tie_breaks, you, standings, rounds]
  properties:
    name: { type: string }
    system: { $ref: "#/tournament_system" }
    variant: { $ref: "#/variant" }
    venue: { enum: [online, board] }
    clock: { $ref: "#/time_control" }
    rated: { type: boolean }
    settings:
      description: With all its fields. It can be sent back as a change.
      allOf: [{ $ref: "#/tournament_settings" }]
      properties: { variant: { $ref: "#/variant" } }
    stage: { enum: [ready, round_in_play, too_few_players, over] }
    held: { type: boolean, description: An automatic round could not be paired or was taken back. It waits for the organiser. }
    may_reopen: { type: boolean, description: "The organiser has finished it, and can take that back." }
    may_run_out: { type: boolean, description: A Swiss has more rounds than half its players. }
    organiser: { $ref: "#/player" }
    group_name: { type: [string, "null"] }
    next: { type: [string, "null"], description: The id of its repeat. }
    code: { type: string, description: For organisers. }
    online: { type: array, items: { type: string }, description: For organisers. The entrants who are connected. }
    tie_breaks: { type: array, items: { $ref: "#/tie_break" }, description: "Those in force, in order." }
    you: { oneOf: [{ $ref: "#/tournament_row" }, { type: "null" }] }
    standings: { type: array, items: { $ref: "#/tournament_row" }, description: In team matches these are the teams. }
    members: { type: array, items: { $ref: "#/tournament_row" }, description: "In team matches, the players in board order." }
    teams: { type: array, items: { $ref: "#/tournament_row" }, description: Of an arena. }
    host: { type: string, description: The entrant who gives a simul. }
    bracket:
      description: Knockout. The draw, and then those who came through each round. Lines 0 and 1 meet, and so on.
      type: array
      items: { type: array, items: { type: [string, "null"] } }
    rounds: { type: array, items: { $ref: "#/round" } }
live_board:
  type: object
  required: [round, board, game, white, black]
  properties:
    round: { type: integer }
    board: { type: integer }
    game: { type: string }
    white: { type: string, description: A name. }
    black: { type: string }
swiss_side:
  type: object
  required: [points, color_balance, wish, wish_unmet, color_barred, moved_before, moved_now, met_in_group]
  properties:
    points: { type: number, description: Before the round. }
    color_balance: { type: integer, description: Whites less Blacks. }
    wish: { enum: [white, black, null] }
    wish_unmet: { type: boolean }
    color_barred: { type: boolean, description: "They have a colour a third time running, or three times more." }
    moved_before: { enum: [none, up, down] }
    moved_now: { enum: [none, up, down] }
    met_in_group: { type: array, items: { type: string }, description: Entrants on their points whom they have met. }
tournament_act:
  type: object
  required: [id, at, by, action, round, board, player, before, after]
  properties:
    id: { type: integer }
    at: { type: string }
    by: { oneOf: [{ $ref: "#/player" }, { type: "null" }], description: Null for the server. }
    action:
      enum: [create, edit, enter, remove, withdraw, return, edit_player, pair, change_pairing, take_back, start, result,
             correct, moves, restart, add_time, pause, resume, grant, award, play_off, substitute, finish, reopen,
             end_series]
    round: { type: [integer, "null"] }
    board: { type: [integer, "null"] }
    nth: { type: integer, description: Which game of a board that has more than one. }
    player: { type: [string, "null"], description: The entrant that it is about. }
    before: { type: string, description: "A result such as `white` or `black forfeit`, the one side that got time, the name of one who was removed, or empty." }
    after: { type: string, description: "The same, or the seconds added, the points granted, or the number entered." }
