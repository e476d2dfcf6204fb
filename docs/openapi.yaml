openapi: 3.1.0
info:
  title: Crownhead HTTP API
  version: "1"
  description: >-
    Later versions may add fields, so ignore those that you do not know. The tests check real traffic against this
    file, and there an undescribed field is an error. On a server for members only, a route under /api/ answers 403
    without an account's token, except /site, /site/logo, /variants, and a POST to /setup, /accounts or /sessions.
    A summary that begins with a role names who may call the route. An admin may call all.
  license: { name: MIT, identifier: MIT }
servers: [{ url: "http://127.0.0.1:8080" }]
security: [{}, { token: [] }]

paths:
  /healthz:
    get:
      summary: 200 when the server is ready, and 503 while it cannot write to its database.
      responses:
        "200":
          description: Ready.
          content: { application/json: { schema: { properties: { status: { const: ok } } } } }
        default: { $ref: "#/components/responses/error" }

  /metrics:
    get:
      summary: The server's figures, for Prometheus.
      responses:
        "200":
          description: In the Prometheus text format.
          content: { text/plain: { schema: { type: string } } }
        "403": { $ref: "#/components/responses/error", description: The address is not in metrics_addresses. }

  /api/v1/site:
    get:
      summary: The site's name and look, and what is turned on.
      responses:
        "200":
          description: The settings that a client needs.
          content:
            application/json:
              schema:
                required: [public_url, registration, members_only, private_games, uploads, variants, guest_game_days, chat, name, welcome, logo]
                properties:
                  public_url: { type: [string, "null"], description: "Where links should lead, without a last slash." }
                  registration: { type: boolean }
                  members_only: { type: boolean }
                  private_games: { type: boolean }
                  uploads: { enum: [anyone, accounts, nobody] }
                  variants:
                    type: array
                    items: { $ref: "schemas.yaml#/variant" }
                    description: Those in which new games and tournaments can be made.
                  guest_game_days: { type: integer, description: 0 is for ever. }
                  chat: { type: boolean }
                  name: { type: string, description: Empty if the site has no name of its own. }
                  welcome: { type: string }
                  logo: { type: [string, "null"], description: "Its path, which changes with the picture." }

  /api/v1/variants:
    get:
      summary: The variants and their boards.
      responses:
        "200":
          description: All of them, offered or not.
          content:
            application/json:
              schema:
                required: [variants]
                properties:
                  variants:
                    type: array
                    items:
                      required: [id, name, offered, size, rows, squares, notation, first, mirrored, first_square, family, kings, line_moves, lifts_at_once, played_to_lose, pieces, start_fen]
                      properties:
                        id: { $ref: "schemas.yaml#/variant" }
                        alias: { type: string, description: Another id by which a request can name it. }
                        name: { type: string }
                        offered: { type: boolean, description: False if no new game or tournament can be made in it. }
                        size: { type: integer, description: The number of columns. }
                        rows: { type: integer }
                        squares: { enum: [dark, all] }
                        notation: { enum: [numeric, algebraic] }
                        first: { $ref: "schemas.yaml#/side" }
                        mirrored:
                          type: boolean
                          description: A player has a playing square at the bottom right, and not at the bottom left.
                        first_square:
                          enum: [bottom_left, bottom_right, top_left, top_right]
                          description: Where the numbers begin, as the side that moves first sees the board.
                        family: { $ref: "schemas.yaml#/variant" }
                        kings: { type: boolean, description: False if nothing is ever crowned. }
                        line_moves:
                          type: boolean
                          description: A man's move over several squares advances each man on the way by one.
                        lifts_at_once: { type: boolean, description: A jumped piece leaves before the move ends. }
                        played_to_lose: { type: boolean, description: The side that cannot move wins. }
                        pieces: { type: integer }
                        start_fen: { type: string }

  /api/v1/position:
    get:
      summary: The legal moves of a position, or of the end of a line from it. Nothing is stored.
      parameters:
        - $ref: "#/components/parameters/variant"
        - { name: fen, in: query, schema: { type: string }, description: The start if left out. }
        - { name: moves, in: query, schema: { type: string }, example: "32-28,19-23" }
      responses:
        "200":
          description: The position.
          content:
            application/json:
              schema:
                allOf: [{ $ref: "schemas.yaml#/position" }]
                required: [result, reason, plies]
                properties:
                  result: { $ref: "schemas.yaml#/result" }
                  reason: { $ref: "schemas.yaml#/reason" }
                  plies: { $ref: "#/components/schemas/plies" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games:
    get:
      summary: Searches the archive, newest first.
      parameters:
        - { name: player, in: query, schema: { type: string }, description: An id or a name. }
        - $ref: "#/components/parameters/variant"
        - { name: result, in: query, schema: { enum: [white, black, draw] } }
        - name: source
          in: query
          schema: { enum: [played, uploads] }
          description: Only the games that `player` played here, or only the token's uploads.
        - { name: from, in: query, schema: { type: string }, description: "A day as 2024-01-31, a month or a year." }
        - { name: to, in: query, schema: { type: string }, description: Likewise. It is included. }
        - name: from_offset
          in: query
          schema: { type: integer, default: 0, minimum: -1439, maximum: 1439 }
          description: Minutes ahead of UTC when `from` begins, for games played here.
        - name: to_offset
          in: query
          schema: { type: integer, default: 0, minimum: -1439, maximum: 1439 }
          description: The same when `to` ends.
        - { name: undated, in: query, schema: { type: boolean }, description: Only games without a usable date. }
        - {
            name: limit,
            in: query,
            schema: { type: integer, default: 20, minimum: 1, maximum: 100 },
            description: More counts as the maximum.,
          }
        - { name: cursor, in: query, schema: { type: string }, description: The `next` of the page before. }
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/games_page" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games/{id}.pdn:
    get:
      summary: A game as PDN.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { $ref: "#/components/responses/pdn" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games/{id}:
    get:
      summary: A game's state, with every ply for replay.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: The game.
          content:
            application/json:
              schema:
                allOf: [{ $ref: "schemas.yaml#/state" }, { $ref: "#/components/schemas/notes" }]
                required: [id, plies]
                properties:
                  id: { type: string }
                  plies: { $ref: "#/components/schemas/plies" }
                  tags:
                    description: Each is a name and a value.
                    type: array
                    items: { type: array, prefixItems: [{ type: string }, { type: string }], minItems: 2, maxItems: 2 }
                  uploaded: { const: true, description: The token's player uploaded it. }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Removes one of your uploads.
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: It is no longer yours.
          content:
            application/json:
              schema:
                required: [deleted]
                properties: { deleted: { type: boolean, description: False if it stays for somebody else. } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games/{id}/hint:
    get:
      summary: The engine's move in your own CPU or local game, on your turn.
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/wait" }]
      responses:
        "202": { $ref: "#/components/responses/waiting" }
        "200":
          description: A move, and the position that it is for.
          content:
            application/json:
              schema:
                allOf: [{ $ref: "schemas.yaml#/path" }]
                required: [ply, fen]
                properties: { ply: { type: integer }, fen: { type: string } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games/{id}/assessment:
    get:
      summary: How a position of a game stands. A game between people must be over.
      parameters:
        - $ref: "#/components/parameters/id"
        - { name: ply, in: query, schema: { type: integer, minimum: 0 }, description: Plies played. All if left out. }
        - $ref: "#/components/parameters/lines"
        - $ref: "#/components/parameters/wait"
      responses:
        "200": { $ref: "#/components/responses/assessment" }
        "202": { $ref: "#/components/responses/waiting" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/assessment:
    get:
      summary: How a position stands, or the end of a line from it.
      parameters:
        - $ref: "#/components/parameters/variant"
        - { name: fen, in: query, schema: { type: string }, description: The start if left out. }
        - { name: moves, in: query, schema: { type: string }, example: "32-28,19-23" }
        - $ref: "#/components/parameters/lines"
      responses:
        "200": { $ref: "#/components/responses/assessment" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games/{id}/review:
    get:
      summary: The review of a finished game, or how far it has come.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { $ref: "#/components/responses/review" }
        default: { $ref: "#/components/responses/error" }
    post:
      summary: Starts the review if there is none, and answers as GET does.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { $ref: "#/components/responses/review" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/import:
    post:
      summary: Stores the legal games of a PDN file.
      parameters:
        - $ref: "#/components/parameters/variant"
        - {
            name: encoding,
            in: query,
            schema: { type: string },
            description: Any name that iconv knows. Guessed if left out.,
          }
      requestBody:
        required: true
        content: { application/octet-stream: {} }
      responses:
        "200":
          description: A report on each game.
          content:
            application/json:
              schema:
                required: [games]
                properties:
                  guessed_encoding: { type: string, description: "The code page that was guessed, if one was." }
                  games:
                    type: array
                    items:
                      required: [game, line, white, black, variant, plies, final_fen, result, error, warnings]
                      properties:
                        id: { type: string }
                        duplicate: { type: boolean }
                        arrival:
                          enum: [added, known, repeated]
                          description: New to you, in the archive as you see it, or earlier in this file.
                        game: { type: integer, description: "Its place in the file, from 1." }
                        line: { type: integer, description: Where it begins. }
                        white: { type: [string, "null"] }
                        black: { type: [string, "null"] }
                        variant: { oneOf: [{ $ref: "schemas.yaml#/variant" }, { type: "null" }] }
                        plies: { type: integer }
                        final_fen: { type: [string, "null"] }
                        result: { $ref: "schemas.yaml#/result" }
                        warnings: { type: array, items: { type: string } }
                        doubts:
                          description: The key and arguments of each warning. Absent if there is none.
                          type: array
                          items:
                            required: [key, args]
                            properties:
                              key: { $ref: "schemas.yaml#/sentence_key" }
                              args: { $ref: "schemas.yaml#/sentence_args" }
                        error:
                          type: [object, "null"]
                          required: [ply, move, message]
                          properties:
                            ply: { type: [integer, "null"] }
                            move: { type: [string, "null"] }
                            message: { type: string }
                            key: { $ref: "schemas.yaml#/sentence_key" }
                            args: { $ref: "schemas.yaml#/sentence_args" }
                  corrections:
                    description: Games of the file that seem to be new versions of your earlier uploads.
                    type: array
                    items:
                      required: [id, earlier]
                      properties: { id: { type: string }, earlier: { type: string } }
                  error: { type: string, description: Why the rest of the file was not read. }
                  key: { $ref: "schemas.yaml#/sentence_key" }
                  args: { $ref: "schemas.yaml#/sentence_args" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/uploads/remove:
    post:
      summary: Removes several of your uploads. Other games are skipped.
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [games]
              properties: { games: { type: array, items: { type: string }, maxItems: 100 } }
      responses:
        "200":
          description: How many were yours, and how many of those were nobody else's.
          content:
            application/json:
              schema:
                required: [removed, deleted]
                properties: { removed: { type: integer }, deleted: { type: integer } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/uploads/replace:
    post:
      summary: Lets each of `games` take the place of the upload at the same index of `earlier`.
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [games, earlier]
              properties:
                games: { type: array, items: { type: string }, maxItems: 100 }
                earlier: { type: array, items: { type: string }, maxItems: 100 }
      responses:
        "200":
          description: The id that each game now has, or null unless both versions were your uploads.
          content:
            application/json:
              schema:
                required: [games]
                properties: { games: { type: array, items: { type: [string, "null"] } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/accounts:
    post:
      summary: Registers. With a guest's token, the guest becomes the account.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [{ $ref: "#/components/schemas/credentials" }]
              properties: { bot: { type: boolean } }
      responses:
        "201": { $ref: "#/components/responses/session" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/sessions:
    post:
      summary: Logs in.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/credentials" } } }
      responses:
        "200": { $ref: "#/components/responses/session" }
        default: { $ref: "#/components/responses/error" }
    get:
      summary: The account's sessions.
      security: [{ token: [] }]
      responses:
        "200":
          description: Newest first.
          content:
            application/json:
              schema:
                required: [sessions]
                properties:
                  sessions:
                    type: array
                    items:
                      required: [id, created_at, current]
                      properties: { id: { type: string }, created_at: { type: string }, current: { type: boolean } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/sessions/{id}:
    delete:
      summary: Revokes a session. The id may also be `current` or `others`.
      security: [{ token: [] }]
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/password:
    post:
      summary: Changes the password, and revokes the other sessions.
      security: [{ token: [] }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [password, new_password]
              properties: { password: { type: string }, new_password: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/delete:
    post:
      summary: Deletes the account.
      security: [{ token: [] }]
      requestBody:
        required: true
        content: { application/json: { schema: { required: [password], properties: { password: { type: string } } } } }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/handover/preview:
    post:
      summary: Counts what a guest would hand over to the account, and changes nothing.
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/handover" }
      responses:
        "200": { $ref: "#/components/responses/handover" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/handover:
    post:
      summary: Moves a guest's games and uploads to the account, and ends the guest's token.
      security: [{ token: [] }]
      requestBody: { $ref: "#/components/requestBodies/handover" }
      responses:
        "200": { $ref: "#/components/responses/handover" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/games.pdn:
    get:
      summary: All of one's games.
      security: [{ token: [] }]
      responses:
        "200": { $ref: "#/components/responses/pdn" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/turns:
    get:
      summary: One's open games against people.
      security: [{ token: [] }]
      responses:
        "200":
          description: Those that wait for one's move come first, and of those the most urgent.
          content:
            application/json:
              schema:
                required: [games, rematches]
                properties:
                  games: { type: array, items: { $ref: "schemas.yaml#/own_game" } }
                  rematches:
                    description: Finished correspondence games in which the opponent offers a rematch.
                    type: array
                    maxItems: 20
                    items: { $ref: "schemas.yaml#/own_game" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players/{id}:
    get:
      summary: A profile, by a player's id or an account's name.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: The profile.
          content:
            application/json:
              schema:
                required: [player, created_at, online, banned, ratings]
                properties:
                  player: { $ref: "schemas.yaml#/player" }
                  created_at: { type: [string, "null"] }
                  online: { type: boolean }
                  banned: { type: boolean }
                  ratings:
                    type: array
                    items:
                      allOf: [{ $ref: "#/components/schemas/standing" }]
                      required: [variant, wins, draws, losses]
                      properties:
                        variant: { $ref: "schemas.yaml#/variant" }
                        wins: { type: integer }
                        draws: { type: integer }
                        losses: { type: integer }
                        speeds:
                          description: The ratings in this variant at each speed that they have played.
                          type: array
                          items:
                            allOf: [{ $ref: "#/components/schemas/standing" }]
                            required: [speed]
                            properties: { speed: { $ref: "schemas.yaml#/speed" } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players/{id}/ratings:
    get:
      summary: A player's rating after each rated game.
      parameters: [{ $ref: "#/components/parameters/id" }, { $ref: "#/components/parameters/variant" }]
      responses:
        "200":
          description: Oldest first.
          content:
            application/json:
              schema:
                required: [history]
                properties:
                  history:
                    type: array
                    items:
                      required: [game, at, rating]
                      properties:
                        game: { type: [string, "null"], description: Null for a private game. }
                        at: { type: string }
                        rating: { type: integer }
        default: { $ref: "#/components/responses/error" }

  /api/v1/leaderboard:
    get:
      summary: The best players of a variant, or of one speed in it.
      parameters:
        - { name: speed, in: query, schema: { $ref: "schemas.yaml#/speed" } }
        - $ref: "#/components/parameters/variant"
        - {
            name: limit,
            in: query,
            schema: { type: integer, default: 50, minimum: 1, maximum: 200 },
            description: More counts as the maximum.,
          }
      responses:
        "200":
          description: Established ratings first.
          content:
            application/json:
              schema:
                required: [players]
                properties:
                  players:
                    type: array
                    items: { allOf: [{ $ref: "schemas.yaml#/player" }, { $ref: "#/components/schemas/standing" }] }
        default: { $ref: "#/components/responses/error" }

  /api/v1/setup:
    post:
      summary: 'Makes the first admin, with the key of the link that the server printed at its start.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [key, name, password]
              properties:
                key: { type: string }
                name: { type: string }
                password: { type: string }
                existing: { type: boolean, description: 'The account exists already, and this is its password.' }
      responses:
        "201":
          description: Made.
          content:
            application/json:
              schema:
                type: object
                required: [token, player]
                properties: { token: { type: string }, player: { $ref: schemas.yaml#/player } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/site/settings:
    get:
      summary: Admin. What can be changed from the page.
      responses:
        "200":
          description: Found.
          content: { application/json: { schema: { $ref: schemas.yaml#/site_settings } } }
        default: { $ref: "#/components/responses/error" }
    put:
      summary: Admin. Changes the fields that are given. A fixed switch gets 409.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string }
                welcome: { type: string }
                registration: { type: boolean }
                members_only: { type: boolean }
                private_games: { type: boolean }
                chat: { type: boolean }
                uploads: { enum: [anyone, accounts, nobody] }
                variants:
                  type: array
                  minItems: 1
                  items: { $ref: "schemas.yaml#/named_variant" }
                  description: Those to offer. A list of all also offers those that a later release adds.
                school: { type: boolean }
      responses:
        "200": { description: Done., content: { application/json: { schema: { $ref: schemas.yaml#/site_settings } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/site/logo:
    get:
      summary: The site's logo.
      parameters: [{ name: v, in: query, schema: { type: string } }]
      responses:
        "200": { description: Found., content: { image/png: {}, image/jpeg: {}, image/webp: {} } }
        default: { $ref: "#/components/responses/error" }
    put:
      summary: 'Admin. A PNG, JPEG or WebP picture of at most 256 KiB.'
      requestBody: { required: true, content: { application/octet-stream: {} } }
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Admin.
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/announcements:
    get:
      summary: Newest first.
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [announcements]
                properties: { announcements: { type: array, items: { $ref: schemas.yaml#/announcement } } }
        default: { $ref: "#/components/responses/error" }
    post:
      summary: 'Admin. At most 500 characters, and 20 at a time.'
      requestBody:
        required: true
        content:
          application/json: { schema: { type: object, required: [text], properties: { text: { type: string } } } }
      responses:
        "201":
          description: Made.
          content:
            application/json: { schema: { type: object, required: [id], properties: { id: { type: integer } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/announcements/{id}:
    delete:
      summary: Admin.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/site/backup:
    post:
      summary: Admin. A copy of the whole database.
      responses:
        "200": { description: Done., content: { application/vnd.sqlite3: {} } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/site/health:
    get:
      summary: Admin. The server at a glance.
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required:
                  - healthy
                  - uptime_seconds
                  - players_online
                  - games_in_play
                  - searches_waiting
                  - accounts
                  - stored_games
                  - database_bytes
                  - free_bytes
                  - open_reports
                  - last_backup_at
                properties:
                  healthy: { type: boolean, description: Whether the database takes writes. }
                  uptime_seconds: { type: integer }
                  players_online: { type: integer }
                  games_in_play: { type: integer }
                  searches_waiting: { type: integer }
                  accounts: { type: integer }
                  stored_games: { type: integer }
                  database_bytes: { type: integer }
                  free_bytes: { type: integer, description: On its disk. }
                  open_reports: { type: integer }
                  last_backup_at: { type: [string, "null"], description: The last download from the page. }
        default: { $ref: "#/components/responses/error" }

  /api/v1/site/log:
    get:
      summary: 'Admin. The privileged acts, newest first. With `player`, those by them or to them.'
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
        - { name: player, in: query, schema: { type: string } }
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [acts, next]
                properties:
                  acts: { type: array, items: { $ref: schemas.yaml#/act } }
                  next: { type: [string, "null"] }
        default: { $ref: "#/components/responses/error" }

  /api/v1/members:
    get:
      summary: 'Admin. Accounts by name, 100 to a page.'
      parameters:
        - { name: name, in: query, schema: { type: string } }
        - { name: group, in: query, schema: { type: string } }
        - { name: role, in: query, schema: { $ref: schemas.yaml#/role } }
        - { name: cursor, in: query, schema: { type: string } }
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [members, total, next]
                properties:
                  members: { type: array, items: { $ref: schemas.yaml#/member } }
                  total: { type: integer }
                  next: { type: [string, "null"] }
        default: { $ref: "#/components/responses/error" }
    post:
      summary: 'Admin. Makes an account, with a random password.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string }
                full_name: { type: string }
                federation_number: { type: string }
                rating: { type: [integer, "null"] }
                role: { $ref: schemas.yaml#/role }
                bot: { type: boolean }
      responses:
        "201":
          description: Made.
          content:
            application/json:
              schema:
                type: object
                required: [member, password]
                properties: { member: { $ref: schemas.yaml#/member }, password: { type: string } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/members.csv:
    get:
      summary: Admin. The columns that an import reads.
      responses:
        "200": { description: Found., content: { text/csv: {} } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/members/import:
    post:
      summary: 'Admin. CSV with a column `name`, and any of `full name`, `group`, `federation number` and `rating`.'
      parameters:
        - { name: preview, in: query, schema: { type: boolean } }
        - { name: encoding, in: query, schema: { type: string } }
      requestBody: { required: true, content: { application/octet-stream: {} } }
      responses:
        "200": { description: Done., content: { application/json: { schema: { $ref: schemas.yaml#/member_import } } } }
        default: { $ref: "#/components/responses/error" }
    get:
      summary: 'Admin. The progress of the asker''s import. Its result is kept for ten minutes, and null after that.'
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [running, done, total, result]
                properties:
                  running: { type: boolean }
                  done: { type: integer }
                  total: { type: integer }
                  result: { oneOf: [{ $ref: schemas.yaml#/member_import }, { type: "null" }] }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: 'Admin. Forgets that result, with its passwords.'
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/members/{id}:
    get:
      summary: Admin.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Found., content: { application/json: { schema: { $ref: schemas.yaml#/member } } } }
        default: { $ref: "#/components/responses/error" }
    put:
      summary: Admin. Replaces the details. One that is left out is cleared.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name: { type: string }
                federation_number: { type: string }
                rating: { type: [integer, "null"] }
      responses:
        "200": { description: Done., content: { application/json: { schema: { $ref: schemas.yaml#/member } } } }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: 'Admin. Deletes the account, as its owner could.'
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/members/{id}/role:
    put:
      summary: Admin. Taking the role of the last admin gets 409.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [role], properties: { role: { $ref: schemas.yaml#/role } } }
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/members/{id}/password:
    post:
      summary: 'Admin. Gives the account a random password, and signs it out.'
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema: { type: object, required: [password], properties: { password: { type: string } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account:
    get:
      summary: The asker's account.
      responses:
        "200": { description: Found., content: { application/json: { schema: { $ref: schemas.yaml#/member } } } }
        default: { $ref: "#/components/responses/error" }
    put:
      summary: 'Replaces the own details, unless `enrolled`, when only `show_full_name` is taken.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name: { type: string }
                federation_number: { type: string }
                rating: { type: [integer, "null"] }
                show_full_name: { type: boolean }
      responses:
        "200": { description: Done., content: { application/json: { schema: { $ref: schemas.yaml#/member } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/groups:
    post:
      summary: 'Joins the group that has this code. With `preview`, it only names the group.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties: { code: { type: string }, preview: { type: boolean } }
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [id, name, leaders]
                properties:
                  id: { type: string }
                  name: { type: string }
                  leaders: { type: array, items: { $ref: schemas.yaml#/player } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/groups:
    get:
      summary: 'The asker''s groups, or all of them for an admin.'
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [groups]
                properties: { groups: { type: array, items: { $ref: schemas.yaml#/group } } }
        default: { $ref: "#/components/responses/error" }
    post:
      summary: Organiser. One who is no admin becomes its leader.
      requestBody:
        required: true
        content:
          application/json: { schema: { type: object, required: [name], properties: { name: { type: string } } } }
      responses:
        "201":
          description: Made.
          content:
            application/json: { schema: { type: object, required: [id], properties: { id: { type: string } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/groups/{id}:
    get:
      summary: 'The group''s leaders, or an admin.'
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Found., content: { application/json: { schema: { $ref: schemas.yaml#/group_page } } } }
        default: { $ref: "#/components/responses/error" }
    put:
      summary: 'The group''s leaders, or an admin.'
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string }
                code: { type: boolean, description: 'True makes a new code, and false takes it away.' }
      responses:
        "200": { description: Done., content: { application/json: { schema: { $ref: schemas.yaml#/group_page } } } }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Admin. Its members keep their accounts.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/groups/{id}/members/{player}:
    put:
      summary: 'Admin. Adds an account, or changes whether it leads.'
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { name: player, in: path, required: true, schema: { type: string } }
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, properties: { leader: { type: boolean } } } } }
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: 'A leader for a member in their care, an admin, or the member.'
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { name: player, in: path, required: true, schema: { type: string } }
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/groups/{id}/members/{player}/password:
    post:
      summary: 'A leader, for a member in their care. A random password.'
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { name: player, in: path, required: true, schema: { type: string } }
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema: { type: object, required: [password], properties: { password: { type: string } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/groups/{id}/members/{player}/games:
    get:
      summary: 'A leader, for a member in their care. Private games are listed too.'
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { name: player, in: path, required: true, schema: { type: string } }
        - { name: cursor, in: query, schema: { type: string } }
      responses:
        "200":
          description: Found.
          content: { application/json: { schema: { $ref: "#/components/schemas/games_page" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/groups/{id}/games:
    post:
      summary: >-
        A leader. Seats these pairs. Without `pairs`, it pairs at random those in their care who are online and not
        playing.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [variant]
              properties:
                variant: { $ref: schemas.yaml#/named_variant }
                clock: { $ref: schemas.yaml#/time_control }
                rated: { type: boolean }
                private: { type: boolean }
                pairs: { type: array, items: { $ref: schemas.yaml#/pair } }
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [games, unpaired]
                properties:
                  games: { type: array, items: { $ref: schemas.yaml#/seating } }
                  unpaired: { type: array, items: { $ref: schemas.yaml#/player } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/seatings:
    post:
      summary: Organiser. Starts a game between two players.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [variant, white, black]
              properties:
                variant: { $ref: schemas.yaml#/named_variant }
                clock: { $ref: schemas.yaml#/time_control }
                rated: { type: boolean }
                private: { type: boolean }
                white: { type: string }
                black: { type: string }
      responses:
        "201":
          description: Made.
          content:
            application/json: { schema: { type: object, required: [game], properties: { game: { type: string } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/reports:
    post:
      summary: Any player. It needs a `player` or a `game`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                player: { type: string }
                reason: { type: string }
                game: { type: string }
                line: { type: string, description: The text of a line that the player wrote in that game's chat. }
      responses:
        "201":
          description: Made.
          content:
            application/json: { schema: { type: object, required: [id], properties: { id: { type: integer } } } }
        default: { $ref: "#/components/responses/error" }
    get:
      summary: 'Moderator. Open reports oldest first, or closed ones newest first.'
      parameters:
        - { name: status, in: query, schema: { enum: [open, closed] } }
        - name: player
          in: query
          schema: { type: string }
          description: Only those about this player. Without `status`, it lists open and closed ones, newest first.
        - { name: cursor, in: query, schema: { type: string } }
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [reports, next]
                properties:
                  reports: { type: array, items: { $ref: schemas.yaml#/report } }
                  next: { type: [string, "null"] }
        default: { $ref: "#/components/responses/error" }

  /api/v1/reports/{id}:
    put:
      summary: Moderator.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [status], properties: { status: { enum: [open, closed] } } }
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players/{id}/record:
    get:
      summary: 'Moderator. A player''s sanctions, and what moderators have done about them.'
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [player, role, sanctions, acts]
                properties:
                  player: { $ref: schemas.yaml#/player }
                  role: { $ref: schemas.yaml#/role }
                  sanctions: { $ref: schemas.yaml#/sanctions }
                  acts: { type: array, items: { $ref: schemas.yaml#/act } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players/{id}/sanctions:
    post:
      summary: 'Moderator. Only an admin can act on somebody with a role, and an admin cannot be banned.'
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kind]
              properties:
                kind: { enum: [warn, mute, unmute, ban, unban] }
                seconds: { type: integer, description: 'How long a mute or a ban lasts. Left out, it is for good.' }
                reason: { type: string, description: A warning needs one. }
      responses:
        "200": { description: Done., content: { application/json: { schema: { $ref: schemas.yaml#/sanctions } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players/{id}/name:
    put:
      summary: 'Moderator. Renames a player, in past games too.'
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json: { schema: { type: object, required: [name], properties: { name: { type: string } } } }
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema: { type: object, required: [player], properties: { player: { $ref: schemas.yaml#/player } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players/{id}/refund:
    post:
      summary: >-
        Moderator. Gives opponents back the points that they lost to this player, in the last 100 games that it
        applies to.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: Done.
          content:
            application/json:
              schema:
                type: object
                required: [games, points]
                properties: { games: { type: integer }, points: { type: integer } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players/{id}/engine-match:
    get:
      summary: Moderator.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Found., content: { application/json: { schema: { $ref: schemas.yaml#/engine_match } } } }
        default: { $ref: "#/components/responses/error" }
    post:
      summary: Moderator. Starts comparing the games that have not been compared.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { $ref: schemas.yaml#/engine_match } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games/{id}/close:
    post:
      summary: Moderator. Aborts a game that is not over.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games/{id}/refund:
    post:
      summary: Moderator. Takes back both players' changes of rating. The result stays.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/games/{id}/remove:
    post:
      summary: Admin. Deletes a game for good.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players:
    get:
      summary: 'Up to 20 accounts by part of a name, whatever its case and accents.'
      parameters: [{ name: name, in: query, required: true, schema: { type: string } }]
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [players]
                properties: { players: { type: array, items: { $ref: schemas.yaml#/person } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/players/{id}/relation:
    get:
      summary: What the asker may know of a player.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [full_name, federation_number, rating, role, following, blocked, head_to_head]
                properties:
                  full_name: { type: [string, "null"] }
                  federation_number: { type: [string, "null"] }
                  rating: { type: [integer, "null"] }
                  role: { $ref: schemas.yaml#/role }
                  following: { type: boolean }
                  blocked: { type: boolean, description: By the asker. }
                  head_to_head:
                    oneOf: [{ $ref: schemas.yaml#/tally }, { type: "null" }]
                    description: 'The asker''s score against them. Null without a token, or for oneself.'
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/follows:
    get:
      summary: 'Whom the asker follows, those online first.'
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [players]
                properties: { players: { type: array, items: { $ref: schemas.yaml#/person } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/follows/{player}:
    put:
      summary: Follows an account.
      parameters: [{ name: player, in: path, required: true, schema: { type: string } }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Stops following.
      parameters: [{ name: player, in: path, required: true, schema: { type: string } }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/blocks:
    get:
      summary: Whom the asker has blocked.
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [players]
                properties: { players: { type: array, items: { $ref: schemas.yaml#/player } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/blocks/{player}:
    put:
      summary: 'The lobby then does not pair the two, and neither can challenge the other.'
      parameters: [{ name: player, in: path, required: true, schema: { type: string } }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Lifts a block.
      parameters: [{ name: player, in: path, required: true, schema: { type: string } }]
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/notices:
    get:
      summary: 'What waits for the player: kept challenges, turns, and then the last 100 other notices, newest first.'
      responses:
        "200":
          description: Found.
          content:
            application/json:
              schema:
                type: object
                required: [notices]
                properties: { notices: { type: array, items: { $ref: schemas.yaml#/inbox_entry } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/account/notices/read:
    post:
      summary: Marks notices as read.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [up_to]
              properties: { up_to: { type: integer, description: The id of the newest. } }
      responses:
        "200": { description: Done., content: { application/json: { schema: { type: object, properties: {} } } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments:
    get:
      summary: Those that the asker may see, without the unlisted. The running and the open come first.
      parameters:
        - { name: status, in: query, schema: { enum: [current, finished] }, description: "By default, current." }
        - { name: mine, in: query, schema: { type: boolean }, description: "Only those that the asker has entered." }
        - { name: cursor, in: query, schema: { type: string }, description: "The next of an earlier page." }
      responses:
        "200":
          description: Fifty at most.
          content:
            application/json:
              schema:
                type: object
                required: [tournaments, next]
                properties:
                  tournaments: { type: array, items: { $ref: "schemas.yaml#/tournament_summary" } }
                  next: { type: [string, "null"] }
        default: { $ref: "#/components/responses/error" }
    post:
      summary: Organiser. Makes a tournament.
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "schemas.yaml#/tournament_settings" } } }
      responses:
        "201": { $ref: "#/components/responses/made" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/join:
    post:
      summary: >-
        An account. Enters the tournament that has this code, and gives that tournament's id. In a team event it only
        gives the id, as the player must name a team.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code: { type: string }
      responses:
        "201": { $ref: "#/components/responses/made" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}.csv:
    get:
      summary: The standings.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: In UTF-8.
          content: { text/csv: { schema: { type: string } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}.pdn:
    get:
      summary: The games that were played, with Event, Round and Board.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { $ref: "#/components/responses/pdn" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}.ics:
    get:
      summary: The times of the event and its rounds. It is 409 if none is set.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200":
          description: An iCalendar file.
          content: { text/calendar: { schema: { type: string } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}:
    get:
      summary: A tournament, with its standings and rounds.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { name: offset, in: query, schema: { type: integer, minimum: 0, maximum: 5000 }, description: "The rows of the standings to leave out." }
        - { name: limit, in: query, schema: { type: integer, minimum: 0, maximum: 5000 }, description: "The most rows of the standings. By default, all." }
        - { name: rounds, in: query, schema: { enum: [all, last, none] }, description: "By default, all. The last of an arena has only the boards without a result, and the newest 50." }
      responses:
        "200":
          description: As it stands. That of an arena of over 200 can be a second old.
          content: { application/json: { schema: { $ref: "schemas.yaml#/tournament" } } }
        default: { $ref: "#/components/responses/error" }
    put:
      summary: Organiser. Replaces all the settings. The system, the variant and the like are fixed by the first round.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "schemas.yaml#/tournament_settings" } } }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Organiser. Only an admin can delete one that has a round. Its games stay.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/log:
    get:
      summary: Organiser. What was done, newest first.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { name: cursor, in: query, schema: { type: string }, description: "The next of an earlier page." }
      responses:
        "200":
          description: A hundred at most.
          content:
            application/json:
              schema:
                type: object
                required: [acts, next]
                properties:
                  acts: { type: array, items: { $ref: "schemas.yaml#/tournament_act" } }
                  next: { type: [string, "null"] }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/players:
    post:
      summary: >-
        Organiser, or an account for itself. Enters a name or an account. One who had withdrawn is back, with the same
        id.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string }
                account: { type: string, description: An id or a name. }
                rating: { type: integer, description: Only from an organiser. }
                team: { type: string, description: Needed in a team event. }
                code: { type: string, description: If the entry is by code. }
      responses:
        "201": { $ref: "#/components/responses/made" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/list:
    post:
      summary: >-
        Organiser. Enters many. A line of `text` has a name, and perhaps a rating. The name of an account enters that
        account.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                text: { type: string }
                accounts: { type: array, items: { type: string } }
                group: { type: string, description: All its members but its leaders. }
                team: { type: string, description: The team that all of them join. }
      responses:
        "200":
          description: A row with an error is not entered, and the others are.
          content:
            application/json:
              schema:
                type: object
                required: [rows]
                properties:
                  rows:
                    type: array
                    items:
                      type: object
                      required: [line, name, rating, account, id, error]
                      properties:
                        line: { type: [integer, "null"] }
                        name: { type: string }
                        rating: { type: [integer, "null"] }
                        account: { type: [string, "null"] }
                        id: { type: [string, "null"] }
                        error: { oneOf: [{ $ref: "schemas.yaml#/error" }, { type: "null" }] }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/teams:
    post:
      summary: Organiser. Enters a team. It is changed and removed as a player is.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: { type: string }
      responses:
        "201": { $ref: "#/components/responses/made" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/players/{entrant}:
    get:
      summary: An entrant's card.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/entrant" }
      responses:
        "200":
          description: The card.
          content:
            application/json:
              schema:
                type: object
                required: [player, rounds, names]
                properties:
                  player: { $ref: "schemas.yaml#/tournament_row" }
                  rounds: { type: array, items: { $ref: "schemas.yaml#/round" }, description: With only what is about this entrant. }
                  names: { type: object, additionalProperties: { type: string }, description: Of the entrants on those boards. }
        default: { $ref: "#/components/responses/error" }
    put:
      summary: Organiser. Changes the fields that are given. An entrant may set their own `withdrawn` and `absent`.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/entrant" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                withdrawn: { type: boolean }
                absent: { type: boolean }
                name: { type: string }
                rating: { type: integer, description: Only until their first round. 0 takes it away. }
                team: { type: string, description: Only until their first game. }
                players: { type: array, items: { type: string }, description: "All of a team's players, in board order." }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Organiser, or the entrant. Removes one who has not been in a round, and withdraws any other.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/entrant" }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/presence:
    put:
      summary: Organiser. Says who sits out the next round, and who does not. Others stay as they are.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                absent: { type: array, items: { type: string } }
                present: { type: array, items: { type: string } }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/pause:
    put:
      summary: Organiser. Stops or starts all clocks. No game starts meanwhile, and an arena gets the time back.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [paused]
              properties:
                paused: { type: boolean }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/finish:
    post:
      summary: Organiser. Ends an arena now, or any other event once each board has its result.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Organiser. Takes that back, but not in an arena that has run.
      parameters: [{ $ref: "#/components/parameters/id" }]
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds:
    post:
      summary: >-
        Organiser. Pairs the next round, and online starts its games. It begins an arena or a simul, and pairs all
        rounds of a round robin that is not played by rounds. It is 409 if it cannot.
      parameters: [{ $ref: "#/components/parameters/id" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                absent: { type: array, items: { type: string } }
                start: { type: boolean, default: true, description: False lets the pairing be looked over first. }
                number: { type: integer, description: The round that is meant. It is 409 if another is next. }
      responses:
        "201":
          description: The round.
          content: { application/json: { schema: { $ref: "schemas.yaml#/round" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}:
    put:
      summary: >-
        Organiser. Replaces the pairing of the last round. A board with a result must stay, and the games of those that
        go are called off.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [boards]
              properties:
                boards: { type: array, items: { $ref: "schemas.yaml#/pair" } }
                bye: { type: [string, "null"] }
                byes: { type: array, items: { type: string } }
                was: { type: array, items: { $ref: "schemas.yaml#/pair" }, description: "The boards as they were read. If they have changed, the answer is 409." }
      responses:
        "200":
          description: The round.
          content: { application/json: { schema: { $ref: "schemas.yaml#/round" } } }
        default: { $ref: "#/components/responses/error" }
    delete:
      summary: Organiser. Takes back the last round, which must have no result.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/start:
    post:
      summary: Organiser. Starts a round that was only paired.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/grants/{entrant}:
    put:
      summary: Organiser. Gives points for a missed round. Null takes them away.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/entrant" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                points: { type: [number, "null"] }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}:
    put:
      summary: >-
        Organiser. Sets, corrects or clears a result, by the colours of that game. A game in play ends with it, and
        ratings follow.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [result]
              properties:
                result: { $ref: "schemas.yaml#/board_result" }
                forfeit: { type: boolean }
                nth: { type: integer, default: 1, description: Which game of the pairing. }
                version: { type: integer, description: "The game's, as it was read. If it has moved on, the answer is 409." }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "schemas.yaml#/board" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}/moves:
    put:
      summary: Organiser. Gives its moves to a game on a wooden board that has a result. Comments are not kept.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [pdn]
              properties:
                pdn: { type: string, description: "One game, with or without tags." }
                nth: { type: integer, default: 1, description: Which game of the pairing. }
                version: { type: integer, description: "The game's, as it was read. If it has moved on, the answer is 409." }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "schemas.yaml#/board" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}/players:
    put:
      summary: Organiser. In a team match, seats other members of the same teams in a game that has not been played.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [white, black]
              properties:
                white: { type: string }
                black: { type: string }
                nth: { type: integer, default: 1, description: Which game of the pairing. }
                version: { type: integer, description: "The game's, as it was read. If it has moved on, the answer is 409." }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "schemas.yaml#/board" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}/start:
    post:
      summary: >-
        Organiser. Starts one online board. In free order its players may ask too, and it starts once both have within
        ten minutes.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "schemas.yaml#/board" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}/restart:
    post:
      summary: Organiser. Calls off a game, clears its result, and starts it anew online.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                nth: { type: integer, default: 1, description: Which game of the pairing. }
                version: { type: integer, description: "The game's, as it was read. If it has moved on, the answer is 409." }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "schemas.yaml#/board" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}/time:
    post:
      summary: Organiser. Adds time in a game whose clocks run.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [seconds]
              properties:
                seconds: { type: integer, minimum: 1, maximum: 3600 }
                side: { enum: [white, black, both], default: both }
                nth: { type: integer, default: 1, description: Which game of the pairing. }
      responses:
        "200": { $ref: "#/components/responses/done" }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}/winner:
    put:
      summary: Organiser. Settles a tie in the last round of a knockout. Null takes that back.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                player: { type: [string, "null"] }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "schemas.yaml#/board" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}/play-off:
    post:
      summary: Organiser. Adds a game to a tie in a knockout.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      responses:
        "200":
          description: The board.
          content: { application/json: { schema: { $ref: "schemas.yaml#/board" } } }
        default: { $ref: "#/components/responses/error" }

  /api/v1/tournaments/{id}/rounds/{round}/boards/{board}/reasons:
    get:
      summary: Why two players met in a Swiss.
      parameters:
        - { $ref: "#/components/parameters/id" }
        - { $ref: "#/components/parameters/round" }
        - { $ref: "#/components/parameters/board" }
      responses:
        "200":
          description: By the results as they stand.
          content:
            application/json:
              schema:
                type: object
                required: [white, black, met_before]
                properties:
                  white: { $ref: "schemas.yaml#/swiss_side" }
                  black: { $ref: "schemas.yaml#/swiss_side" }
                  met_before: { type: boolean }
        default: { $ref: "#/components/responses/error" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    entrant: { name: entrant, in: path, required: true, schema: { type: string } }
    round: { name: round, in: path, required: true, schema: { type: integer } }
    board: { name: board, in: path, required: true, schema: { type: integer } }
    variant: { name: variant, in: query, schema: { $ref: "schemas.yaml#/named_variant" } }
    lines: { name: lines, in: query, schema: { type: integer, default: 3, minimum: 1, maximum: 5 } }
    wait:
      name: wait
      in: query
      description: Seconds after which the answer is 202 if the search is not done. Left out, the request waits for it.
      schema: { type: integer, minimum: 1, maximum: 10 }
  requestBodies:
    handover:
      required: true
      content:
        { application/json: { schema: { required: [guest_token], properties: { guest_token: { type: string } } } } }

  responses:
    handover:
      description: What the guest has. A `guest_token` that is no guest's is `not_found`.
      content:
        application/json:
          schema:
            required: [guest, games, unfinished, uploads, unfinished_between]
            properties:
              guest: { $ref: "schemas.yaml#/player" }
              games: { type: integer, description: "All but those against the account, which stay as they are." }
              unfinished: { type: integer, description: Those of `games` that are not over. }
              uploads: { type: integer }
              unfinished_between: { type: integer, description: Games against the account that a handover ends. }
    waiting:
      description: The search is not done. Send the same request again within 15 seconds to keep its place.
      content:
        application/json:
          schema:
            required: [status, place]
            properties: { status: { const: waiting }, place: { type: integer, minimum: 1 } }
    assessment:
      description: The verdict, and the best lines first. There are none if the rules have ended the game.
      content:
        application/json:
          schema:
            required: [ply, fen, depth, verdict, lines]
            properties:
              ply: { type: integer }
              fen: { type: string }
              depth: { type: integer }
              verdict: { $ref: "#/components/schemas/verdict" }
              lines: { type: array, items: { $ref: "#/components/schemas/best_line" } }
    review:
      description: No review, one that is under way, or a whole one.
      content:
        application/json:
          schema:
            oneOf:
              - required: [status]
                properties: { status: { const: none } }
              - required: [status, done, total]
                properties:
                  status: { const: running }
                  done: { type: integer }
                  total: { type: integer }
                  place: { type: integer, minimum: 1, description: "Its place in line, until its turn comes." }
              - required: [status, verdicts, mistakes]
                properties:
                  status: { const: done }
                  verdicts:
                    description: For the first position, and after each ply.
                    type: array
                    items: { $ref: "#/components/schemas/verdict" }
                  mistakes: { type: array, items: { $ref: "#/components/schemas/mistake" } }
    error:
      description: A refusal, with a status that fits it.
      headers:
        Retry-After: { description: "With 429 and 503, the seconds to wait.", schema: { type: integer } }
        WWW-Authenticate: { description: With 401., schema: { type: string } }
      content: { application/json: { schema: { $ref: "schemas.yaml#/error" } } }
    done:
      description: Done.
      content: { application/json: { schema: { type: object, maxProperties: 0 } } }
    made:
      description: Made.
      content: { application/json: { schema: { type: object, required: [id], properties: { id: { type: string } } } } }
    pdn:
      description: PDN 3.0, in UTF-8.
      content: { text/plain: { schema: { type: string } } }
    session:
      description: A new session.
      content:
        application/json:
          schema:
            required: [token, player]
            properties: { token: { type: string }, player: { $ref: "schemas.yaml#/player" } }
  schemas:
    games_page:
      required: [games, next]
      properties:
        games:
          type: array
          items:
            allOf: [{ $ref: "schemas.yaml#/summary" }]
            required: [id, ply, date, event]
            properties:
              id: { type: string }
              ply: { type: integer }
              date: { type: [string, "null"] }
              date_text: { type: string, description: "An import's date as written, if not one clear day." }
              period:
                description: What `date_text` means, if it can be used. `either` is one of two days.
                required: [kind, first, last]
                properties:
                  kind: { enum: [month, year, range, either] }
                  first: { type: string, example: "1950-01-01" }
                  last: { type: string, example: "1950-12-31" }
              uploaded: { const: true, description: The token's player uploaded it. }
              event: { type: [string, "null"] }
        undated:
          type: integer
          maximum: 100
          description: The games that a search by date leaves out for want of a usable date.
        next: { type: [string, "null"] }
    verdict:
      description: From White's side.
      required: [score, points, win_in]
      properties:
        score: { type: integer, minimum: -10000, maximum: 10000, description: In hundredths of a man. }
        points: { type: number, minimum: 0, maximum: 1, description: "To be expected, where a win is 1." }
        win_in: { type: [integer, "null"], description: Plies to the end of a forced win. }
    best_line:
      required: [verdict, moves]
      properties:
        verdict: { $ref: "#/components/schemas/verdict" }
        moves: { type: array, items: { $ref: "schemas.yaml#/path" }, minItems: 1, maxItems: 16 }
    mistake:
      required: [ply, side, severity, points_lost, missed_shot, better, reply]
      properties:
        ply: { type: integer, description: Plies played before the move. }
        side: { $ref: "schemas.yaml#/side" }
        severity: { enum: [inaccuracy, mistake, blunder] }
        points_lost: { type: number }
        missed_shot: { type: boolean, description: The better line gives pieces away to win more. }
        better: { $ref: "#/components/schemas/best_line" }
        reply: { type: array, items: { $ref: "schemas.yaml#/path" }, description: The best play after the move. }
    credentials:
      required: [name, password]
      properties: { name: { type: string }, password: { type: string } }
    standing:
      required: [rating, deviation, provisional, games]
      properties:
        rating: { type: integer }
        deviation: { type: integer }
        provisional: { type: boolean }
        games: { type: integer }
    notes:
      description: From the PDN of an imported game.
      properties:
        comment: { type: string }
        marks: { type: array, items: { type: string } }
        variations: { type: array, items: { type: string } }
    plies:
      type: array
      items:
        allOf: [{ $ref: "schemas.yaml#/path" }, { $ref: "#/components/schemas/notes" }]
        required: [fen]
        properties:
          fen: { type: string }
          clock: { $ref: "schemas.yaml#/time_left" }
          mover_clock: { type: integer, description: "In an import, the mover's time while the other's is unknown." }
