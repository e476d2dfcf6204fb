import { counted } from "./grammar";

/** Seeks and challenges, which show on every page. */
export const pairing_text = {
  seeking: "Looking for an opponent…",
  stop_seeking: "Stop looking",
  challenged: "challenges you",
  challenging: "is challenged…",
  your_side: (side: string): string => `You play ${side}`,
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  kept: "It waits for their answer, even if you close this page.",
  kept_live: "They are away. It waits for them, and they can accept it while you are here.",
  more: (count: number): string => `Show ${count} more`,
  hide: "Hide it, and keep it in the lobby",
  fewer: "Show fewer",
  declined: (name: string): string => `${name} declined your challenge.`,
  log_in: "Log in",
  account_of: (name: string): string => `Account: ${name}`,
  logged_out: "You are logged out, and go on as a guest.",
  shut_out: "You are logged out.",
};

/** The player's games against people, seen from another page or game. */
export const own_games_text = {
  your_turn: (games: number): string => (games > 1 ? `Your turn (${games})` : "Your turn"),
  elsewhere: "elsewhere",
  back: "Back to game",
  turn_title: (games: number, at_a_board: boolean): string =>
    games > 1 ? `Your turn in ${games} games` : at_a_board ? "Your turn in another game" : "Your turn",
  challenge_title: "You are challenged",
  /** Each follows the opponent's name. */
  news: {
    begun: "has joined you. The game has begun.",
    ended: "played you, and the game has ended.",
    rematch: "offers a rematch.",
    draw: "offers a draw.",
    takeback: "asks for a takeback.",
  },
  go: "Go to the game",
  see_end: "See how it ended",
  leave: {
    title: "Leave the board?",
    help: "The game goes on, and so does your clock. If you stay away, you can lose it.",
    yes: "Leave the board",
    no: "Stay",
  },
  second_game: {
    title: "Start a second game?",
    help: "Your other game goes on, and so does your clock there.",
    yes: "Start it",
  },
};

const hour_ms = 3_600_000;

const two_digits = (value: number) => String(Math.floor(value)).padStart(2, "0");

export const clock_text = {
  label: (side: string): string => `${side}'s clock`,
  /** "2d 23h", "1:30:00" or "4:59". */
  time: (ms: number): string => {
    const seconds = Math.floor(ms / 1000);
    const hours = Math.floor(seconds / 3600);
    if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
    const minutes = hours ? `${hours}:${two_digits((seconds / 60) % 60)}` : Math.floor(seconds / 60);
    return `${minutes}:${two_digits(seconds % 60)}`;
  },
  tenths: (ms: number): string => `.${Math.floor(ms / 100) % 10}`,
  low: "Your time is running out.",
};

/** A game between two people. */
export const match_text = {
  offer: { draw: "Draw", takeback: "Takeback", rematch: "Rematch" },
  offer_help: { draw: "Offer a draw", takeback: "Ask for a takeback", rematch: "Offer a rematch" },
  offered: {
    draw: "You have offered a draw.",
    takeback: "You have asked for a takeback.",
    rematch: "You have offered a rematch.",
  },
  received: {
    draw: "Your opponent offers a draw.",
    takeback: "Your opponent asks for a takeback.",
    rematch: "Your opponent offers a rematch.",
  },
  lapsed: {
    draw: "Your draw offer was not taken.",
    takeback: "Your takeback was not granted.",
    rematch: "Your rematch offer was declined.",
  },
  draw_question: { title: "Offer a draw?", help: "If your opponent accepts, the game ends.", yes: "Offer a draw" },
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  next_game: "Go to the rematch",
  new_opponent: "New opponent",
  your_first_move: "Make your first move, or the game is aborted in",
  first_move: (side: string): string => `Without a first move by ${side}, the game is aborted in`,
  gone: "Your opponent has left. You can claim the game in",
  /** With no clock the wait can be days. */
  long_gone: (ms: number): string => {
    const hours = Math.ceil(ms / hour_ms);
    const wait = hours > 48 ? counted(Math.round(hours / 24), "day", "days") : counted(hours, "hour", "hours");
    return `Your opponent is away. If they have not moved in ${wait}, you can claim the game.`;
  },
  rematch_waits: "It waits for your opponent, even if you close this page.",
  claimable: "Your opponent has left the game.",
  claim: "Claim the game",
  present: "Here",
  away: "Away",
  spectators: (count: number): string => `${count} watching`,
  premove: (squares: string[]): string => `Premove: ${squares.join(" to ")}.`,
  cancel_premove: "Cancel the premove",
  premove_dropped: "Your premove is not legal in this position, so it was not played.",
  qr: { show: "Show QR code", hide: "Hide QR code", label: "QR code of the invite link" },
  clock: "Clock",
};

export const chat_text = {
  title: { players: "Chat", spectators: "Spectators' chat" },
  empty: {
    players: "Only you and your opponent see this chat.",
    spectators: "The players do not see what is said here during the game.",
  },
  spectator: "watching",
  you: "You",
  fresh: (lines: number): string => `${lines} new`,
  unread: (lines: number): string => counted(lines, "new message", "new messages"),
  new_title: "New message",
  field: "Your message",
  placeholder: "Be kind",
  send: "Send",
  mute: "Mute",
  unmute: "Unmute",
  muted: "Chat is muted, in all your games.",
};
