import type { JSX } from "preact";
import game_text from "#text/game";
import type { Overlay } from "../analysis/subject";
import { turn_of } from "../board/position";
import type { GameState } from "../net/protocol";
import { site } from "../net/site";
import { is_offered, variant_of } from "../net/variants";
import { useStore } from "../store";
import { choices_of, history_of, recipe_of, type Mode } from "./choices";
import type { GameView } from "./live_game";
import { start_game } from "./table";
import type { Replay } from "./use_replay";

interface BranchesProps extends Pick<Overlay, "detour"> {
  view: GameView;
  replay: Replay;
}

/** Ways to go on from the position on the board, in a new game. */
export function Branches({ view, replay, detour }: BranchesProps): JSX.Element | null {
  const { state } = view;
  useStore(site);
  const elsewhere = replay.looking_back || detour !== undefined;
  // Nobody gets the CPU's help with a game that is still being played against a person.
  const offered =
    state.status === "over"
      ? elsewhere || !ended_by_rule(state)
      : state.opponent !== "person" && (elsewhere || !state.you);
  if (!offered || !is_offered(variant_of(state.variant))) return null;

  function branch(mode: Mode): void {
    // Whoever had no side of their own in this game takes the one that is to move.
    const side = state.you && state.you !== "both" ? state.you : turn_of((detour ?? replay).fen);
    // A line leaves the game at the position being studied, or at the one before a mistake.
    const fens = [state.initial_fen, ...view.plies.map((ply) => ply?.fen)];
    const { fen, moves } = history_of(state, detour ? fens.lastIndexOf(detour.from, replay.ply) : replay.ply);
    const line = detour?.played.map(({ move }) => move) ?? [];
    void start_game({ ...recipe_of({ ...choices_of(state), mode }, side), fen, moves: [...moves, ...line] });
  }

  return (
    <div class="branches">
      <button type="button" onClick={() => branch("local")}>
        {game_text.another_line}
      </button>
      <button type="button" onClick={() => branch("bot")}>
        {game_text.play_on}
      </button>
    </div>
  );
}

function ended_by_rule({ reason }: GameState): boolean {
  return ["no_pieces", "blocked", "first_king", "repetition", "no_progress", "endgame_limit"].includes(reason ?? "");
}
