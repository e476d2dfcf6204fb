import type { GameState, Player, Variant } from "../net/protocol";
import type { Question } from "../ui/confirm";
import { counted } from "./grammar";

const level_names: Record<number, string> = { 2: "Easy", 5: "Medium", 8: "Hard" };
const kinds: Partial<Record<Player["kind"], string>> = { guest: "guest", bot: "bot" };

/** Everything around the board. */
export const game_text = {
  heading: (variant: string): string => `Draughts: ${variant}`,
  title: (status: string, variant: string): string => `${status} · ${variant}`,

  setup: "Game settings",
  rules: "Rules",
  opponent: "Opponent",
  modes: { bot: "CPU", local: "Two players", online: "Online" },
  strength: "Level",
  level: (level: number): string => (level in level_names ? `${level_names[level]} (${level})` : `Level ${level}`),
  play_as: "You play",

  score: "Players and moves",
  you: "You",
  empty_seat: "Empty seat",
  kinds,
  taken: (pieces: number): string => `${counted(pieces, "piece", "pieces")} taken`,
  moves: "Moves",
  how_to_move: "Choose a piece and then a green square, or drag it there.",
  imported: "Imported game",
  replay: {
    group: "Replay",
    slider: "Position in the game",
    first: "First position",
    previous: "Previous move",
    next: "Next move",
    last: "Latest position",
    autoplay: "Autoplay",
    pause: "Pause",
  },

  type_move: "Type a move",
  type_move_like: (example: string): string => `Type a move: ${example}`,
  example_move: ({ notation, squares, size }: Variant): string => {
    if (notation === "algebraic") return squares === "all" ? "d3-d4" : "c3-d4";
    return { 8: "11-15", 12: "45-39" }[size] ?? "32-28";
  },
  not_a_move: (example: string): string => `Type the square to move from and the square to move to, like ${example}.`,
  not_now: "You cannot move just now.",

  undo: "Undo",
  draw: "Draw",
  resign: "Resign",
  abort: "Abort",
  new_game: "New game",
  another_line: "Try another line",
  play_on: "Play on against CPU",
  flip: "Flip the board",
  numbers: "Square numbers",
  copy_fen: "Copy FEN",
  pdn: "PDN",
  download_pdn: "Download PDN",
  copy_link: "Copy link",
  edit_position: "Edit position",
  how_to_play: "How to play",

  resignation: { title: "Resign this game?", help: "The other side wins.", yes: "Resign" },
  draw_with_cpu: { title: "Offer the CPU a draw?", help: "If it accepts, the game ends.", yes: "Offer a draw" },
  draw_agreement: { title: "Agree to a draw?", help: "The game ends, and neither side wins.", yes: "Agree to a draw" },
  draw_declined: "The CPU declines the draw, and plays on.",
  abandon: {
    title: "Leave this game?",
    help: "Your opponent is still playing. Starting a new game gives this one up.",
    yes: "Give up and start",
  },
  leave_invitation: {
    title: "Call off your invitation?",
    help: "If you have sent its link to somebody, they will no longer be able to join.",
    yes: "Call it off and start",
  },
  leave_practice: ({ opponent }: GameState): Question => ({
    title: opponent === "bot" ? "End your game against the CPU?" : "End your two-player game?",
    help: "It is still in progress. Starting a new game ends it, and it stays among your games as unfinished.",
    yes: "End it and start",
  }),
  invitation: {
    host: "Invite a friend",
    to_play: { label: "Invite link, for one player", copy: "Copy the invite link" },
    to_watch: { label: "Link for watching", copy: "Copy the link for watching" },
    only_here:
      "These links open only on this computer. To invite others, open this page by the server's network address.",
    guest: "You are invited to play",
    terms: (variant: string, side: string): string => `The rules are ${variant}, and you would play ${side}.`,
    join: "Join the game",
    watcher: "The game has not started",
    watch_only: "This link is for watching. To play, ask for the invite link.",
  },
  remove_upload: "Remove this upload",
  missing: {
    title: "This game was not found",
    help: "The link may be cut short or from another server, or the game was removed. Ask for it again, or start a game of your own.",
  },
};
