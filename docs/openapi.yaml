openapi: 3.1.0
info:
  title: Crownhead HTTP API
  version: "1"
  description: >-
    Later versions may add fields, so ignore those that you do not know. The tests check real traffic against this
    file, and there an undescribed field is an error. On a server for members only, a route under /api/ answers 403
    without an account's token, except /site, /variants, and a POST to /accounts or /sessions.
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
      summary: What the operator has turned on. Each field is the setting of that name.
      responses:
        "200":
          description: The settings that a client needs.
          content:
            application/json:
              schema:
                required: [public_url, registration, members_only, private_games, uploads, guest_game_days]
                properties:
                  public_url: { type: [string, "null"], description: "Where links should lead, without a last slash." }
                  registration: { type: boolean }
                  members_only: { type: boolean }
                  private_games: { type: boolean }
                  uploads: { enum: [anyone, accounts, nobody] }
                  guest_game_days: { type: integer, description: 0 is for ever. }

  /api/v1/variants:
    get:
      summary: The variants and their boards.
      responses:
        "200":
          description: All of them.
          content:
            application/json:
              schema:
                required: [variants]
                properties:
                  variants:
                    type: array
                    items:
                      required: [id, name, size, squares, notation, first, pieces, start_fen]
                      properties:
                        id: { $ref: "schemas.yaml#/variant" }
                        name: { type: string }
                        size: { type: integer }
                        squares: { enum: [dark, all] }
                        notation: { enum: [numeric, algebraic] }
                        first: { $ref: "schemas.yaml#/side" }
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
              schema:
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
      summary: The best players of a variant.
      parameters:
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

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  parameters:
    id: { name: id, in: path, required: true, schema: { type: string } }
    variant: { name: variant, in: query, schema: { $ref: "schemas.yaml#/variant" } }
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
