-- What made a game, such as 'seek' or 'challenge', and that thing's own id. Empty in games from before this step.
ALTER TABLE games ADD COLUMN origin    TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN origin_id TEXT NOT NULL DEFAULT '';
-- What the origin forbids the players: 1 to abort, 2 to take back, 4 a rematch, added up.
ALTER TABLE games ADD COLUMN barred INTEGER NOT NULL DEFAULT 0;
