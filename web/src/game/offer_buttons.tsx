import type { JSX } from "preact";
import play_text from "#text/play";
import { seek } from "../lobby/seeking";
import { is_barred, type GameState, type OfferKind } from "../net/protocol";
import { is_offered, variant_of } from "../net/variants";
import { terms_of } from "../play/clocks";
import { navigate } from "../shell/router";
import { confirm } from "../ui/confirm";
import { Icon, type IconName } from "../ui/icon";
import { notify, report } from "../ui/notice";
import type { LiveGame } from "./live_game";
import { both_have_moved } from "./table";

export function may_offer_rematch(state: GameState): boolean {
  const { opponent, status, you, players, next_game } = state;
  if (is_barred(state, "rematch") || !is_offered(variant_of(state.variant))) return false;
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
  const button = (kind: OfferKind, icon: IconName, possible: boolean, why_not?: string) => {
    const ready = possible && !state.offers[kind];
    return (
      <button
        type="button"
        class={kind === "rematch" && ready ? "primary" : undefined}
        title={why_not ?? play_text[`offer_help_${kind}`]}
        aria-disabled={!ready}
        onClick={() => (ready ? void offer(kind) : why_not && notify(why_not))}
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
  const { draws_from_move: move = 0 } = state;
  const too_early = Math.floor(state.ply / 2) + 1 < move ? play_text.draw_barred({ move }) : undefined;
  return (
    <>
      {!state.rated && !is_barred(state, "takeback") && button("takeback", "undo", has_moved)}
      {button("draw", "equal", both_have_moved(state) && !too_early, too_early)}
    </>
  );
}
