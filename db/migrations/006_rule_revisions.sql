-- The rules that a game began with: see Revision in rules/variant.hpp. All games so far have the first.
ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
