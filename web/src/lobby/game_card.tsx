import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import play_text from "#text/play";
import { Board } from "../board/board";
import { shape_of } from "../board/geometry";
import { game_path } from "../game/table";
import { other_side, type Colour, type GameGlimpse } from "../net/protocol";
import { variant_of } from "../net/variants";
import { terms_of } from "../play/clocks";
import { terms_name } from "../play/wording";
import { PlayerName } from "../ui/player_name";

interface GameCardProps {
  game: GameGlimpse;
  /** What stands beside a player's name, such as their clock. */
  beside?: (colour: Colour) => ComponentChildren;
  /** In place of the terms and the spectators. */
  caption?: ComponentChildren;
}

/** A live game's small board, between its players. It links to the game. */
export function GameCard({ game, beside, caption }: GameCardProps): JSX.Element {
  const { fen, last_move, players } = game;
  const variant = variant_of(game.variant);
  const seat = (colour: Colour) => (
    <div class="seat">
      {players[colour] && <PlayerName player={players[colour]} plain />}
      {beside?.(colour)}
    </div>
  );
  // A snapshot comes every second, and most boards in it have not changed.
  const board = useMemo(() => {
    const move = last_move ? { move: last_move, captures: [] } : null;
    return <Board variant={variant} fen={fen} last_move={move} numbers={false} silent />;
  }, [variant, fen, last_move]);
  return (
    <a class="game-card" href={game_path(game.game)} style={shape_of(variant)}>
      {seat(other_side(variant.first))}
      <div aria-hidden="true">{board}</div>
      {seat(variant.first)}
      <small>
        {caption ?? (
          <>
            <span>{terms_name(terms_of(game))}</span>{" "}
            {game.spectators > 0 && <span>{play_text.spectators({ spectators: game.spectators })}</span>}
          </>
        )}
      </small>
    </a>
  );
}
