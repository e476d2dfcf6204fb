import assert from "node:assert/strict";
import { after, before, describe, it, type TestContext } from "node:test";
import { finished_review, resigned_game, shot_fen, small_budgets, two_blunders } from "../support/analysis.ts";
import { run_command } from "../support/archive.ts";
import { Client, http, play, start_game, type Call, type Json } from "../support/client.ts";
import { eventually } from "../support/page_checks.ts";
import { Server } from "../support/server.ts";

const eight_plies = "32-28 19-23 28x19 14x23 37-32 10-14 41-37 5-10".split(" ");
const post = { method: "POST" };
const spelled = (moves: Json[]) => moves.map(({ move }) => move);

async function answer(server: Server, path: string, call?: Call): Promise<Json> {
  const { status, body } = await http(server, `/api/v1/${path}`, call);
  assert.equal(status, 200, JSON.stringify(body));
  return body;
}

async function refused(server: Server, path: string, call: Call, expected: RegExp): Promise<void> {
  const { body } = await http(server, `/api/v1/${path}`, call);
  assert.match(`${body.code}: ${body.message}`, expected);
}

describe("analysis", () => {
  let server: Server;
  before(async () => void (server = await Server.start({ env: small_budgets })));
  after(() => server.close());

  it("hints at the shot, to the player of the game alone", async () => {
    const [player, other] = [await Client.hello(server), await Client.hello(server)];
    for (const terms of [{ opponent: "local" }, { opponent: "bot", level: 1, color: "white" }]) {
      const { game } = await player.ok("create", { variant: "international", fen: shot_fen, ...terms });
      const path = `games/${game}/hint`;
      const hint = await answer(server, path, { token: player.token });
      assert.deepEqual(hint, { ply: 0, fen: shot_fen, move: "28-23", captures: [] });
      await refused(server, path, { token: other.token }, /^not_a_player/);
      await refused(server, path, {}, /^bad_token/);
      await player.ok("resign", { game });
      await refused(server, path, { token: player.token }, /^game_over/);
    }
  });

  it("gives legal lines, best first, in every variant", async () => {
    for (const { id, first } of (await answer(server, "variants")).variants) {
      const { verdict, lines } = await answer(server, `assessment?variant=${id}&lines=4`);
      assert.equal(new Set(lines.map((line: Json) => line.moves[0].move)).size, 4);
      assert.deepEqual(verdict, lines[0].verdict);
      const gains = lines.map((line: Json) => line.verdict.score * (first === "white" ? 1 : -1));
      assert.deepEqual(
        gains,
        [...gains].sort((a, b) => b - a),
      );
      await answer(server, `position?variant=${id}&moves=${spelled(lines[0].moves)}`);
    }
  });

  it("judges from White's side, and sees a forced win and an end", async () => {
    const { verdict, lines } = await answer(server, `assessment?moves=${two_blunders.slice(0, 3)}`);
    assert.ok(verdict.score < -25 && verdict.points < 0.4, JSON.stringify(verdict));
    assert.deepEqual([lines.length, lines[0].moves[0].move], [3, "23-29"]);
    const last_man = "assessment?fen=B:W28:B23";
    assert.deepEqual((await answer(server, last_man)).verdict, { score: -10000, points: 0, win_in: 1 });
    const end = await answer(server, `${last_man}&moves=23x32`);
    assert.deepEqual([end.verdict.win_in, end.lines], [0, []]);
  });

  it("names what is wrong with a request", async () => {
    const game = await resigned_game(await Client.hello(server), two_blunders);
    for (const lines of ["0", "6", "2.5", "many", "99999999999999999999"]) {
      await refused(server, `assessment?lines=${lines}`, {}, /^bad_request: "lines".* 1 to 5/);
    }
    for (const ply of [-1, 5]) await refused(server, `games/${game}/assessment?ply=${ply}`, {}, /"ply".* 0 to 4/);
    await refused(server, "assessment?moves=32-28,32-28", {}, /^illegal_move: Ply 2/);
    await refused(server, "assessment?fen=nonsense", {}, /^bad_request/);
    for (const route of ["hint", "assessment", "review"]) await refused(server, `games/no/${route}`, {}, /^not_found/);
  });

  it("helps nobody in a game between people until it is over", async () => {
    const table = await start_game(server);
    const { game, white } = table;
    const { token } = white;
    await play(table, eight_plies.slice(0, 6).join(" "));
    await answer(server, `assessment?moves=${eight_plies.slice(0, 6)}`);
    await play(table, eight_plies.slice(6).join(" "));

    for (const route of ["hint", "assessment", "assessment?ply=0", "review"]) {
      await refused(server, `games/${game}/${route}`, { token }, /^not_allowed.*between people/);
    }
    await refused(server, `games/${game}/review`, post, /^not_allowed.*between people/);

    const { fen } = await white.state(game);
    const in_play = /^not_allowed: Two people are playing/;
    await refused(server, `assessment?moves=${eight_plies}`, {}, in_play);
    await refused(server, `assessment?fen=${fen}`, {}, in_play);
    await answer(server, `assessment?variant=antidraughts&fen=${fen}`);
    const copy = (await white.ok("create", { variant: "international", opponent: "local", fen })).game;
    await refused(server, `games/${copy}/hint`, { token }, in_play);
    await refused(server, `games/${await resigned_game(white, eight_plies)}/review`, post, in_play);

    await white.ok("resign", { game });
    await answer(server, `games/${copy}/hint`, { token });
    assert.equal((await answer(server, `games/${game}/assessment`)).fen, fen);
    assert.equal((await answer(server, `games/${game}/assessment?ply=3`)).lines[0].moves[0].captures[0], "19");
  });

  it("reviews a finished game, and keeps the review until the game is removed", async () => {
    const player = await Client.hello(server);
    const unfinished = (await player.ok("create", { variant: "international", opponent: "local" })).game;
    await refused(server, `games/${unfinished}/review`, post, /^not_allowed.*once it is over/);

    const game = await resigned_game(player, two_blunders);
    const path = `games/${game}/review`;
    assert.deepEqual(await answer(server, path), { status: "none" });
    assert.deepEqual(await answer(server, path, post), { status: "running", done: 0, total: 5 });
    const review = await finished_review(server, game);
    assert.equal(review.verdicts.length, 5);
    const [allowed, missed] = review.mistakes;
    assert.deepEqual([allowed.ply, allowed.side, allowed.reply[0].move], [2, "white", "23-29"]);
    assert.deepEqual([missed.ply, missed.side, missed.missed_shot], [3, "black", true]);
    assert.deepEqual(spelled(missed.better.moves).slice(0, 3), ["23-29", "34x23", "17-22"]);

    await server.restart();
    assert.deepEqual(await answer(server, path, post), review);
    assert.equal((await run_command(["admin", "remove-game", game, "--db", server.db])).status, 0);
    await refused(server, path, {}, /^not_found/);
    // The next game takes the row of the removed one.
    const next = await resigned_game(await Client.hello(server), two_blunders);
    assert.deepEqual(await answer(server, `games/${next}/review`), { status: "none" });
  });
});

