-- The program fills `look_key` in when it opens the file: see accounts.hpp. It is not unique, as names that
-- look alike could be registered before it was there.

ALTER TABLE accounts ADD COLUMN look_key TEXT;
CREATE INDEX accounts_by_look ON accounts (look_key);

CREATE TABLE departures (  -- see departures.hpp
  player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  kind   INTEGER NOT NULL,
  heir   TEXT REFERENCES players (id),
  PRIMARY KEY (player, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX departures_by_heir ON departures (heir);

CREATE INDEX uploads_of_a_player ON uploads (player);
