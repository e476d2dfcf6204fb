import type { JSX } from "preact";
import play_text from "#text/play";
import type { GameState } from "../net/protocol";
import { terms_of } from "../play/clocks";
import { clock_name, stakes_name } from "../play/wording";
import { useStore } from "../store";
import type { LiveGame } from "./live_game";

/** What a game is played for, and how many are watching it. */
export function TermsLine({ game, state }: { game: LiveGame; state: GameState }): JSX.Element {
  const spectators = useStore(game.audience.presence)?.spectators ?? 0;
  const terms = terms_of(state);
  // A game on a wooden board is stored without the clock that it had.
  const clock_unknown = !terms.clock && state.reason === "arbiter";
  return (
    <p class="terms-line">
      <span>
        {!clock_unknown && `${clock_name(terms)} · `}
        {stakes_name(terms)}
      </span>{" "}
      {spectators > 0 && <span>{play_text.spectators({ spectators })}</span>}
    </p>
  );
}
