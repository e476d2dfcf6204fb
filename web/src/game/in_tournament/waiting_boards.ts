import type { OwnGame } from "../../net/protocol";

type Waiting = Pick<OwnGame, "id" | "ply" | "your_turn">;

/**
 * The boards at which it is the host's move, the one that has waited longest first. `before` is the last answer.
 * Of those that are new in it, as all are after a reload, the one with the fewest moves comes first.
 */
export function waiting_boards(before: Waiting[], boards: Waiting[]): Waiting[] {
  const due = boards.filter(({ your_turn }) => your_turn);
  const among = (games: Waiting[], { id, ply }: Waiting) => games.some((game) => game.id === id && game.ply === ply);
  const fresh = due.filter((game) => !among(before, game)).sort((a, b) => a.ply - b.ply);
  return [...before.filter((game) => among(due, game)), ...fresh];
}
