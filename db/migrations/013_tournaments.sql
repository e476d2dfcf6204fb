-- A clock's delay, and its later periods in the form of store/columns.cpp.
ALTER TABLE games      ADD COLUMN clock_delay   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games      ADD COLUMN clock_periods TEXT NOT NULL DEFAULT '';
ALTER TABLE challenges ADD COLUMN clock_delay   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN clock_periods TEXT NOT NULL DEFAULT '';

-- See records.hpp. `barred` now also has 8, for a claim.
ALTER TABLE games ADD COLUMN first_move_wait INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN draws_from_move INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN paused_at       INTEGER;
ALTER TABLE games ADD COLUMN speed           INTEGER;

-- As `ratings`. Games from before this step are not in it.
CREATE TABLE speed_ratings (
  player            TEXT NOT NULL REFERENCES accounts (player) ON DELETE CASCADE,
  variant           INTEGER NOT NULL,
  speed             INTEGER NOT NULL,
  rating            REAL NOT NULL,
  deviation         REAL NOT NULL,
  volatility        REAL NOT NULL,
  rated_at          INTEGER NOT NULL,
  established_until INTEGER NOT NULL,
  wins              INTEGER NOT NULL,
  draws             INTEGER NOT NULL,
  losses            INTEGER NOT NULL,
  PRIMARY KEY (player, variant, speed)
) STRICT, WITHOUT ROWID;
CREATE INDEX speed_leaderboards ON speed_ratings (variant, speed, rating, established_until);

-- The speed that a seat was rated at, and what each result would have added to its two ratings. With these a result
-- can be corrected or taken back at any later time.
ALTER TABLE seat_ratings ADD COLUMN speed         INTEGER;
ALTER TABLE seat_ratings ADD COLUMN if_won        REAL;
ALTER TABLE seat_ratings ADD COLUMN if_drawn      REAL;
ALTER TABLE seat_ratings ADD COLUMN if_lost       REAL;
ALTER TABLE seat_ratings ADD COLUMN speed_if_won  REAL;
ALTER TABLE seat_ratings ADD COLUMN speed_if_drawn REAL;
ALTER TABLE seat_ratings ADD COLUMN speed_if_lost REAL;

-- See tournament_records.hpp for what the columns mean. Times are in seconds since 1970.

CREATE TABLE tournaments (
  number             INTEGER PRIMARY KEY,
  id                 TEXT NOT NULL UNIQUE,
  organiser          TEXT NOT NULL,
  code               TEXT NOT NULL UNIQUE,
  revision           INTEGER NOT NULL,
  version            INTEGER NOT NULL,
  status             INTEGER NOT NULL,
  due_at             INTEGER,
  started_at         INTEGER,
  ends_at            INTEGER,
  paused_at          INTEGER,
  ended              INTEGER NOT NULL,
  held               INTEGER NOT NULL,
  next               TEXT,
  system             INTEGER NOT NULL,
  cycles             INTEGER NOT NULL,
  game_order         INTEGER NOT NULL,
  micro_match        INTEGER NOT NULL,
  team_boards        INTEGER,
  host               TEXT,
  fen                TEXT,
  moves              TEXT NOT NULL,
  name               TEXT NOT NULL,
  description        TEXT NOT NULL,
  venue              INTEGER NOT NULL,
  entry              INTEGER NOT NULL,
  club_group         TEXT REFERENCES club_groups (id) ON DELETE SET NULL,
  starts_at          INTEGER,
  round_times        TEXT NOT NULL,
  automatic          INTEGER NOT NULL,
  interval           INTEGER NOT NULL,
  repeat             INTEGER,
  time_zone          TEXT NOT NULL,
  duration           INTEGER NOT NULL,
  wait               INTEGER NOT NULL,
  draws_from_move    INTEGER NOT NULL,
  rounds             INTEGER,
  scoring            INTEGER NOT NULL,
  tie_breaks         TEXT,
  unplayed           INTEGER NOT NULL,
  top_value          INTEGER,
  memory             INTEGER NOT NULL,
  absent_sixths      INTEGER NOT NULL,
  odd_sixths         INTEGER NOT NULL,
  play_off           INTEGER NOT NULL,
  play_off_initial   INTEGER NOT NULL,
  play_off_increment INTEGER NOT NULL,
  host_colour        INTEGER NOT NULL,
  host_extra         INTEGER NOT NULL,
  variant            INTEGER NOT NULL,  -- this and the rest are as in `games`
  rated              INTEGER NOT NULL,
  random_opening     INTEGER NOT NULL,
  clock_days         INTEGER,
  white_initial      INTEGER NOT NULL,
  white_increment    INTEGER NOT NULL,
  black_initial      INTEGER NOT NULL,
  black_increment    INTEGER NOT NULL,
  clock_delay        INTEGER NOT NULL,
  clock_periods      TEXT NOT NULL
) STRICT;
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_by_status ON tournaments (status);

