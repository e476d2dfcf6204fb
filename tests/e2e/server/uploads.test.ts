// Dates in searches, and finding, removing and correcting one's own uploads.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { finished_review } from "../support/analysis";
import { run_command } from "../support/archive";
import { Client, http } from "../support/client";
import { metric_becomes } from "../support/metrics";
import { Server } from "../support/server";

const opening = "1. 32-28 19-23 2. 28x19 14x23";

function pdn(tags: Record<string, string>, moves = opening): string {
  const lines = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${lines.join("")}${moves} *\n\n`;
}

const round = (number: number, tags: Record<string, string> = {}, moves = opening) =>
  pdn({ Event: "Club", Date: "2024.01.31", Round: String(number), White: "Émile", Black: "bob", ...tags }, moves);

async function start(t: TestContext, env = {}) {
  const server = await Server.start({ env });
  t.after(() => server.close());
  const visitor = (token?: string) => {
    const ask = (path: string, call = {}) => http(server, `/api/v1${path}`, { token, ...call });
    const search = async (query: string) => (await ask(`/games?${query}`)).body;
    return {
      ask,
      search,
      ids: async (query: string): Promise<string[]> => (await search(query)).games.map(({ id }: any) => id),
      upload: async (body: string) => (await ask("/import", { body })).body,
      remove: (id: string) => ask(`/games/${id}`, { method: "DELETE" }),
      replace: async (corrections: { id: string; earlier: string }[]) => {
        const body = { games: corrections.map(({ id }) => id), earlier: corrections.map(({ earlier }) => earlier) };
        return (await ask("/uploads/replace", { body })).body.games;
      },
    };
  };
  const player = async (name: string) => {
    const client = await Client.hello(server, { name });
    return { client, id: client.player.id, ...visitor(client.token) };
  };
  const operate = (text: string, ...flags: string[]) => run_command(["import", "--db", server.db, ...flags, "-"], text);
  return { server, operate, anyone: visitor(), carol: await player("carol"), dave: await player("dave") };
}

test("a year, a month, a range and an unclear day are sorted and found, and an unusable date is owned up to", async (t) => {
  const { anyone, operate } = await start(t);
  const dates = ["2024.02.15", "01/02/2024", "2024.02.??", "2024.01.10", "2024", "2023.12.30 - 2024.01.03", "03.07.20"];
  const { stderr } = await operate(
    [...dates]
      .reverse()
      .map((Date) => pdn({ Event: Date, Date }))
      .join(""),
  );
  assert.match(stderr, /^[^\n]*The date "03.07.20" cannot be read[^\n]*\n$/);
  const [day, either, month, january, year, range, unusable] = dates;
  const found = async (query: string) => {
    const events = [];
    for (let cursor = ""; cursor !== null;) {
      const page = await anyone.search(`${query}&limit=2&cursor=${cursor}`);
      events.push(...page.games.map(({ event }: any) => event));
      cursor = page.next;
    }
    return events;
  };
  assert.deepEqual(await found(""), dates);
  assert.deepEqual(await found("from=2024-01-02&to=2024-01-02"), [either, year, range]);
  assert.deepEqual(await found("from=2024-01-04&to=2024-01-31"), [january, year]);
  assert.deepEqual(await found("from=2024-02&to=2024-02"), [day, either, month, year]);
  assert.deepEqual(await found("from=2024-12-31"), [year]);
  assert.deepEqual(await found("to=2023"), [range]);
  assert.deepEqual(await found("from=2025-01-01"), []);
  assert.deepEqual(await found("undated=true"), [unusable]);
  assert.equal((await anyone.search("to=2023")).undated, 1);
  assert.equal((await anyone.search("to=2023&variant=russian")).undated, 0);

  const { games } = await anyone.search("");
  assert.deepEqual(
    games.map(({ date }: any) => date),
    ["2024-02-15", null, null, "2024-01-10", null, "2023-12-30", null],
  );
  assert.deepEqual(
    [games[4].date_text, games[4].period],
    [year, { kind: "year", first: "2024-01-01", last: "2024-12-31" }],
  );
  assert.deepEqual([games[6].date_text, games[6].period], [unusable, undefined]);
  for (const query of [
    "from=01/02/2024",
    "from_offset=1440",
    "to_offset=x",
    "undated=1",
    "source=x",
    "source=played",
  ]) {
    assert.equal((await anyone.ask(`/games?${query}`)).status, 400, query);
  }
});

test("an upload is found by name by its uploader alone, and is not among their played games", async (t) => {
  const { anyone, carol, dave } = await start(t);
  const [{ id }] = (await carol.upload(round(1, { Black: "carol" }))).games;
  const { game } = await carol.client.ok("create", { variant: "international", opponent: "local" });
  await carol.client.ok("move", { game, ply: 0, move: "32-28" });
  for (const query of ["player=éMILE", "source=uploads", "source=uploads&player=carol"]) {
    assert.deepEqual([await carol.ids(query), await dave.ids(query)], [[id], []], query);
  }
  assert.deepEqual(await anyone.ids("player=émile"), []);
  assert.equal((await anyone.ask("/games?source=uploads")).status, 401);
  for (const player of [carol.id, "carol"]) {
    assert.deepEqual(await carol.ids(`player=${player}`), [game, id]);
    assert.deepEqual(await carol.ids(`player=${player}&source=played`), [game]);
  }
  assert.equal((await carol.search("source=uploads")).games[0].uploaded, true);
  const uploaded = async (who: typeof anyone) => (await who.ask(`/games/${id}`)).body.uploaded;
  assert.deepEqual([await uploaded(carol), await uploaded(dave)], [true, undefined]);
});

test("a removed upload goes with its last uploader, and never from anybody else", async (t) => {
  const { server, operate, anyone, carol, dave } = await start(t);
  await anyone.upload(round(2));
  const ids = (await carol.upload([1, 2, 3, 4, 5].map((n) => round(n)).join(""))).games.map(({ id }: any) => id);
  const [shared] = ids;
  await anyone.upload(round(3));
  await operate(round(4));
  assert.deepEqual([(await anyone.remove(shared)).status, (await dave.remove(shared)).status], [401, 404]);
  await dave.upload(round(1));
  assert.deepEqual((await carol.ask("/uploads/remove", { body: { games: ids } })).body, { removed: 5, deleted: 1 });
  assert.deepEqual([await carol.ids("source=uploads"), await carol.ids("player=bob")], [[], [ids[3]]]);
  assert.deepEqual(await dave.ids("source=uploads&player=bob"), [shared]);

  await carol.client.ok("watch", { game: shared });
  assert.deepEqual((await dave.remove(shared)).body, { deleted: true });
  assert.equal((await carol.client.next("removed")).game, shared);
  const too_many = await carol.ask("/uploads/remove", { body: { games: Array(101).fill("x") } });
  assert.match(too_many.body.message, /limit is 100/);
  await server.restart();
  const statuses = [];
  for (const id of ids) statuses.push((await anyone.ask(`/games/${id}`)).status);
  assert.deepEqual(statuses, [404, 200, 200, 200, 404]);
});

test("a report tells new games from known ones and from the file's own repeats", async (t) => {
  const { operate, carol, dave } = await start(t);
  assert.equal(
    (await operate(round(1) + round(1))).stdout,
    "Imported 1 game; 0 already in the archive, 0 with an error.\nLeft out 1 game that came twice.\n",
  );
  await dave.upload(round(2));
  await carol.upload(round(3));
  const { games, corrections } = await carol.upload([1, 2, 3, 4, 4].map((n) => round(n)).join(""));
  assert.deepEqual(
    games.map(({ arrival, duplicate }: any) => `${arrival} ${duplicate}`),
    ["known true", "added true", "known true", "added false", "repeated true"],
  );
  assert.equal(corrections, undefined);
});

test("a corrected name, move or result is recognised, and replaces the earlier game under its link", async (t) => {
  const { carol, dave } = await start(t);
  const first = [round(1, { White: "Emlie" }), round(2), round(3), round(4)];
  const earlier = (await carol.upload(first.join(""))).games.map(({ id }: any) => id);
  await dave.upload(first[2]);
  const corrected = round(1) + round(2, {}, "1. 33-28 19-23") + round(3, { Result: "2-0" }) + round(4) + round(5);
  const { games, corrections } = await carol.upload(corrected);
  assert.deepEqual(
    corrections,
    [0, 1, 2].map((i) => ({ id: games[i].id, earlier: earlier[i] })),
  );
  assert.deepEqual(await dave.replace(corrections), [null, null, null]);

  await dave.client.ok("watch", { game: earlier[1] });
  await dave.client.next("state");
  assert.deepEqual(await carol.replace(corrections), [earlier[0], earlier[1], games[2].id]);
  assert.deepEqual((await dave.client.next("state")).moves, ["33-28", "19-23"]);
  assert.equal((await carol.ask(`/games/${earlier[0]}`)).body.players.white.name, "Émile");
  assert.equal((await carol.ask(`/games/${games[0].id}`)).status, 404);
  assert.equal((await dave.ask(`/games/${earlier[2]}`)).body.result, null);
  assert.deepEqual([(await carol.ids("player=émile")).length, await carol.ids("player=emlie")], [5, []]);

  assert.deepEqual(await carol.replace(corrections), [null, null, null]);
  assert.equal((await carol.upload(corrected)).corrections, undefined);
});

test("a review that is under way when its game is replaced does not pass to the corrected game", async (t) => {
  const { server, carol } = await start(t, { CROWNHEAD_REVIEW_NODES_A_PLY: "50000" });
  const [{ id: earlier }] = (await carol.upload(round(1))).games;
  const [{ id }] = (await carol.upload(round(1, {}, "1. 33-28"))).games;
  const review = (method: string) => carol.ask(`/games/${earlier}/review`, { method });

  assert.equal((await review("POST")).body.total, 5);
  assert.deepEqual(await carol.replace([{ id, earlier }]), [earlier]);
  assert.equal((await review("GET")).body.status, "none");
  assert.equal((await review("POST")).body.total, 2);
  assert.equal((await finished_review(server, earlier)).verdicts.length, 2);
  await metric_becomes(server.cluster?.core ?? server, "crownhead_review_queue", 0);
  assert.equal((await review("GET")).body.verdicts.length, 2);
});

test("among the games of a match with the same tags, only the changed one is a correction", async (t) => {
  const { carol } = await start(t);
  const match = (...moves: string[]) => moves.map((move) => round(1, {}, `1. ${move}`)).join("");
  const first = await carol.upload(match("31-26", "32-28", "33-29"));
  const second = await carol.upload(match("31-26", "32-27", "33-29"));
  assert.deepEqual(
    [first.corrections, second.corrections],
    [undefined, [{ id: second.games[1].id, earlier: first.games[1].id }]],
  );
});

test("the operator is told of corrections, and replaces them with --replace", async (t) => {
  const { operate, anyone } = await start(t);
  await operate(round(1, { Black: "bbo" }));
  const [id] = await anyone.ids("");
  assert.match((await operate(round(1))).stderr, new RegExp(`seems to correct game ${id}.*--replace`, "s"));
  assert.equal((await anyone.ids("")).length, 2);
  assert.match((await operate(round(1), "--replace")).stdout, /Replaced 1 game/);
  assert.deepEqual([await anyone.ids(""), await anyone.ids("player=bob")], [[id], [id]]);
});

test("a clock is given while only one side's time is known", async (t) => {
  const { anyone } = await start(t);
  const [{ id }] = (await anyone.upload("1. 32-28 {[%clk 0:05:00]} 19-23 {[%clk 0:04:58]} *")).games;
  const [first, second] = (await anyone.ask(`/games/${id}`)).body.plies;
  assert.deepEqual([first.mover_clock, first.clock, second.clock], [300_000, null, { white: 300_000, black: 298_000 }]);
});

test("a file that was read in the wrong code page is corrected by importing it in the right one", async (t) => {
  const { carol } = await start(t);
  const moves = Array.from({ length: 20 }, (_, ply) => ["50-45", "1-6", "45-50", "6-1"][ply % 4]).join(" ");
  const file = (Event: string, White: string, Black: string) => pdn({ Event, White, Black, FEN: "W:WK50:BK1" }, moves);
  const upload = async (text: string, encoding: string) =>
    (await carol.ask(`/import?encoding=${encoding}`, { body: Buffer.from(text, "latin1") })).body;
  const text = file("Coupe d'été", "Joël", "Daniël");
  const misread = await upload(text, "cp866");
  const right = await upload(text, "latin-1");
  assert.deepEqual(right.corrections, [{ id: right.games[0].id, earlier: misread.games[0].id }]);
  const others = await upload(file("Coupe d'hiver", "Noël", "René"), "latin-1");
  assert.deepEqual(others.corrections ?? [], []);
});
