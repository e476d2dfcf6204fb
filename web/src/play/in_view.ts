import { game_path, table } from "../game/table";
import type { GameState } from "../net/protocol";
import { address } from "../shell/router";
import { Store } from "../store";

/** The game on the screen. The table also keeps one while another page is shown. */
export const in_view = new Store<GameState | null>(null);

/** Whether an address shows this game, if it is the one on the table. */
export function shows(url: URL, game: string): boolean {
  return ["/", game_path(game), `${game_path(game)}/`].includes(url.pathname);
}

/** Whether the page shows this game, or is opening it. */
export function is_shown(game: string): boolean {
  return address.value.pathname === game_path(game) || (table.value?.id === game && shows(address.value, game));
}

export function follow_view(): void {
  const look = () => {
    const state = table.value?.current?.state;
    in_view.set(state && shows(address.value, state.game) ? state : null);
  };
  let stop: (() => void) | undefined;
  address.changes.add(look);
  table.changes.add((game) => {
    stop?.();
    stop = game?.view.changes.add(look);
    look();
  });
}