CREATE TABLE entrants (
  number      INTEGER PRIMARY KEY AUTOINCREMENT,
  tournament  TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  account     TEXT REFERENCES players (id),
  given_name  TEXT NOT NULL,  -- empty for an account, whose own name is shown
  given_key   TEXT,           -- see account_name.hpp
  rating      INTEGER,
  first_round INTEGER NOT NULL,
  withdrawn   INTEGER NOT NULL,
  kept_out    INTEGER NOT NULL,
  absent      INTEGER NOT NULL,
  is_team     INTEGER NOT NULL,
  team        INTEGER,
  place       INTEGER NOT NULL,
  UNIQUE (account, tournament),
  UNIQUE (tournament, given_key, is_team)
) STRICT;
CREATE INDEX members_of_a_team ON entrants (team, place) WHERE team IS NOT NULL;

CREATE TABLE rounds (
  tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  round      INTEGER NOT NULL,
  started    INTEGER NOT NULL,
  opening    TEXT NOT NULL,
  PRIMARY KEY (tournament, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE round_marks (
  tournament TEXT NOT NULL,
  round      INTEGER NOT NULL,
  kind       INTEGER NOT NULL,
  entrant    INTEGER NOT NULL,
  points     REAL NOT NULL,
  PRIMARY KEY (tournament, round, kind, entrant),
  FOREIGN KEY (tournament, round) REFERENCES rounds ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE boards (
  tournament TEXT NOT NULL,
  round      INTEGER NOT NULL,
  board      INTEGER NOT NULL,
  white      INTEGER NOT NULL,
  black      INTEGER NOT NULL,
  awarded_to INTEGER,
  PRIMARY KEY (tournament, round, board),
  FOREIGN KEY (tournament, round) REFERENCES rounds ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE board_games (
  tournament TEXT NOT NULL,
  round      INTEGER NOT NULL,
  board      INTEGER NOT NULL,
  nth        INTEGER NOT NULL,
  white      INTEGER,
  black      INTEGER,
  play_off   INTEGER NOT NULL,
  online     INTEGER NOT NULL,
  due        INTEGER NOT NULL,
  game       TEXT,
  playing    INTEGER NOT NULL,
  result     INTEGER,
  forfeit    INTEGER NOT NULL,
  ended_at   INTEGER,
  late       INTEGER NOT NULL,
  removed    INTEGER NOT NULL,
  ready_by   INTEGER,
  ready_at   INTEGER NOT NULL,
  version    INTEGER NOT NULL,
  PRIMARY KEY (tournament, round, board, nth),
  FOREIGN KEY (tournament, round, board) REFERENCES boards ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX board_games_by_game ON board_games (game) WHERE game IS NOT NULL;
CREATE INDEX board_games_in_play ON board_games (tournament) WHERE playing;

-- Games in play that have lost their board, and are still to be ended.
CREATE TABLE called_off_games (
  game       TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
  tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE tournament_acts (
  number     INTEGER PRIMARY KEY,
  tournament TEXT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
  at         INTEGER NOT NULL,
  actor      TEXT,
  action     TEXT NOT NULL,
  round      INTEGER,
  board      INTEGER,
  nth        INTEGER,
  entrant    INTEGER,
  was        TEXT NOT NULL,
  became     TEXT NOT NULL
) STRICT;
CREATE INDEX acts_in_a_tournament ON tournament_acts (tournament);

ALTER TABLE notices ADD COLUMN tournament TEXT;

-- A board keeps its result when its game is deleted. If it had none yet, both players forfeit.
CREATE TRIGGER free_board_of_deleted_game AFTER DELETE ON games WHEN OLD.origin = 'tournament' BEGIN
  UPDATE board_games SET result = 3, forfeit = 1, ended_at = CAST(strftime('%s') AS INTEGER) WHERE game = OLD.id AND playing;
  UPDATE board_games SET game = NULL, removed = 1, playing = 0, due = 0, version = version + 1 WHERE game = OLD.id;
  UPDATE tournaments SET version = version + 1, due_at = 0 WHERE id = OLD.origin_id;
END;

CREATE TRIGGER forget_stand_in AFTER DELETE ON entrants WHEN OLD.account IS NULL BEGIN
  DELETE FROM players WHERE id = 'entrant-' || OLD.number
    AND NOT EXISTS (SELECT 1 FROM games WHERE white = players.id)
    AND NOT EXISTS (SELECT 1 FROM games WHERE black = players.id);
END;

CREATE TRIGGER withdraw_the_departed AFTER UPDATE OF name, banned, deleted ON players BEGIN
  UPDATE entrants SET withdrawn = 1 WHERE account = NEW.id AND (NEW.banned OR NEW.deleted)
    AND (SELECT status FROM tournaments WHERE id = tournament) != 2;
  -- A game in free order would wait for ever for a deleted account. Once it is due, they forfeit it.
  UPDATE board_games SET due = 1 FROM entrants
  WHERE NEW.deleted AND account = NEW.id AND board_games.tournament = entrants.tournament AND number IN (white, black)
    AND online AND game IS NULL AND result IS NULL;
  UPDATE tournaments SET version = version + 1, due_at = 0
  WHERE id IN (SELECT tournament FROM entrants WHERE account = NEW.id);
END;
