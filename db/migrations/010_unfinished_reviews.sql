-- 0 for a review whose scores are on the first release's scale.
ALTER TABLE reviews ADD COLUMN in_men INTEGER NOT NULL DEFAULT 0;

CREATE TABLE unfinished_reviews (
  place    INTEGER PRIMARY KEY,  -- the order of asking
  game     INTEGER NOT NULL UNIQUE REFERENCES games (number) ON DELETE CASCADE,
  document TEXT NOT NULL         -- see reviews.hpp
) STRICT;
