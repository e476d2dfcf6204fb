-- Times here are in seconds since 1970. Deleting an account takes its sessions and ratings with it.

ALTER TABLE players ADD COLUMN muted        INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN banned       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN deleted      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN name_imposed INTEGER NOT NULL DEFAULT 0;

CREATE TABLE accounts (
  player        TEXT PRIMARY KEY REFERENCES players (id),
  name_key      TEXT NOT NULL UNIQUE,  -- see account_name.hpp
  password_hash TEXT NOT NULL,
  created_at    INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE sessions (
  number       INTEGER PRIMARY KEY,
  id           TEXT NOT NULL,
  player       TEXT NOT NULL REFERENCES accounts (player) ON DELETE CASCADE,
  token_digest BLOB NOT NULL UNIQUE,
  created_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_player ON sessions (player);

CREATE TABLE ratings (
  player            TEXT NOT NULL REFERENCES accounts (player) ON DELETE CASCADE,
  variant           INTEGER NOT NULL,
  rating            REAL NOT NULL,
  deviation         REAL NOT NULL,     -- as it was at rated_at
  volatility        REAL NOT NULL,
  rated_at          INTEGER NOT NULL,
  established_until INTEGER NOT NULL,  -- when idleness makes it provisional; 0 if it is
  wins              INTEGER NOT NULL,
  draws             INTEGER NOT NULL,
  losses            INTEGER NOT NULL,
  PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaderboards ON ratings (variant, rating, established_until);

CREATE TABLE seat_ratings (
  game         TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  side         INTEGER NOT NULL,
  player       TEXT NOT NULL,
  variant      INTEGER NOT NULL,
  rating       INTEGER NOT NULL,  -- at the game's start
  provisional  INTEGER NOT NULL,
  change       INTEGER,           -- this and the rest are NULL until the game is rated
  rating_after INTEGER,
  rated_at     INTEGER,
  nth          INTEGER,           -- orders the player's rated games in the variant
  PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX rating_histories ON seat_ratings (player, variant, nth) WHERE nth IS NOT NULL;

CREATE INDEX games_by_rematch ON games (next_game) WHERE next_game IS NOT NULL;
