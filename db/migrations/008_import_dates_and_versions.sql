-- Imports whose date is not one clear day (import_date.hpp) get facets of their own, from 1024. An uploader gets
-- a list for each name in their uploads. `likenesses` finds other versions of a game (likeness.hpp).
-- The functions that read stored tags are those of step_functions.hpp.

ALTER TABLE imports ADD COLUMN date_text TEXT;

CREATE TABLE likenesses (
  game     INTEGER PRIMARY KEY REFERENCES games (number) ON DELETE CASCADE,
  moves    BLOB NOT NULL,
  occasion BLOB,
  tags     BLOB NOT NULL
) STRICT;

INSERT INTO likenesses
SELECT number, import_likeness(0, annotations, initial_fen, moves, ply),
       import_likeness(1, annotations, initial_fen, moves, ply),
       import_likeness(2, annotations, initial_fen, moves, ply)
FROM imports JOIN games ON number = game;
CREATE INDEX likenesses_by_moves ON likenesses (moves);
CREATE INDEX likenesses_by_occasion ON likenesses (occasion) WHERE occasion IS NOT NULL;

DELETE FROM listings WHERE place % (1 << 36) IN (SELECT game FROM imports);
UPDATE imports SET day = import_day(annotations), date_text = import_date_text(annotations)
WHERE day = 0 OR import_date_text(annotations) IS NOT NULL;

DROP VIEW game_listings;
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
               (date_text IS NOT NULL) * 1024 + variant * 8 + coalesce(result + 1, 0) AS facet,
               (coalesce(day, strftime('%Y%m%d', created_at, 'unixepoch')) << 36) + number AS place
        FROM games LEFT JOIN imports ON game = number)
  CROSS JOIN (SELECT 0 AS slot UNION ALL SELECT 1 UNION ALL SELECT 2)
) WHERE list IS NOT NULL;

-- The player '' stands for whoever uploaded a game without a token, and has no list.
DROP VIEW upload_listings;
CREATE VIEW upload_listings (number, player, list, facet, place) AS
SELECT number, player, list, facet, place FROM (
  SELECT number, player,
         CASE slot
           WHEN 0 THEN 'u' || player
           WHEN 1 THEN 'm' || player || ' ' || lower(imports.white)
           WHEN 2 THEN 'm' || player || ' ' || lower(imports.black)
         END AS list,
         (date_text IS NOT NULL) * 1024 + variant * 8 + coalesce(result + 1, 0) AS facet,
         (day << 36) + number AS place
  FROM uploads JOIN games ON number = uploads.game JOIN imports ON imports.game = number
  CROSS JOIN (SELECT 0 AS slot UNION ALL SELECT 1 UNION ALL SELECT 2)
) WHERE list IS NOT NULL AND player != '';

DROP TRIGGER unlist_upload;
CREATE TRIGGER unlist_upload BEFORE DELETE ON uploads BEGIN
  DELETE FROM listings WHERE list IN (SELECT list FROM upload_listings WHERE number = OLD.game AND player = OLD.player)
    AND (facet, place) = (SELECT facet, place FROM upload_listings WHERE number = OLD.game AND player = OLD.player);
END;

INSERT OR IGNORE INTO listings
SELECT list, facet, place FROM game_listings WHERE number IN (SELECT game FROM imports);
INSERT OR IGNORE INTO listings SELECT list, facet, place FROM upload_listings;
