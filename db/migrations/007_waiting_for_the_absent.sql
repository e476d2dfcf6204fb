-- Why a game was aborted, and whose doing it was. NULL in games from before this step.
ALTER TABLE games ADD COLUMN abort_cause INTEGER;
ALTER TABLE games ADD COLUMN aborted_by  INTEGER;

-- Bot and local games without a running clock now end when they are left alone. Those that are there already
-- count as moved in just now, and the server works out their deadline when it wakes them a day later.
UPDATE games
SET turn_started = max(turn_started, coalesce((SELECT value FROM meta WHERE key = 'play_time'), 0)),
    wake_at      = max(turn_started, coalesce((SELECT value FROM meta WHERE key = 'play_time'), 0)) + 86400000
WHERE status = 1 AND opponent IN (1, 2) AND wake_at IS NULL;

-- Likewise, the wait before a game without a clock can be claimed begins now.
UPDATE games SET turn_started = max(turn_started, coalesce((SELECT value FROM meta WHERE key = 'play_time'), 0))
WHERE status = 1 AND opponent = 0 AND clock_days IS NULL AND wake_at IS NULL;

-- For finding offers of a rematch. A move changes none of these columns.
CREATE INDEX finished_correspondence_as_white ON games (white) WHERE clock_days > 0 AND status = 2;
CREATE INDEX finished_correspondence_as_black ON games (black) WHERE clock_days > 0 AND status = 2;

CREATE TABLE chat_lines (
  number INTEGER PRIMARY KEY,
  game   TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  side   INTEGER NOT NULL,
  nth    INTEGER NOT NULL,  -- among that side's lines, from 1
  text   TEXT NOT NULL,
  UNIQUE (game, side, nth)
) STRICT;

CREATE TABLE challenges (
  id              TEXT PRIMARY KEY,
  created_at      INTEGER NOT NULL,  -- seconds since 1970
  challenger      TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  addressee       TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  color           INTEGER,           -- the challenger's; NULL for a random one
  variant         INTEGER NOT NULL,
  rated           INTEGER NOT NULL,
  random_opening  INTEGER NOT NULL,
  clock_days      INTEGER,           -- these five are as in `games`
  white_initial   INTEGER NOT NULL,
  white_increment INTEGER NOT NULL,
  black_initial   INTEGER NOT NULL,
  black_increment INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_addressee ON challenges (addressee);
CREATE INDEX challenges_by_age ON challenges (created_at);

CREATE TRIGGER end_challenges_of_the_departed AFTER UPDATE OF banned, deleted ON players
WHEN NEW.banned OR NEW.deleted BEGIN
  DELETE FROM challenges WHERE challenger = NEW.id OR addressee = NEW.id;
END;
CREATE TRIGGER erase_chat_of_the_deleted AFTER UPDATE OF deleted ON players WHEN NEW.deleted BEGIN
  DELETE FROM chat_lines WHERE side = 0 AND game IN (SELECT id FROM games WHERE white = NEW.id AND opponent = 0);
  DELETE FROM chat_lines WHERE side = 1 AND game IN (SELECT id FROM games WHERE black = NEW.id AND opponent = 0);
END;
