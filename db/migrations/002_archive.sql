-- `listings` is the archive's one index: see archive.hpp. `game_listings` says which rows a game has in it,
-- and triggers keep the two alike, whoever changes a game. Their deletes avoid `(list, facet, place) IN`,
-- for which SQLite 3.40 scans the whole list.

CREATE TABLE imports (
  game        INTEGER PRIMARY KEY REFERENCES games (number) ON DELETE CASCADE,
  digest      BLOB NOT NULL UNIQUE,
  day         INTEGER NOT NULL,  -- YYYYMMDD, or 0 if not known
  white       TEXT,
  black       TEXT,
  event       TEXT,
  annotations BLOB NOT NULL      -- see annotation_codec.hpp
) STRICT;

CREATE TABLE uploads (
  game   INTEGER NOT NULL REFERENCES games (number) ON DELETE CASCADE,
  player TEXT NOT NULL,
  PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE listings (
  list  TEXT NOT NULL,
  facet INTEGER NOT NULL,
  place INTEGER NOT NULL,
  PRIMARY KEY (list, facet, place)
) STRICT, WITHOUT ROWID;

CREATE INDEX players_by_name ON players (lower(name));

CREATE VIEW game_listings (number, list, facet, place) AS
SELECT number, list, facet, place FROM (
  SELECT number,
         CASE slot
           WHEN 0 THEN iif(hidden, NULL, '')
           WHEN 1 THEN iif(hidden, 'h' || white, coalesce('p' || white, 'n' || lower(white_name)))
           WHEN 2 THEN iif(hidden, 'h' || black, coalesce('p' || black, 'n' || lower(black_name)))
         END AS list,
         facet, place
  FROM (SELECT number, games.white, games.black, imports.white AS white_name, imports.black AS black_name,
               private OR opponent = 2 OR (games.white IS NULL) != (games.black IS NULL) AS hidden,
               variant * 8 + coalesce(result + 1, 0) AS facet,
               (coalesce(day, strftime('%Y%m%d', created_at, 'unixepoch')) << 36) + number AS place
        FROM games LEFT JOIN imports ON game = number)
  CROSS JOIN (SELECT 0 AS slot UNION ALL SELECT 1 UNION ALL SELECT 2)
) WHERE list IS NOT NULL;

INSERT OR IGNORE INTO listings SELECT list, facet, place FROM game_listings;

CREATE TRIGGER list_new_game AFTER INSERT ON games WHEN NEW.opponent != 3 BEGIN
  INSERT OR IGNORE INTO listings SELECT list, facet, place FROM game_listings WHERE number = NEW.number;
END;
CREATE TRIGGER list_new_import AFTER INSERT ON imports BEGIN
  INSERT OR IGNORE INTO listings SELECT list, facet, place FROM game_listings WHERE number = NEW.game;
END;
CREATE TRIGGER unlist_changing_game BEFORE UPDATE OF white, black, status, result, private ON games BEGIN
  DELETE FROM listings WHERE list IN (SELECT list FROM game_listings WHERE number = OLD.number)
    AND (facet, place) = (SELECT facet, place FROM game_listings WHERE number = OLD.number);
END;
CREATE TRIGGER list_changed_game AFTER UPDATE OF white, black, status, result, private ON games BEGIN
  INSERT OR IGNORE INTO listings SELECT list, facet, place FROM game_listings WHERE number = NEW.number;
END;
CREATE TRIGGER unlist_deleted_game BEFORE DELETE ON games BEGIN
  DELETE FROM uploads WHERE game = OLD.number;
  DELETE FROM listings WHERE list IN (SELECT list FROM game_listings WHERE number = OLD.number)
    AND (facet, place) = (SELECT facet, place FROM game_listings WHERE number = OLD.number);
END;

CREATE VIEW upload_listings (number, player, list, facet, place) AS
SELECT number, player, 'u' || player, variant * 8 + coalesce(result + 1, 0), (day << 36) + number
FROM uploads JOIN games ON number = uploads.game JOIN imports ON imports.game = number;

CREATE TRIGGER list_upload AFTER INSERT ON uploads BEGIN
  INSERT OR IGNORE INTO listings
  SELECT list, facet, place FROM upload_listings WHERE number = NEW.game AND player = NEW.player;
END;
CREATE TRIGGER unlist_upload BEFORE DELETE ON uploads BEGIN
  DELETE FROM listings WHERE (list, facet, place) =
    (SELECT list, facet, place FROM upload_listings WHERE number = OLD.game AND player = OLD.player);
END;
