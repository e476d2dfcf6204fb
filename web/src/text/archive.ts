import type { Period } from "../archive/search";
import { counted, language } from "./grammar";

const local_days = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
// A file's date has no time zone, so it is read and written in the same one.
const days = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeZone: "UTC" });
const months = new Intl.DateTimeFormat(language, { year: "numeric", month: "short", timeZone: "UTC" });

export const archive_text = {
  title: "Game archive",
  import: "Import PDN",
  whose: "Whose games",
  all: "All games",
  mine: "My games",
  uploads: "My uploads",

  player: "Player",
  player_help: "A whole name",
  result: "Result",
  results: { white: "White won", black: "Black or Red won", draw: "Draw" },
  from: "From",
  to: "To",
  any: "Any",
  search: "Search",
  clear: "Clear the search",

  games: "Games",
  searching: "Searching…",
  found: (games: number, older: boolean): string =>
    `Showing ${older ? counted(games, "older game", "older games") : counted(games, "game", "games")}, the latest first.`,
  no_match: "No game matches. A name must be typed in full.",
  undated: (games: number, or_more: boolean): string =>
    `${or_more ? `${games} or more games` : counted(games, "game", "games")} left out for want of a usable date.`,
  show_undated: "Show games without a date",
  only_undated: "These games have no usable date.",
  no_uploads: "You have no uploads.",
  none_of_mine: "You have no games yet. Every game that you play or import will be kept here.",
  empty: "There are no public games yet.",
  older: "Older games",
  newest: "Back to the latest",

  won: (side: string): string => `${side} won`,
  no_winner: { draw: "Draw", aborted: "Aborted", unfinished: "No result" },
  left_unfinished: "Unfinished",
  playing: "In play",
  waiting: "Not started",
  no_name: "Unknown player",
  moves: (plies: number): string => counted(Math.ceil(plies / 2), "move", "moves"),
  day: (date: string): string => (Number.isNaN(Date.parse(date)) ? date : days.format(new Date(date))),
  played: (at: string): string => local_days.format(new Date(at)),
  period: ({ kind, first, last }: Period, written: string): string =>
    ({
      year: () => first.slice(0, 4),
      month: () => months.format(new Date(first)),
      range: () =>
        first.endsWith("-01-01") && last.endsWith("-12-31")
          ? written
          : days.formatRange(new Date(first), new Date(last)),
      either: () => written,
    })[kind](),
  unusable_date: (written: string): string => `${written} (unclear date)`,
  remove: "Remove",
  remove_game: (players: string): string => `Remove the upload ${players}`,
  marks: { imported: "Imported", rated: "Rated", private: "Private", local: "One device" },
};