describe("the limits of analysis", () => {
  async function limited(t: TestContext, env: Record<string, string>): Promise<[Server, Client]> {
    const server = await Server.start({ rate_limits: true, env: { ...small_budgets, ...env } });
    t.after(() => server.close());
    return [server, await Client.hello(server)];
  }

  it("hold for each player, each address and each game", async (t) => {
    const [server, player] = await limited(t, {
      CROWNHEAD_LIMITS_ANALYSES_A_MINUTE: "1",
      CROWNHEAD_LIMITS_ANALYSES_A_MINUTE_PER_ADDRESS: "2",
      CROWNHEAD_LIMITS_REVIEWS_AN_HOUR: "1",
      CROWNHEAD_LIMITS_REVIEW_PLIES: "4",
    });
    const [{ token }, second, third] = [player, await Client.hello(server), await Client.hello(server)];
    await answer(server, "assessment", { token });
    await refused(server, "assessment", { token }, /^rate_limited.*assessments: the limit is 1 a minute/);
    await answer(server, "assessment", { token: second.token });
    await refused(server, "assessment", { token: third.token }, /^rate_limited.*address: the limit is 2/);

    const ask = { ...post, token };
    await refused(server, `games/${await resigned_game(player, eight_plies)}/review`, ask, /too long.* 4 plies/);
    const game = await resigned_game(player, two_blunders);
    await answer(server, `games/${game}/review`, ask);
    await finished_review(server, game);
    assert.equal((await answer(server, `games/${game}/review`, ask)).status, "done");
    await refused(server, `games/${await resigned_game(player, two_blunders)}/review`, ask, /limit is 1 an hour/);
  });

  it("bound the queues, and leave a thread for the CPU opponent", async (t) => {
    const [server, player] = await limited(t, {
      CROWNHEAD_BOT_THREADS: "2",
      CROWNHEAD_ASSESSMENT_NODES: "100000000",
      CROWNHEAD_LIMITS_WAITING_ANALYSES: "1",
      CROWNHEAD_LIMITS_WAITING_REVIEWS: "1",
    });
    const [first, second] = [await resigned_game(player, two_blunders), await resigned_game(player, two_blunders)];
    // One of the two is refused. The other searches until the server stops.
    const both = [1, 2].map(() => http(server, "/api/v1/assessment").catch(() => null));
    assert.match((await Promise.race(both))?.body.message, /analyses are waiting.*limit is 1/);

    const queued = { status: "running", done: 0, total: 5 };
    assert.deepEqual(await answer(server, `games/${first}/review`, post), queued);
    await refused(server, `games/${second}/review`, post, /^rate_limited.*reviews are waiting/);
    const { game } = await player.ok("create", { variant: "international", opponent: "bot", level: 5, color: "black" });
    await player.next("move", (event) => event.game === game);
    assert.deepEqual(await answer(server, `games/${first}/review`, post), queued);

    await server.restart();
    assert.equal((await finished_review(server, first)).verdicts.length, 5);
  });

  it("let a long review advance in slices, and show how far it is", async (t) => {
    const [server, player] = await limited(t, { CROWNHEAD_REVIEW_NODES_A_PLY: "400000" });
    const moves: string[] = [];
    while (moves.length < 60) {
      const { legal } = await answer(server, `position?moves=${moves}`);
      moves.push(legal[0].move);
    }
    const { game } = await player.ok("create", { variant: "international", opponent: "local", moves });
    await player.ok("resign", { game });
    await answer(server, `games/${game}/review`, post);
    let progress: Json;
    await eventually(async () => (progress = await answer(server, `games/${game}/review`)).done !== 0, true);
    assert.ok(progress.done > 0 && progress.done < progress.total, JSON.stringify(progress));
  });
});
