-- Numbers that stand for an enum are those of records.hpp and rules/. Times are in milliseconds of play
-- time (see meta.hpp), but for created_at.

CREATE TABLE meta (
  key   TEXT PRIMARY KEY,
  value ANY NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
  id   TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  kind INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
  number          INTEGER PRIMARY KEY,
  id              TEXT NOT NULL UNIQUE,
  created_at      INTEGER NOT NULL,  -- seconds since 1970
  variant         INTEGER NOT NULL,
  opponent        INTEGER NOT NULL,
  level           INTEGER NOT NULL,
  rated           INTEGER NOT NULL,
  private         INTEGER NOT NULL,
  paired          INTEGER NOT NULL,
  invite          TEXT,
  initial_fen     TEXT,              -- NULL for the variant's start
  opening_plies   INTEGER NOT NULL,
  random_opening  INTEGER NOT NULL,
  clock_days      INTEGER,           -- NULL without a clock, 0 for a clock in real time
  white_initial   INTEGER NOT NULL,
  white_increment INTEGER NOT NULL,
  black_initial   INTEGER NOT NULL,
  black_increment INTEGER NOT NULL,
  white           TEXT REFERENCES players (id),
  black           TEXT REFERENCES players (id),
  status          INTEGER NOT NULL,
  result          INTEGER,
  reason          INTEGER,
  ended_at        INTEGER,
  next_game       TEXT,
  seq             INTEGER NOT NULL,
  rewound_at      INTEGER NOT NULL,
  ply             INTEGER NOT NULL,
  turn            INTEGER NOT NULL,
  turn_started    INTEGER NOT NULL,
  draw_offer      INTEGER,
  takeback_offer  INTEGER,
  rematch_offer   INTEGER,
  white_draw_ply  INTEGER,
  black_draw_ply  INTEGER,
  wake_at         INTEGER,
  moves           BLOB NOT NULL      -- see ply_codec.hpp
) STRICT;

CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX open_games_as_white ON games (white) WHERE status < 2 AND opponent = 0;
CREATE INDEX open_games_as_black ON games (black) WHERE status < 2 AND opponent = 0;
