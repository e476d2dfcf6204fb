// Many people behind one address ask the engine at once, and reviews outlive the server.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { finished_review, resigned_game, shot_fen, small_budgets, two_blunders } from "../support/analysis.ts";
import { Client, http, type Json } from "../support/client.ts";
import { metric_becomes } from "../support/metrics.ts";
import { Server } from "../support/server.ts";

const post = { method: "POST" };

async function start(t: TestContext, env: Record<string, string> = {}): Promise<Server> {
  const server = await Server.start({ rate_limits: true, env: { ...small_budgets, ...env } });
  t.after(() => server.close());
  return server;
}

async function game_to_hint(player: Client): Promise<string> {
  return (await player.ok("create", { variant: "international", opponent: "local", fen: shot_fen })).game;
}

test("a class of 200 all get a hint and a review, within the default limits", async (t) => {
  const server = await start(t, { CROWNHEAD_REVIEW_NODES_A_PLY: "1000" });
  const pupils = await Promise.all(
    Array.from({ length: 200 }, async () => {
      const player = await Client.hello(server);
      const finished = await resigned_game(player, ["32-28"]);
      return { token: player.token, finished, playing: await game_to_hint(player) };
    }),
  );
  await Promise.all(
    pupils.map(async ({ token, finished, playing }, i) => {
      const [hint, review] = await Promise.all([
        http(server, `/api/v1/games/${playing}/hint`, { token }),
        // Half of them send no token, as somebody who only looks at a game need not.
        http(server, `/api/v1/games/${finished}/review`, { ...post, token: i % 2 ? token : undefined }),
      ]);
      assert.equal(hint.body.move, "28-23", JSON.stringify(hint.body));
      assert.equal(review.body.status, "running", JSON.stringify(review.body));
    }),
  );
  for (const { finished } of pupils) assert.equal((await finished_review(server, finished)).verdicts.length, 2);
});

test("whoever waits is told their place, keeps it for free, and one address cannot take every place", async (t) => {
  const server = await start(t, {
    CROWNHEAD_BOT_THREADS: "1",
    // The first search holds the only thread until the server stops.
    CROWNHEAD_ASSESSMENT_NODES: "100000000",
    CROWNHEAD_LIMITS_ANALYSES_A_MINUTE: "2",
    CROWNHEAD_LIMITS_WAITING_ANALYSES_PER_ADDRESS: "3",
    CROWNHEAD_LIMITS_WAITING_REVIEWS_PER_ADDRESS: "17",
  });
  const [first, second] = [await Client.hello(server), await Client.hello(server)];
  const finished = await Promise.all(
    Array.from({ length: 18 }, (_, i) => resigned_game(i % 2 ? first : second, ["32-28"])),
  );
  const [mine, theirs] = [await game_to_hint(first), await game_to_hint(second)];
  async function ask(path: string, { token }: Client): Promise<Json> {
    const { status, body } = await http(server, `/api/v1/games/${path}`, { token });
    return [status, body.place ?? body.message];
  }

  assert.deepEqual(await ask(`${finished[0]}/assessment?wait=1`, first), [202, 1]);
  assert.deepEqual(await ask(`${mine}/hint?wait=1`, first), [202, 1]);
  const again = await Promise.all([ask(`${theirs}/hint?wait=1`, second), ask(`${mine}/hint?wait=1`, first)]);
  assert.deepEqual(again, [
    [202, 2],
    [202, 1],
  ]);
  assert.match((await ask(`${theirs}/assessment`, second))[1], /from your address are waiting: the limit is 3/);
  assert.match((await ask(`${theirs}/hint?wait=0`, second))[1], /"wait" must be .* 1 to 10/);

  const reviews: Json[] = [];
  for (const game of finished) reviews.push((await http(server, `/api/v1/games/${game}/review`, post)).body);
  assert.deepEqual(reviews[0], { status: "running", done: 0, total: 2 });
  assert.deepEqual(reviews[16], { status: "running", done: 0, total: 2, place: 17 });
  assert.match(reviews[17].message, /reviews from your address are waiting: the limit is 17/);
  await metric_becomes(server.cluster?.core ?? server, "crownhead_review_queue", 17);
});

test("a review that was asked for goes on by itself after a kill", async (t) => {
  const server = await start(t, { CROWNHEAD_REVIEW_NODES_A_PLY: "10000000" });
  const game = await resigned_game(await Client.hello(server), two_blunders);
  assert.equal((await http(server, `/api/v1/games/${game}/review`, post)).body.status, "running");
  await server.kill();
  await server.restart({ env: small_budgets });
  assert.equal((await finished_review(server, game)).mistakes.length, 2);
});
