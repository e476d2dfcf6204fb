// The games of an event as the lines of the arbiter's list.
import type { BoardGame, Pairing, Round } from "../model";

export interface Line {
  /** The same for as long as the same two sides meet on this board. */
  key: string;
  round: number;
  board: Pairing;
  game: BoardGame;
}

export function lines_of(rounds: Round[]): Line[] {
  return rounds.flatMap(({ number: round, boards }) =>
    boards.flatMap((board) =>
      board.games.map((game) => ({
        key: [round, board.board, game.nth, board.white, board.black].join("/"),
        round,
        board,
        game,
      })),
    ),
  );
}

/** The parameters of the routes of a line's board. */
export function board_path(id: string, { round, board }: Line): { id: string; round: number; board: number } {
  return { id, round, board: board.board };
}

/** "7", or "7.2" for the second game of a match. */
export function line_number({ board, game }: Line): string {
  return board.games.length > 1 ? `${board.board}.${game.nth}` : String(board.board);
}
