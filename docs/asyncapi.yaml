asyncapi: 3.0.0
info:
  title: Crownhead WebSocket protocol
  version: "1"
  description: >-
    One JSON object in each text frame; protocol.md explains the flow. Later versions may add fields and event
    types, so ignore those that you do not know. The tests check real traffic against this file, and there an
    undescribed field is an error.
  license: { name: MIT }
defaultContentType: application/json
servers:
  local: { host: "127.0.0.1:8080", protocol: ws }
channels:
  socket:
    address: /ws
    messages:
      request: { $ref: "#/components/messages/request" }
      event: { $ref: "#/components/messages/event" }
operations:
  receiveRequest:
    action: receive
    channel: { $ref: "#/channels/socket" }
    messages: [{ $ref: "#/channels/socket/messages/request" }]
  sendEvent:
    action: send
    channel: { $ref: "#/channels/socket" }
    messages: [{ $ref: "#/channels/socket/messages/event" }]

components:
  messages:
    request:
      summary: From a client. With an `id` it is answered by `ok` or `error`; without one, only by `error`.
      description: A request's `x-ok` names the fields that its `ok` adds, always (`required`) or at times (`optional`).
      payload:
        type: object
        required: [type]
        properties:
          id: { type: [string, number] }
        oneOf:
          - title: hello
            description: The first request. Without a token it makes a guest.
            x-ok: { required: [token, player, chat] }
            properties:
              type: { const: hello }
              token: { type: string }
              name: { type: string }
          - title: create
            allOf: [{ $ref: "#/components/schemas/asked_terms" }]
            x-ok: { required: [game], optional: [invite] }
            properties:
              type: { const: create }
              color: { enum: [white, black, random] }
              fen: { type: string }
              moves: { type: array, items: { type: string }, description: A history to begin with; bot and local games only. }
              opponent: { enum: [person, bot, local] }
              level: { type: integer, minimum: 1, maximum: 10, default: 5 }
              invite_only: { type: boolean }
              private: { type: boolean, description: The server's private_games if left out. }
          - title: amend
            description: New terms for a game that waits for an opponent. Its id and its invite stay.
            allOf: [{ $ref: "#/components/schemas/asked_terms" }, { $ref: "#/components/schemas/in_game" }]
            properties:
              type: { const: amend }
              color: { enum: [white, black, random] }
              fen: { type: string }
              invite_only: { type: boolean, description: Ignored. }
              private: { type: boolean, description: Ignored. }
          - title: level
            description: Changes the CPU's level in a running game.
            allOf: [{ $ref: "#/components/schemas/in_game" }]
            required: [level]
            properties:
              type: { const: level }
              level: { type: integer, minimum: 1, maximum: 10 }
          - title: join
            allOf: [{ $ref: "#/components/schemas/in_game" }]
            properties:
              type: { const: join }
              invite: { type: string }
          - title: watch, leave, resign, abort, claim, abandon
            allOf: [{ $ref: "#/components/schemas/in_game" }]
            properties:
              type: { enum: [watch, leave, resign, abort, claim, abandon] }
          - title: move
            allOf: [{ $ref: "#/components/schemas/in_game" }]
            required: [ply, move]
            properties:
              type: { const: move }
              ply: { type: integer, minimum: 0, description: The plies already played. }
              move: { type: string }
          - title: draw, takeback, rematch
            allOf: [{ $ref: "#/components/schemas/in_game" }]
            required: [action]
            properties:
              type: { enum: [draw, takeback, rematch] }
              action: { enum: [offer, accept, decline, cancel] }
          - title: chat
            allOf: [{ $ref: "#/components/schemas/in_game" }]
            required: [text]
            properties:
              type: { const: chat }
              text: { type: string, minLength: 1 }
          - title: lobby, notices
            properties:
              type: { enum: [lobby, notices] }
              "on": { type: boolean, default: true }
          - title: reports
            description: For moderators. It starts or stops the event `reports`.
            properties:
              type: { const: reports }
              "on": { type: boolean, default: true }
          - title: tournament
            description: It starts or stops the event `tournament`. A socket follows at most 10.
            required: [tournament]
            properties:
              type: { const: tournament }
              tournament: { type: string }
              "on": { type: boolean, default: true }
          - title: seek
            allOf: [{ $ref: "#/components/schemas/asked_terms" }]
            x-ok: { required: [seek] }
            properties:
              type: { const: seek }
          - title: cancel_seek
            description: Without `seek`, all seeks of this socket.
            properties:
              type: { const: cancel_seek }
              seek: { type: string }
          - title: accept_seek
            required: [seek]
            x-ok: { required: [game] }
            properties:
              type: { const: accept_seek }
              seek: { type: string }
          - title: challenge
            allOf: [{ $ref: "#/components/schemas/asked_terms" }]
            required: [player]
            x-ok: { required: [challenge] }
            properties:
              type: { const: challenge }
              player: { type: string, description: An account's name or any player's id. }
              color: { enum: [white, black, random] }
          - title: answer_challenge
            required: [challenge, action]
            x-ok: { optional: [game] }
            properties:
              type: { const: answer_challenge }
              challenge: { type: string }
              action: { enum: [accept, decline, cancel] }

    event:
      summary: From the server.
      payload:
        type: object
        required: [type]
        oneOf:
          - title: ok
            required: [id]
            properties:
              type: { const: ok }
              id: { type: [string, number] }
              token: { type: string, description: After hello. }
              player: { $ref: "schemas.yaml#/player" }
              chat: { type: boolean, description: After hello; whether this server has chat. }
              game: { type: string, description: "After create, accept_seek and an accepted challenge." }
              invite: { type: string }
              seek: { type: string }
              challenge: { type: string }
          - title: error
            allOf: [{ $ref: "schemas.yaml#/error" }]
            properties:
              type: { const: error }
              id: { type: [string, number] }
          - title: state
            description: The whole game. It replaces what the client holds.
            allOf: [{ $ref: "schemas.yaml#/state" }]
            properties:
              type: { const: state }
          - title: move
            allOf:
              - $ref: "schemas.yaml#/of_game"
              - $ref: "schemas.yaml#/path"
              - $ref: "schemas.yaml#/position"
              - $ref: "schemas.yaml#/clocks"
            properties:
              type: { const: move }
          - title: end
            allOf: [{ $ref: "schemas.yaml#/of_game" }, { $ref: "schemas.yaml#/abort" }]
            required: [result, reason]
            properties:
              type: { const: end }
              result: { $ref: "schemas.yaml#/result" }
              reason: { $ref: "schemas.yaml#/reason" }
              clock: { $ref: "schemas.yaml#/time_left" }
              players: { $ref: "schemas.yaml#/players" }
          - title: offer
            allOf: [{ $ref: "schemas.yaml#/of_game" }]
            required: [kind, by, open]
            properties:
              type: { const: offer }
              kind: { enum: [draw, takeback, rematch] }
              by: { $ref: "schemas.yaml#/side" }
              open: { type: boolean }
              next_game: { type: string, description: The rematch that was agreed. }
          - title: clock
            description: The times again, after they have stood still through a fault of the server.
            allOf: [{ $ref: "schemas.yaml#/of_game" }, { $ref: "schemas.yaml#/clocks" }]
            properties:
              type: { const: clock }
          - title: removed
            description: An admin or the operator has deleted the game.
            allOf: [{ $ref: "schemas.yaml#/of_game" }]
            properties:
              type: { const: removed }
          - title: presence
            allOf: [{ $ref: "schemas.yaml#/of_game" }]
            required: [white, black, spectators, claim_in]
            properties:
              type: { const: presence }
              white: { type: boolean }
              black: { type: boolean }
              spectators: { type: integer }
              claim_in:
                description: Milliseconds until that side's absence can be claimed.
                type: object
                required: [white, black]
                properties:
                  white: { type: [integer, "null"] }
                  black: { type: [integer, "null"] }
          - title: chat
            allOf: [{ $ref: "schemas.yaml#/of_game" }, { $ref: "#/components/schemas/chat_line" }]
            properties:
              type: { const: chat }
          - title: chat_history
            description: The recent chat, after a state. It replaces the lines that the client holds.
            allOf: [{ $ref: "schemas.yaml#/of_game" }]
            required: [lines]
            properties:
              type: { const: chat_history }
              lines: { type: array, items: { $ref: "#/components/schemas/chat_line" } }
          - title: notice
            description: After `notices`, what has happened in one of the player's games against a person.
            required: [kind, about]
            properties:
              type: { const: notice }
              kind: { enum: [start, turn, end, offer, chat] }
              about: { $ref: "schemas.yaml#/own_game" }
          - title: changed
            description: >-
              After `notices`, says that something is worth reading again: GET /site and /announcements, /account, or
              /account/notices.
            required: [what]
            properties:
              type: { const: changed }
              what: { enum: [site, account, notices] }
          - title: reports
            description: >-
              At once after the request `reports`, and whenever one is made, closed or opened again. Like
              GET /reports, it leaves out those about the moderator who gets it, unless that is an admin.
            required: [open]
            properties:
              type: { const: reports }
              open: { type: integer }
          - title: tournament
            description: >-
              At once after the request, and after changes: at most twice a second, and less often with thousands of
              followers. Its size does not grow with the field. GET /tournaments/{id} has the rest.
            required: [tournament]
            properties:
              type: { const: tournament }
              tournament: { type: string }
              removed: { const: true, description: "It has been deleted, and the other fields are absent." }
              state: { $ref: "schemas.yaml#/tournament_state" }
              standings: { type: array, maxItems: 10, items: { $ref: "schemas.yaml#/tournament_row" } }
              teams: { type: array, maxItems: 10, items: { $ref: "schemas.yaml#/tournament_row" } }
              boards: { type: array, maxItems: 12, items: { $ref: "schemas.yaml#/live_board" }, description: The top ones in play. }
              playing: { type: integer, description: How many games are in play. }
          - title: heartbeat
            required: [games]
            properties:
              type: { const: heartbeat }
              games: { type: object, additionalProperties: { type: integer }, description: The seq of each followed game. }
          - title: lobby
            description: A whole snapshot, at most once a second.
            required: [seeks, seek_count, games, game_count, featured, online]
            properties:
              type: { const: lobby }
              seeks:
                type: array
                maxItems: 50
                items:
                  allOf: [{ $ref: "#/components/schemas/terms" }]
                  required: [seek, player]
                  properties:
                    seek: { type: string }
                    player: { $ref: "schemas.yaml#/player" }
              seek_count: { type: integer }
              games:
                type: array
                maxItems: 12
                items:
                  type: object
                  required: [game, variant, players, time_control, rated, fen, last_move, ply, spectators]
                  properties:
                    game: { type: string }
                    variant: { $ref: "schemas.yaml#/variant" }
                    players: { $ref: "schemas.yaml#/players" }
                    time_control: { $ref: "schemas.yaml#/time_control" }
                    rated: { type: boolean }
                    fen: { type: string }
                    last_move: { type: [string, "null"] }
                    ply: { type: integer }
                    spectators: { type: integer }
              game_count: { type: integer }
              featured: { type: [string, "null"] }
              online: { type: integer }
          - title: seek_ended
            description: >-
              The seek is over because its player has found a game, the site no longer offers its variant, or the link
              to the games went down.
            required: [seek]
            properties:
              type: { const: seek_ended }
              seek: { type: string }
          - title: link
            description: >-
              Only in a cluster. While the link to the games is down, no clock runs and requests get unavailable.
              Once it is up, each followed game sends a fresh state.
            required: [up]
            properties:
              type: { const: link }
              up: { type: boolean }
          - title: paired
            description: Follows the state of a game that a seek, a challenge or a tournament led to.
            required: [game]
            properties:
              type: { const: paired }
              game: { type: string }
          - title: challenge
            allOf: [{ $ref: "#/components/schemas/terms" }]
            required: [challenge, from, to, color, status]
            properties:
              type: { const: challenge }
              challenge: { type: string }
              from: { $ref: "schemas.yaml#/player" }
              to: { $ref: "schemas.yaml#/player" }
              color: { enum: [white, black, random], description: The challenger's. }
              kept: { const: true, description: "It is stored, and outlives the challenger's socket." }
              status: { enum: [open, accepted, declined, cancelled] }

  schemas:
    in_game:
      type: object
      required: [game]
      properties:
        game: { type: string }
        seq: { type: integer, description: The game's seq when the request was made. }
    terms:
      allOf: [{ $ref: "#/components/schemas/asked_terms" }]
      properties:
        variant: { $ref: "schemas.yaml#/variant" }
    asked_terms:
      type: object
      required: [variant]
      properties:
        variant: { $ref: "schemas.yaml#/named_variant" }
        clock: { $ref: "schemas.yaml#/time_control" }
        rated: { type: boolean }
        opening: { enum: [standard, random], description: English only; random draws the first three plies. }
    chat_line:
      type: object
      required: [player, text, channel]
      properties:
        player: { $ref: "schemas.yaml#/player" }
        text: { type: string }
        channel: { enum: [players, spectators] }
