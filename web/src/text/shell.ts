export const shell_text = {
  product: "Crownhead",
  title: (...parts: string[]): string => [...parts.filter(Boolean), "Crownhead"].join(" · "),
  skip: "Skip to the content",
  navigation: "Main",
  menu: "Menu",
  sound: "Sound",
  dark_theme: "Dark theme",
  offline: "Connection lost. Reconnecting…",
  retry: "Try now",
  dismiss: "Dismiss",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied.",
  copy_by_hand: (text: string): string => `Your browser would not copy it. Here it is: ${text}`,
  needs_update:
    "That needs the new version of this page. Load the page again, now or after the game: the game is kept.",
  play: "Play a game",
  no_page: { title: "There is no such page", help: "The link may be mistyped or cut short." },
  page_failed: {
    title: "This page did not load",
    help: "The connection may be down, or the server may have been updated.",
    reload: "Load it again",
  },
};

/** The links of the main menu. */
export const nav_text = {
  play: "Play",
  lobby: "Lobby",
  watch: "Watch",
  leaderboard: "Leaderboard",
  learn: "Learn",
  archive: "Archive",
  editor: "Editor",
};
