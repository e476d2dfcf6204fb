-- Times here are in seconds since 1970.

-- See members.hpp. The program fills `search_key` in when it opens the file.
ALTER TABLE accounts ADD COLUMN role              INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN full_name         TEXT;
ALTER TABLE accounts ADD COLUMN federation_number TEXT;
ALTER TABLE accounts ADD COLUMN outside_rating    INTEGER;
ALTER TABLE accounts ADD COLUMN show_full_name    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN enrolled          INTEGER NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN search_key        TEXT;
ALTER TABLE accounts ADD COLUMN full_name_key     TEXT NOT NULL DEFAULT '';
CREATE INDEX accounts_with_a_role ON accounts (role) WHERE role != 0;
CREATE INDEX accounts_without_a_search_key ON accounts (player) WHERE search_key IS NULL;

-- NULL if the mute or the ban is for good, or if there is none.
ALTER TABLE players ADD COLUMN muted_until  INTEGER;
ALTER TABLE players ADD COLUMN banned_until INTEGER;
CREATE INDEX mutes_to_lift ON players (muted_until) WHERE muted_until IS NOT NULL;
CREATE INDEX bans_to_lift ON players (banned_until) WHERE banned_until IS NOT NULL;

CREATE TABLE club_groups (
  id       TEXT PRIMARY KEY,
  name     TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE,
  code     TEXT UNIQUE
) STRICT, WITHOUT ROWID;
CREATE TABLE group_members (
  club_group TEXT NOT NULL REFERENCES club_groups (id) ON DELETE CASCADE,
  player     TEXT NOT NULL REFERENCES accounts (player) ON DELETE CASCADE,
  leader     INTEGER NOT NULL,
  PRIMARY KEY (club_group, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX groups_of_a_member ON group_members (player);

-- The log and the reports outlive the players and games that they name.
CREATE TABLE acts (
  number     INTEGER PRIMARY KEY,
  at         INTEGER NOT NULL,
  actor      TEXT,
  action     TEXT NOT NULL,
  player     TEXT,
  game       TEXT,
  group_name TEXT,
  until      INTEGER,
  detail     TEXT NOT NULL
) STRICT;
CREATE INDEX acts_on_a_player ON acts (player) WHERE player IS NOT NULL;

CREATE TABLE reports (
  number     INTEGER PRIMARY KEY AUTOINCREMENT,
  created_at INTEGER NOT NULL,
  reporter   TEXT NOT NULL,
  player     TEXT,
  reason     TEXT NOT NULL,
  game       TEXT,
  open       INTEGER NOT NULL,
  closed_by  TEXT
) STRICT;
CREATE INDEX reports_by_status ON reports (open);
CREATE INDEX reports_about_a_player ON reports (player);
CREATE TABLE report_lines (
  report   INTEGER NOT NULL REFERENCES reports (number) ON DELETE CASCADE,
  player   TEXT NOT NULL,
  text     TEXT NOT NULL,
  reported INTEGER NOT NULL
) STRICT;
CREATE INDEX lines_of_a_report ON report_lines (report);
CREATE INDEX report_lines_of_a_player ON report_lines (player);

CREATE TABLE engine_scores (
  game    TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
  side    INTEGER NOT NULL,
  moves   INTEGER NOT NULL,
  matched INTEGER NOT NULL,
  loss    INTEGER NOT NULL,  -- of all those moves, in thousandths of a point
  PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;

CREATE TABLE ties (  -- see ties.hpp
  player TEXT NOT NULL REFERENCES accounts (player) ON DELETE CASCADE,
  other  TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  kind   INTEGER NOT NULL,
  PRIMARY KEY (player, other)
) STRICT, WITHOUT ROWID;
CREATE INDEX ties_to_a_player ON ties (other);

CREATE TABLE notices (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
  at     INTEGER NOT NULL,
  kind   TEXT NOT NULL,
  other  TEXT,
  game   TEXT,
  until  INTEGER,
  text   TEXT NOT NULL,
  read   INTEGER NOT NULL
) STRICT;
CREATE INDEX notices_of_a_player ON notices (player);

CREATE TABLE site (  -- what an admin has set on the page
  key   TEXT PRIMARY KEY,
  value BLOB NOT NULL
) STRICT;
CREATE TABLE announcements (
  number     INTEGER PRIMARY KEY AUTOINCREMENT,
  created_at INTEGER NOT NULL,
  text       TEXT NOT NULL
) STRICT;

CREATE TRIGGER forget_the_deleted AFTER UPDATE OF deleted ON players WHEN NEW.deleted BEGIN
  DELETE FROM ties WHERE other = NEW.id;
  DELETE FROM notices WHERE player = NEW.id;
  DELETE FROM reports WHERE player = NEW.id;
  DELETE FROM report_lines WHERE player = NEW.id;
  UPDATE reports SET reason = '' WHERE reporter = NEW.id;
  UPDATE acts SET detail = '' WHERE player = NEW.id AND action NOT IN ('set_role', 'add_account', 'refund');
END;
