CREATE TABLE reviews (
  game     INTEGER PRIMARY KEY REFERENCES games (number) ON DELETE CASCADE,
  document TEXT NOT NULL  -- see reviews.hpp
) STRICT;
