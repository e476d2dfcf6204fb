import type { Question } from "../ui/confirm";
import { isolated } from "./direction";
import { counted, listed } from "./grammar";

/** What the summary of an import tells. */
export type Counts = Record<
  "added" | "known" | "repeated" | "failed" | "warned" | "replaced" | "removed" | "unread",
  number
>;

export const import_text = {
  title: "Import games",
  lead: "Bring in games as PDN, the file format of draughts, and replay them here. An import is not listed in public: only those with its link can see it.",
  off: { title: "Importing is turned off", help: "Only this server's operator can add games to its archive." },
  for_accounts: {
    title: "Importing needs an account",
    help: "This server takes no games from guests.",
    log_in: "Log in",
  },
  my_games: "My games",
  paste: "Paste PDN",
  example: '[White "alice"]\n[Black "bob"]\n\n1. 32-28 19-23 2. 28x19 14x23 *',
  send: "Import the text",
  choose: "Choose files",
  drop: "Or drop PDN files anywhere on this page.",
  options: "These are worked out from the file. Set them only if that goes wrong.",
  automatic: "Automatic",
  encoding: "Encoding of files",
  guessed: (encoding: string): string =>
    `The encoding of this file was guessed to be ${encoding}. If names look wrong, remove these games, choose the encoding above, and import the file again.`,
  encodings: {
    "utf-8": "UTF-8",
    "latin-1": "Western (Latin-1)",
    cp1250: "Central European, Windows",
    cp1257: "Baltic, Windows",
    cp1254: "Turkish, Windows",
    cp1251: "Cyrillic, Windows",
    cp866: "Cyrillic, DOS",
    "koi8-r": "Cyrillic, KOI8",
    gb18030: "Chinese",
    "utf-16le": "UTF-16 LE",
    "utf-16be": "UTF-16 BE",
  },

  pasted: "Pasted text",
  nothing: "Paste a game first, or choose a file.",
  unreadable: "Your browser could not read this file. If it is a folder, choose the files inside it.",
  working: (name: string): string => `Importing ${isolated(name)}…`,
  interrupted: (name: string): string =>
    `The page was closed while ${isolated(name)} was being imported. Import it again: no game is stored twice.`,
  summary: ({ added, known, repeated, failed, warned, replaced, removed, unread }: Counts): string =>
    [
      listed(
        [
          `${counted(added, "game", "games")} imported`,
          known > 0 && `${known} already in the archive`,
          repeated > 0 && `${repeated} repeated in the file`,
          failed > 0 && `${failed} with an error`,
        ].filter((part) => part !== false),
      ) + ".",
      warned > 0 && `${counted(warned, "game has", "games have")} a warning.`,
      unread > 0 && `${counted(unread, "file", "files")} could not be imported in full.`,
      replaced > 0 && `${counted(replaced, "earlier version was", "earlier versions were")} replaced.`,
      removed > 0 && `${counted(removed, "game has", "games have")} been removed since.`,
    ]
      .filter(Boolean)
      .join(" "),
  corrections: (games: number): string =>
    games === 1
      ? "1 game seems to correct one that you uploaded before. For now you have both versions."
      : `${games} games seem to correct ones that you uploaded before. For now you have both versions.`,
  replace_all: (games: number): string =>
    games === 1 ? "Replace the earlier version" : "Replace the earlier versions",
  keep_both: "Keep both",
  corrects: "Seems to correct",
  earlier: "an earlier upload",
  replace_one: "Replace it",
  replacing: (games: number): Question => ({
    title: `Replace ${counted(games, "earlier version", "earlier versions")}?`,
    help: "An earlier version is removed, and its link then shows the corrected game. If somebody else uploaded it too, their copy and its link stay as they are.",
    yes: "Replace",
  }),
  not_replaced: (games: number): string =>
    `${counted(games, "game was", "games were")} not replaced, as one version had been removed.`,
  remove_all: (games: number): string => `Remove the ${games === 1 ? "game" : `${games} games`} that this added`,
  removing: (games: number): Question => ({
    title: games === 1 ? "Remove this upload?" : `Remove these ${games} uploads?`,
    help: "This cannot be undone. A game's link stops working, unless somebody else has imported the same game.",
    yes: "Remove",
  }),
  only_problems: "Show only errors and warnings",
  only_doubts: "Show only errors, warnings and corrections",
  more: (games: number): string => `Show more (${games} left)`,

  game: (number: number): string => `Game ${number}`,
  players: (first: string, second: string): string => `${isolated(first)} – ${isolated(second)}`,
  fates: {
    added: "Imported",
    known: "Already in the archive",
    repeated: "Repeated in the file",
    failed: "Not imported",
    replaced: "Replaced its earlier version",
    removed: "Removed",
  },
  warning: "Warning:",
  line: (line: number): string => `Starts on line ${line}`,
};
