-- See guest_games.hpp. An older game has its end only in play time, which is never faster than the calendar,
-- so the day that is worked out for it is never too early. The indexes of seats now hold finished games
-- too, or SQLite would read every game to delete one player.

CREATE TABLE guest_games (
  game  INTEGER PRIMARY KEY REFERENCES games (number) ON DELETE CASCADE,
  since INTEGER NOT NULL  -- its end or its upload, in seconds since 1970
) STRICT;

CREATE VIEW games_without_accounts AS
SELECT number, opponent, created_at, ended_at FROM games
WHERE status = 2 AND (opponent != 3 OR private)
  AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = white)
  AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = black);

INSERT INTO guest_games
SELECT number, iif(opponent = 3, created_at, strftime('%s') - coalesce(max(0,
                   (SELECT value FROM meta WHERE key = 'play_time') - ended_at) / 1000, 0))
FROM games_without_accounts;
CREATE INDEX guest_games_by_age ON guest_games (since);

CREATE TRIGGER note_new_guest_game AFTER INSERT ON games WHEN NEW.status = 2 BEGIN
  INSERT OR REPLACE INTO guest_games
  SELECT number, strftime('%s') FROM games_without_accounts WHERE number = NEW.number;
END;
CREATE TRIGGER note_ended_guest_game AFTER UPDATE OF status ON games WHEN NEW.status = 2 AND OLD.status != 2 BEGIN
  INSERT OR REPLACE INTO guest_games
  SELECT number, strftime('%s') FROM games_without_accounts WHERE number = NEW.number;
END;

DROP INDEX open_games_as_white;
DROP INDEX open_games_as_black;
CREATE INDEX games_as_white ON games (white, opponent, status);
CREATE INDEX games_as_black ON games (black, opponent, status);
