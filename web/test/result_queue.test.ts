import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../src/net/protocol";
import type { Line } from "../src/tournaments/arbiter/lines";
import { ResultQueue, type Entry, type Verdict } from "../src/tournaments/arbiter/result_queue";
import type { BoardGame, Pairing } from "../src/tournaments/model";

const won = { result: "white", forfeit: false } as const;
const drawn = { result: "draw", forfeit: false } as const;

/** One game on a server that refuses a stale version, and its line as it was first read. */
function one_board(fields: Partial<BoardGame> = {}) {
  const game = { white: "1", black: "2", result: null, forfeit: false, version: 1, ...fields } as BoardGame;
  const line: Line = { key: "1/1", round: 1, board: {} as Pairing, game };
  const server = {
    game,
    change(to: Partial<BoardGame>): BoardGame {
      return (server.game = { ...server.game, ...to, version: server.game.version + 1 });
    },
    async save({ line, verdict }: Entry): Promise<BoardGame> {
      await Promise.resolve();
      if (line.game.version !== server.game.version) throw new Refusal("conflict");
      return server.change(verdict);
    },
    read: () => Promise.resolve(server.game),
  };
  const queue = new ResultQueue(server);
  async function type(...verdicts: Verdict[]): Promise<string[]> {
    for (const verdict of verdicts) queue.type(queue.current(line), verdict);
    await queue.sent();
    return queue.state.value.held.map(({ cause, verdict }) => `${cause} ${verdict.result}`);
  }
  return { server, queue, line, type };
}

test("an arbiter mends their own slip without a question, before or after it is saved", async () => {
  const { server, type } = one_board();
  assert.deepEqual(await type(won, drawn), []);
  assert.equal(server.game.result, "draw");
  assert.deepEqual(await type(won), []);
  assert.equal(server.game.result, "white");
});

test("a result that came from elsewhere is replaced only after a yes", async () => {
  const { server, queue, type } = one_board(won);
  assert.deepEqual(await type(drawn), ["correction draw"]);
  assert.equal(server.game.result, "white");
  queue.send(queue.state.value.held[0]!);
  assert.deepEqual(await type(), []);
  assert.equal(server.game.result, "draw");
});

test("a clash asks about the last key, and a yes does not cover a further change", async () => {
  const { server, queue, type } = one_board();
  server.change({ result: "black" });
  assert.deepEqual(await type(won, drawn), ["clash draw"]);
  server.change(won);
  queue.send(queue.state.value.held[0]!);
  assert.deepEqual(await type(), ["clash draw"]);
  assert.equal(server.game.result, "white");
});

test("two arbiters who type the same result are not asked, unless the players have changed", async () => {
  const agreed = one_board();
  agreed.server.change(won);
  assert.deepEqual(await agreed.type(won), []);
  const substituted = one_board();
  substituted.server.change({ ...won, white: "3" });
  assert.deepEqual(await substituted.type(won), ["clash white"]);
});

test("a pairing that went and came back does not show its old result", async () => {
  const { queue, line, type } = one_board();
  await type(won);
  assert.equal(queue.current(line).game.result, "white");
  queue.keep_only([]);
  assert.equal(queue.current(line).game.result, null);
});
