import assert from "node:assert/strict";
import { describe, it, type TestContext } from "node:test";
import play_text from "#text/play";
import { usePremove } from "../src/game/use_premove.ts";
import { move, moved, state } from "./support/games.ts";
import { sit_down } from "./support/table.ts";
import { variant } from "./support/variants.ts";

async function wait_at(t: TestContext, first: object, id = "international") {
  const table = await sit_down(t, first);
  const premove = table.page.mount(() => usePremove(variant(id), table.game, table.view()));
  return {
    ...table,
    premove,
    hold: (squares: string[] | null) => premove.after((value) => value!.set(squares)),
    async hear(event: object) {
      await table.server.send(event);
      premove.after(() => {});
    },
    sent: async () => (await table.server.requests()).map(({ move }) => move),
  };
}

describe("a premove", () => {
  it("waits for the opponent's move, and is then played once", async (t) => {
    const { server, hold, hear, sent, premove } = await wait_at(t, state(1));
    hold(["33", "29"]);
    assert.deepEqual(await sent(), []);
    await hear(moved(2));
    assert.deepEqual(await sent(), ["33-29"]);
    await server.answer("move", [moved(3)]);
    assert.equal(premove.value!.squares, null);
  });

  it("can be entered before the player's last move is confirmed", async (t) => {
    const { server, game, hold, hear, sent, premove } = await wait_at(t, state(0));
    premove.after(() => game.play(move("32-28")));
    hold(["33", "29"]);
    await hear(moved(1));
    await server.answer("move");
    await hear(moved(2));
    assert.deepEqual(await sent(), ["33-29"]);
  });

  it("finds the whole path of a capture from its two ends", async (t) => {
    const { hold, hear, sent } = await wait_at(t, state(1));
    hold(["28", "10"]);
    await hear(moved(2, { legal: [move("28x19x10", 23, 14)] }));
    assert.deepEqual(await sent(), ["28x19x10"]);
  });

  it("onto the player's own man advances their line in Dameo", async (t) => {
    const { hold, hear, sent } = await wait_at(t, state(1), "dameo");
    hold(["d1", "d2"]);
    await hear(moved(2, { fen: "W:Wc2,d1,d2,d3:Bh7", legal: [move("d1-b3"), move("d1-d4"), move("d2-d4")] }));
    assert.deepEqual(await sent(), ["d1-d4"]);
  });

  for (const [name, legal] of [
    ["is not legal", [move("28x19", 23)]],
    ["fits two captures", [move("28x17x8", 22, 12), move("28x19x8", 23, 13)]],
  ] as const) {
    it(`is dropped with a word if it ${name}`, async (t) => {
      const { page, hold, hear, sent } = await wait_at(t, state(1));
      hold(["28", "8"]);
      await hear(moved(2, { legal }));
      assert.deepEqual([await sent(), page.notices], [[], [play_text.premove_dropped]]);
    });
  }

  it("is not played once it is cancelled", async (t) => {
    const { hold, hear, sent } = await wait_at(t, state(1));
    hold(["33", "29"]);
    hold(null);
    await hear(moved(2));
    assert.deepEqual(await sent(), []);
  });

  it("is forgotten at a takeback, even if the game comes to the same position again", async (t) => {
    const { page, view, hold, hear, sent } = await wait_at(t, state(1));
    hold(["33", "29"]);
    await hear(state(0, { seq: 3 }));
    await hear(moved(1, { seq: 4 }));
    await hear(moved(2, { seq: 5 }));
    assert.deepEqual([view().state.ply, await sent(), page.notices], [2, [], []]);
  });

  for (const [name, first] of [
    ["in the player's own turn", state(2)],
    ["against the CPU", state(1, { opponent: "bot" })],
    ["to a spectator", state(1, { you: null })],
    ["after the end", state(1, { status: "over" })],
  ]) {
    it(`is not offered ${name}`, async (t) => assert.equal((await wait_at(t, first)).premove.value, undefined));
  }
});
