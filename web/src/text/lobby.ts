import { counted } from "./grammar";

export const lobby_text = {
  title: "Lobby",
  crowd: (players: number, games: number): string =>
    `${counted(players, "player", "players")} online · ${counted(games, "public game", "public games")} in play`,
  quick: "Quick pairing",
  stakes: "Stakes",
  casual: "Casual",
  rated: "Rated",
  rated_needs_account: "Rated games need an account.",
  log_in: (or_register: boolean): string => (or_register ? "Log in or register" : "Log in"),
  log_in_to_play: "Log in to play",
  custom: "Custom",
  custom_help: "Any clock",
  waiting: (count: number): string => `${count} waiting`,
  seeks: "Waiting for a game",
  no_seeks: "Nobody is waiting just now. Choose a clock above, and others will see you here.",
  more_seeks: (count: number): string => `and ${count} more`,
  play: "Play",
  play_against: (name: string, terms: string): string => `Play ${name}: ${terms}`,
  yours: "This is you",
  friends: "Play someone you know",
  turns: "Your games",
  your_turn: "Your turn",
  their_turn: "Their turn",
  seat_free: "Invitation open",
  nobody_yet: "Nobody yet",
  time_left: (time: string): string => `${time} left`,
  featured: "Featured game",
  all_games: "All live games",
};

export const proposal_text = {
  title: { seek: "Custom game", challenge: "Challenge a player", link: "Invite by link" },
  action: { seek: "Find an opponent", challenge: "Send the challenge", link: "Make the link" },
  player: "Player's name",
  pace: "Clock",
  paces: { live: "Real time", days: "Days", none: "None" },
  minutes: "Minutes",
  seconds: "Seconds",
  increment: "Increment (s)",
  days: "Days for each move",
  odds: "Give each side its own time",
  own_clock: "Your clock",
  their_clock: "Your opponent's clock",
  side: "You play",
  either_side: "Either side, by lot",
  random_opening: "Random three-move opening",
  unlisted: "Keep the game out of public lists",
  listed: "Show the game in public lists",
};

export const watch_text = {
  title: "Live games",
  count: (listed: number, games: number): string =>
    `${listed < games ? `The top ${listed} of ` : ""}${counted(games, "public game", "public games")} in play`,
  none: "Nobody is playing just now. Games show here as they start.",
  private: "Games on this server are private, unless their players choose to show them here.",
  find_game: "Find an opponent",
};
