import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import game_text from "#text/game";
import type { GameState } from "../net/protocol";
import { socket } from "../net/socket";
import { confirm } from "../ui/confirm";
import { Icon } from "../ui/icon";
import { notify } from "../ui/notice";
import type { LiveGame } from "./live_game";

/** A draw where there is nobody else to ask: the CPU answers by itself, and on one device it is agreed at once. */
export function DrawButton({ game, state }: { game: LiveGame; state: GameState }): JSX.Element {
  // An offer that is accepted is not closed: the game ends, and the status bar says how.
  useEffect(
    () =>
      socket.events.add((event) => {
        const declined = event.type === "offer" && event.game === game.id && event.kind === "draw" && !event.open;
        if (declined) notify(game_text.draw_declined);
      }),
    [game],
  );

  async function offer(): Promise<void> {
    const question =
      state.opponent === "bot"
        ? { title: game_text.draw_with_cpu_title, help: game_text.draw_with_cpu_help, yes: game_text.draw_with_cpu_yes }
        : {
            title: game_text.draw_agreement_title,
            help: game_text.draw_agreement_help,
            yes: game_text.draw_agreement_yes,
          };
    if (await confirm(question)) await game.ask("draw", { action: "offer" });
  }

  // It keeps the focus while the CPU weighs the offer, so it is then not `disabled`.
  const open = state.offers.draw !== null;
  return (
    <button type="button" disabled={game.recipe !== null} aria-disabled={open} onClick={() => open || void offer()}>
      <Icon name="equal" />
      {game_text.draw}
    </button>
  );
}
