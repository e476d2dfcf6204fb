// A game keeps the rules that it began with. The first release wrote tests/data/release/brazilian.sqlite, when
// Brazilian still had the draw limits of International.
import assert from "node:assert/strict";
import { copyFileSync, rmSync } from "node:fs";
import { test, type TestContext } from "node:test";
import { sign_in } from "../support/accounts";
import { finished_review, small_budgets } from "../support/analysis";
import { run_command } from "../support/archive";
import { Client, http, play, start_game } from "../support/client";
import { Server } from "../support/server";

/** 28 plies, all by kings. The limit on those was 50, and is now 30. */
const live = "IPDvuOTK4ekZ";
/** Three kings against one, drawn after 32 plies. Today it would end after 30. */
const long_draw = "BeMNLabkeSTo";
/** Drawn after 14 plies, as the lone king touched the long diagonal. Today it would go on. */
const short_draw = "mz0n1iBmPCzr";

async function upgraded(t: TestContext) {
  const server = await Server.start({ env: small_budgets });
  t.after(() => server.close());
  await server.stop();
  for (const suffix of ["-wal", "-shm"]) rmSync(server.db + suffix, { force: true });
  copyFileSync(new URL("../../data/release/brazilian.sqlite", import.meta.url), server.db);
  await server.restart();
  const seat = async (name: string) => Client.hello(server, { token: (await sign_in(server, name)).body.token });
  return { server, white: await seat("alice"), black: await seat("bob") };
}

test("a live Brazilian game of the first release keeps its limits, and its rematch has the new ones", async (t) => {
  const { server, white, black } = await upgraded(t);
  const table = { game: live, white, black };
  for (const player of [white, black]) await player.ok("join", { game: live });
  const before = await white.state(live);
  assert.deepEqual([before.status, before.ply, before.draw_in], ["playing", 28, 22]);

  await play(table, "e7-d8 h4-f6");
  const on = await white.state(live);
  assert.deepEqual([on.status, on.draw_in], ["playing", 20]);
  await black.ok("takeback", { game: live, action: "offer" });
  await white.ok("takeback", { game: live, action: "accept" });
  assert.equal((await white.state(live)).draw_in, 21);

  await white.ok("resign", { game: live });
  await white.ok("rematch", { game: live, action: "offer" });
  await black.ok("rematch", { game: live, action: "accept" });
  assert.equal((await white.next("state", ({ game }) => game !== live)).draw_in, 30);

  const fresh = await start_game(server, { variant: "brazilian", fen: before.initial_fen });
  await play(fresh, [...before.moves, "e7-d8 h4-f6"].join(" "));
  await server.restart();
  const stored = (await http(server, `/api/v1/games/${fresh.game}`)).body;
  assert.deepEqual([stored.result, stored.reason], ["draw", "no_progress"]);
});

test("finished games of the first release are checked, exported and analysed by their own rules", async (t) => {
  const { server, white } = await upgraded(t);
  const checked = await run_command(["db", "check", "--db", server.db]);
  assert.equal(checked.status, 0, checked.stderr);
  const exported = await run_command(["export", "--db", server.db]);
  assert.match(exported.stdout, /16\. c5-a7 g1-c5\s\*/);

  const assess = async (game: string, ply: number) =>
    (await http(server, `/api/v1/games/${game}/assessment?ply=${ply}`)).body.lines.length;
  assert.notEqual(await assess(long_draw, 30), 0);
  assert.equal(await assess(short_draw, 14), 0);
  await http(server, `/api/v1/games/${long_draw}/review`, { method: "POST", token: white.token });
  assert.equal((await finished_review(server, long_draw)).verdicts.length, 33);
});
