import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { waiting_boards } from "../src/game/in_tournament/waiting_boards.ts";

const due = (id: string, ply: number) => ({ id, ply, your_turn: true });
const thinking = (id: string, ply: number) => ({ id, ply, your_turn: false });

/** The order after each of these lists has been heard. */
function order_after(...lists: ReturnType<typeof due>[][]): string {
  return lists
    .reduce(waiting_boards, [])
    .map(({ id }) => id)
    .join("");
}

describe("the boards that wait for a simul's host", () => {
  it("come in the order in which their players moved", () => {
    assert.equal(order_after([thinking("a", 1), due("b", 8)], [due("a", 2), due("b", 8)]), "ba");
  });

  it("put one whose player has answered at once last", () => {
    assert.equal(order_after([due("a", 0), due("b", 4)], [due("a", 2), due("b", 4)]), "ba");
  });

  it("go by the fewest moves where nothing else is known", () => {
    assert.equal(order_after([due("a", 6), thinking("b", 1), due("c", 4)]), "ca");
  });

  it("lose one that has ended", () => {
    assert.equal(order_after([due("a", 0), due("b", 0)], [due("b", 0)]), "b");
  });
});
