import { challenges, is_mine } from "../lobby/challenges";
import { other_side, type Challenge, type OwnGame } from "../net/protocol";
import { useGameNews, type GameNews } from "../play/game_cards";
import { in_view } from "../play/in_view";
import { hosted, is_running, own_games } from "../play/own_games";
import { seen, unread } from "../play/seen";
import { settings } from "../settings";
import { useStore } from "../store";
import { useBlocked } from "./blocks";
import { announces, inbox, notice_key, type StoredNotice } from "./inbox";

export interface Waiting {
  received: Challenge[];
  sent: Challenge[];
  news: GameNews[];
  /** The games off the screen in which it is the player's turn or a clock runs, the most pressing first. */
  games: OwnGame[];
  chats: { game: OwnGame; lines: number }[];
  /** The stored notices that are new to the player. */
  fresh: StoredNotice[];
  /** A game counts once, however much has happened in it, and not while it is on the screen. */
  count: number;
}

const urgency = (game: OwnGame) => 2 * Number(is_running(game)) + Number(game.your_turn);

/** All that waits for the player. The header counts it, and the list of notices shows it. */
export function useWaiting(): Waiting {
  const shown = useStore(in_view)?.game;
  const simul = useStore(hosted);
  const open = useStore(challenges);
  const known = useStore(seen);
  const is_blocked = useBlocked();
  const { chat_muted } = useStore(settings);

  const received = open.filter((challenge) => !is_mine(challenge));
  const news = useGameNews();
  const own = useStore(own_games);
  const games = own
    .filter((game) => game.id !== shown && game.tournament !== simul && urgency(game) > 0)
    .sort((a, b) => urgency(b) - urgency(a));
  const chats = useStore(unread).filter(({ game }) => !chat_muted && !is_blocked(game.players[other_side(game.you)]));
  // One who has been at the board knows that they were seated there.
  const board_of = (notice: StoredNotice) =>
    notice.kind === "seated" ? notice.game : own.find((game) => announces(notice, game))?.id;
  const fresh = useStore(inbox).filter(
    (notice) => !notice.read && !(board_of(notice)! in known || notice_key(notice) in known),
  );

  const subjects = new Set<string | number | undefined>([
    ...[...news, ...chats].map(({ game }) => game.id),
    ...games.filter((game) => game.your_turn).map(({ id }) => id),
    ...fresh.map((notice) => (notice.kind === "game_closed" ? notice.game : board_of(notice)) ?? notice.id),
  ]);
  if (!fresh.some(({ game }) => game === shown)) subjects.delete(shown);
  return { received, sent: open.filter(is_mine), news, games, chats, fresh, count: received.length + subjects.size };
}
