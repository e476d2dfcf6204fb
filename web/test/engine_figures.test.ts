import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { total_of } from "../src/moderation/engine_figures.ts";

describe("the total of a player's engine scores", () => {
  it("weighs each game's average loss by its moves", () => {
    const scores = [{ moves: 30, matched: 20, loss: 10 }, null, { moves: 10, matched: 1, loss: 90 }];
    assert.deepEqual(total_of(scores), { moves: 40, matched: 21, loss: 30 });
  });

  it("is nought if no move was compared", () => {
    assert.deepEqual(total_of([null, { moves: 0, matched: 0, loss: 0 }]), { moves: 0, matched: 0, loss: 0 });
  });
});
