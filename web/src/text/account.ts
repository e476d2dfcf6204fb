import type { Belongings } from "../net/protocol";
import { isolated } from "./direction";
import { counted, language, listed } from "./grammar";

const day = new Intl.DateTimeFormat(language, { dateStyle: "medium" });
const moment = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export const account_text = {
  title: "Account",
  why: "An account is optional. It gives you ratings and a profile, and your games on any device.",
  ways_in: "Log in or register",
  log_in: "Log in",
  register: "Register",
  create: "Create the account",
  name: "Name",
  password: "Password",
  password_again: "Password again",
  differ: "The two passwords are not the same.",
  register_help:
    "The games you played as a guest stay yours. A password has at least 8 characters. Keep it safe: only the server's operator can reset it.",
  bot: "This account is for a program, and is labelled as a bot",
  welcome: (name: string): string => `You are logged in as ${isolated(name)}.`,
  in_line: "Passwords are checked one at a time, and you are waiting your turn. Keep this page open.",
  common_password: "This is a very common password, so it is easy to guess. A few unrelated words are safer.",

  closed: "Accounts on this server are made by its operator. Ask them for one, or for a new password.",
  door: { title: "Members only", help: "Log in to play and watch on this server." },

  guest: "Play as a guest",
  guest_games_kept: (days: number): string =>
    `This server deletes games that only guests played after ${counted(days, "day", "days")}.`,
  guest_help: "A guest can do everything but play rated games. Others see this name, with the label “guest”.",
  guest_name: "Guest name",
  save_name: "Save the name",
  renamed: (name: string): string => `Others now see you as ${isolated(name)}.`,

  profile: "Your profile",
  log_out: "Log out",
  log_out_in_play: {
    title: "Log out during a game?",
    help: "The game goes on, and so does your clock. You cannot move until you log in again.",
    yes: "Log out",
    no: "Stay logged in",
  },
  sessions: "Sessions",
  sessions_help: "Each log-in is a session, until it is revoked.",
  session: (at: string): string => `Logged in ${moment.format(new Date(at))}`,
  this_browser: "This browser",
  revoke: "Revoke",
  revoke_one: (at: string): string => `Revoke the session of ${moment.format(new Date(at))}`,
  revoke_others: "Revoke all others",

  change_password: "Change password",
  old_password: "Current password",
  new_password: "New password",
  new_password_again: "New password again",
  password_changed: "Your password is changed, and your other sessions are logged out.",

  games: "Your games",
  games_help: "One PDN file with all your games, which other draughts programs can open.",
  export: "Export my games",

  delete: "Delete account",
  delete_help: "Your name, ratings and sessions are removed for good, and games in progress are given up.",
  delete_password: "Password, to confirm",
  deletion: { title: "Delete your account?", help: "This cannot be undone.", yes: "Delete it" },
  deleted: "Your account is deleted.",
};

function belongings({ games, unfinished, uploads }: Belongings): string {
  const played = counted(games, "game", "games") + (unfinished > 0 ? ` (${unfinished} in progress)` : "");
  return listed([
    ...(games > 0 ? [played] : []),
    ...(uploads > 0 ? [counted(uploads, "uploaded game", "uploaded games")] : []),
  ]);
}

export const handover_text = {
  title: "Your games as a guest",
  question: "Bring your guest games along?",
  offer: (has: Belongings): string =>
    `As a guest in this browser, you have ${belongings(has)}. They can move to this account for good.` +
    (has.unfinished > 0 ? " Until they do, you cannot move in them, and any clocks run on." : "") +
    (has.unfinished_between > 0
      ? ` That ends ${counted(has.unfinished_between, "game", "games")} in progress between the guest and this account.`
      : ""),
  bring: "Bring them along",
  not_now: "Not now",
  waiting: "Your games are being moved.",
  brought: (has: Belongings): string => `This account now has your ${belongings(has)}.`,
  kept: "They stay with the guest, and any clocks run on. Bring them later from Account, or log out to be that guest again.",
};

export const profile_text = {
  missing: { title: "There is no such player", help: "The name may be mistyped, or the account may be gone." },
  online: "Online",
  offline: "Offline",
  joined: (at: string): string => `Joined ${day.format(new Date(at))}`,
  challenge: "Challenge",
  banned: "Banned from this server",
  settings: "Account settings",
  ratings: "Ratings",
  unrated: "No rated games yet.",
  games: (count: number): string => counted(count, "game", "games"),
  record: (wins: number, draws: number, losses: number): string => `${wins} won · ${draws} drawn · ${losses} lost`,
  provisional: "A question mark means that the rating is provisional: it rests on few recent games.",
  day: (at: string): string => day.format(new Date(at)),
  graph: (variant: string): string => `${variant} rating after each game`,
  point: (number: number, at: string, rating: number): string =>
    `Game ${number}, ${day.format(new Date(at))}: ${Math.round(rating)}`,
  open_game: "Open the game",
  recent: "Recent games",
  no_games: "No games yet.",
  older: "Older games",
  outcomes: { won: "Won", lost: "Lost", draw: "Draw", aborted: "Aborted", unfinished: "Unfinished", open: "In play" },
};

export const leaderboard_text = {
  title: "Leaderboard",
  rank: "Rank",
  player: "Player",
  rating: "Rating",
  games: "Games",
  empty: "Nobody is ranked under these rules yet. Rated games earn a place.",
  play: "Play a rated game",
  provisional_last: "Such ratings are ranked after the others.",
};
