import type { JSX } from "preact";
import play_text from "#text/play";
import { seek } from "../lobby/seeking";
import type { GameState, OfferKind } from "../net/protocol";
import { terms_of } from "../play/clocks";
import { navigate } from "../shell/router";
import { confirm } from "../ui/confirm";
import { Icon, type IconName } from "../ui/icon";
import { report } from "../ui/notice";
import type { LiveGame } from "./live_game";
import { can_abort } from "./table";

export function may_offer_rematch({ opponent, status, you, players, next_game }: GameState): boolean {
  return opponent === "person" && status === "over" && Boolean(you && players.white && players.black) && !next_game;
}

/** What a player can propose to a person: a takeback and a draw in play, and a rematch after it. */
export function OfferButtons({ game, state }: { game: LiveGame; state: GameState }): JSX.Element | null {
  const { you, time_control: clock } = state;

  async function offer(kind: OfferKind): Promise<void> {
    const question = {
      title: play_text.draw_question_title,
      help: play_text.draw_question_help,
      yes: play_text.draw_question_yes,
    };
    if (kind !== "draw" || (await confirm(question))) await game.ask(kind, { action: "offer" });
  }

  function seek_again(): void {
    navigate("/lobby");
    seek(terms_of(state)).catch(report);
  }

  // It keeps the focus while its offer is open, so it is not `disabled`.
  const button = (kind: OfferKind, icon: IconName, possible: boolean) => {
    const ready = possible && !state.offers[kind];
    return (
      <button
        type="button"
        class={kind === "rematch" && ready ? "primary" : undefined}
        title={play_text[`offer_help_${kind}`]}
        aria-disabled={!ready}
        onClick={() => ready && void offer(kind)}
      >
        <Icon name={icon} />
        {play_text[`offer_${kind}`]}
      </button>
    );
  };

  if (may_offer_rematch(state)) {
    return (
      <>
        {button("rematch", "flip", true)}
        {!state.invite_only && !(clock && "white" in clock) && (
          <button type="button" onClick={seek_again}>
            {play_text.new_opponent}
          </button>
        )}
      </>
    );
  }
  if (state.opponent !== "person" || state.status !== "playing" || !you) return null;
  const has_moved = state.ply - state.opening_plies >= (state.turn === you ? 2 : 1);
  return (
    <>
      {!state.rated && button("takeback", "undo", has_moved)}
      {button("draw", "equal", !can_abort(state))}
    </>
  );
}
