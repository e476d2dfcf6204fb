import { useLayoutEffect, useState } from "preact/hooks";
import play_text from "#text/play";
import { push_of } from "../board/lines";
import { find_move } from "../board/notation";
import { pieces_of } from "../board/position";
import type { Premove } from "../board/use_move_input";
import type { Variant } from "../net/protocol";
import { hosted } from "../play/own_games";
import { useStore } from "../store";
import { notify } from "../ui/notice";
import type { GameView, LiveGame } from "./live_game";

/**
 * A move entered in the opponent's turn. It is played as soon as the turn comes, if exactly one legal move fits it.
 * A step onto the player's own man fits the move of their line. Undefined unless the player is waiting for a person to move.
 */
export function usePremove(variant: Variant, game: LiveGame, { state, pending }: GameView): Premove | undefined {
  const [held, hold] = useState<{ game: LiveGame; ply: number; squares: string[] } | null>(null);
  const ply = state.ply + (pending ? 1 : 0);
  // A simul's host would be at another board when the turn came.
  const stays = useStore(hosted) === null;
  const playing =
    state.status === "playing" && state.opponent === "person" && state.you !== null && !state.paused && stays;
  const waiting = playing && (pending !== null || state.turn !== state.you);

  useLayoutEffect(() => {
    if (!held) return;
    // After a takeback or a refused move, it was meant for another position.
    if (held.game !== game || !playing || ply !== held.ply - 1) hold(null);
    if (held.game !== game || !playing || ply !== held.ply || waiting) return;
    const move =
      find_move(state.legal, held.squares) ?? push_of(variant, pieces_of(state.fen), state.legal, held.squares);
    if (move) game.play(move);
    else notify(play_text.premove_dropped);
  }, [held, game, playing, waiting, ply, state.legal, variant, state.fen]);

  if (!waiting) return undefined;
  return { squares: held?.squares ?? null, set: (squares) => hold(squares && { game, ply: ply + 1, squares }) };
}
