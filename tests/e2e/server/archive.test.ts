import assert from "node:assert/strict";
import { join } from "node:path";
import { test, type TestContext } from "node:test";
import { illegal_game, many_games, run_command, sample_game } from "../support/archive";
import { Client, http } from "../support/client";
import { Server, type ServerOptions } from "../support/server";

async function start(t: TestContext, options?: ServerOptions) {
  const server = await Server.start(options);
  t.after(() => server.close());
  const ask = (path: string) => http(server, `/api/v1${path}`);
  const upload = (body: string | Buffer, query = "", token?: string) =>
    http(server, `/api/v1/import${query}`, { body, token });
  const ids = async (query: string, token?: string) =>
    (await http(server, `/api/v1/games?${query}`, { token })).body.games.map((game: { id: string }) => game.id);
  return { server, ask, upload, ids };
}

test("an upload is reported, replayed, watched and downloaded, but listed only to its uploader", async (t) => {
  const { server, ask, upload, ids } = await start(t);
  const carol = await Client.hello(server, { name: "carol" });
  const { games } = (await upload(illegal_game + sample_game, "", carol.token)).body;
  assert.deepEqual([games[0].id, games[0].error.ply, games[1].duplicate], [undefined, 3, false]);
  const { id } = games[1];
  const [repeat] = (await upload(sample_game)).body.games;
  assert.deepEqual([repeat.id, repeat.duplicate], [id, true]);

  const game = (await ask(`/games/${id}`)).body;
  assert.deepEqual([game.opponent, game.imported, game.status, game.result], ["import", true, "over", "white"]);
  assert.deepEqual(game.players.white, { id: null, name: "alice", kind: "import" });
  assert.deepEqual([game.tags[0], game.comment], [["Event", "Club night"], "Opening"]);
  assert.deepEqual([game.plies[0].comment, game.plies[0].marks], ["Solid", ["!"]]);
  assert.deepEqual(game.plies[1].variations, ["1... 18-23"]);
  assert.deepEqual(game.plies[1].clock, { white: 300_000, black: 298_000 });

  const download = await ask(`/games/${id}.pdn`);
  assert.equal(download.body, sample_game);
  assert.equal(download.headers.get("content-disposition"), `attachment; filename="${id}.pdn"`);
  assert.equal((await ask("/games/nothing.pdn")).status, 404);

  await carol.ok("watch", { game: id });
  assert.equal((await carol.request("move", { game: id, ply: 4, move: "37-32" })).type, "error");
  assert.deepEqual((await carol.next("state")).moves, game.moves);

  assert.deepEqual([await ids(""), await ids("player=alice"), await ids(`player=${carol.player.id}`)], [[], [], []]);
  assert.deepEqual(await ids(`player=${carol.player.id}`, carol.token), [id]);
  assert.equal((await run_command(["export", "--db", server.db, "--public"])).stdout, "");
});

test("an upload takes a variant and an encoding, and an unfinished one is over with no result", async (t) => {
  const { ask, upload } = await start(t);
  const bytes = Buffer.from('[White "\x81\xa5\xab"] 1. c3-d4 *', "latin1");
  const [{ id }] = (await upload(bytes, "?variant=brazilian&encoding=cp866")).body.games;
  const game = (await ask(`/games/${id}`)).body;
  assert.deepEqual(
    [game.variant, game.players.white.name, game.status, game.result],
    ["brazilian", "Бел", "over", null],
  );
  assert.match((await upload(bytes, "?encoding=morse")).body.message, /no encoding "morse"/);
  assert.deepEqual((await upload("")).body, {
    code: "bad_request",
    message: "The file is empty.",
    key: "rules.pdn.empty_file",
    args: {},
  });
});

test("an upload past a limit is refused with that limit, and stores nothing", async (t) => {
  const env = {
    CROWNHEAD_LIMITS_IMPORT_BYTES: "900000",
    CROWNHEAD_LIMITS_IMPORT_GAMES: "3000",
    // A busy machine must not reach this limit first.
    CROWNHEAD_LIMITS_IMPORT_SECONDS: "600",
    CROWNHEAD_LIMITS_IMPORTS_A_MINUTE_PER_ADDRESS: "1000",
    CROWNHEAD_LIMITS_IMPORT_MEBIBYTES_A_DAY_PER_ADDRESS: "1",
  };
  const { server, upload } = await start(t, { env, rate_limits: true });
  for (const [answer, status, cause] of [
    [
      await http(server, "/api/v1/import", { body: sample_game, headers: { origin: "https://elsewhere.example" } }),
      403,
      /Origin/,
    ],
    [await upload(" ".repeat(900_001)), 413, /900000 bytes/],
    [await upload(many_games(3001)), 413, /limit is 3000/],
    [await upload(many_games(3000)), 429, /1 MiB a day/],
  ] as const) {
    assert.equal(answer.status, status);
    assert.match(answer.body.message, cause);
  }
  assert.equal((await run_command(["export", "--db", server.db])).stdout, "");
  assert.equal((await upload(many_games(1500))).body.games.length, 1500);
  assert.equal((await upload(many_games(1500))).status, 429);

  await server.restart({ env: { CROWNHEAD_LIMITS_IMPORTS_A_MINUTE_PER_ADDRESS: "1" }, rate_limits: true });
  assert.deepEqual([(await upload(sample_game)).status, (await upload(sample_game)).status], [200, 429]);
  for (const uploads of ["accounts", "nobody"]) {
    await server.restart({ env: { CROWNHEAD_UPLOADS: uploads } });
    assert.equal(
      (await upload(sample_game, "", (await Client.hello(server, { name: "carol" })).token)).body.code,
      "not_allowed",
    );
  }
});

test("games imported through a running server are searched and paged, while play goes on", async (t) => {
  const { server, ask, ids } = await start(t);
  const carol = await Client.hello(server, { name: "carol" });
  const { game } = await carol.request("create", { variant: "international", opponent: "local" });
  const russian = '[White "Белые"]\n[Date "1999.12.31"]\n1. c3-d4 1/2-1/2\n';
  const importing = run_command(["import", "--db", server.db, "-"], russian + many_games(250));
  await carol.ok("move", { game, ply: 0, move: "32-28" });
  assert.equal((await importing).status, 0);

  const seen = new Set();
  for (let cursor = ""; cursor !== null;) {
    const page: { games: { id: string }[]; next: string } = (await ask(`/games?limit=100&cursor=${cursor}`)).body;
    page.games.forEach(({ id }) => seen.add(id));
    cursor = page.next;
  }
  assert.equal(seen.size, 251);

  const [{ id, created_at, ...entry }] = (await ask("/games?variant=russian")).body.games;
  assert.ok(Date.parse(created_at) > Date.parse("2024-01-01"));
  assert.deepEqual(entry, {
    variant: "russian",
    status: "over",
    opponent: "import",
    level: null,
    rated: false,
    private: false,
    imported: true,
    players: { white: { id: null, name: "Белые", kind: "import" }, black: { id: null, name: "?", kind: "import" } },
    result: "draw",
    reason: null,
    ply: 1,
    date: "1999-12-31",
    event: null,
  });
  for (const query of ["player=БЕЛЫЕ", "result=draw", "from=1999-12-31&to=1999-12-31"]) {
    assert.deepEqual(await ids(query), [id]);
  }
  assert.deepEqual([await ids("player=carol"), await ids(`player=${carol.player.id}`, carol.token)], [[], [game]]);
  for (const query of ["result=won", "from=2023-02-29", "to=soon", "limit=0", "cursor=x", "variant=chess"]) {
    assert.equal((await ask(`/games?${query}`)).status, 400, query);
  }
});

test("export, import and export again gives the same bytes in every variant", async (t) => {
  const { server, ask } = await start(t);
  const player = await Client.hello(server, { name: 'a"b\\c' });
  const { variants } = (await ask("/variants")).body;
  let downloads = "";
  for (const { id: variant } of variants) {
    const clock = { initial: 600, increment: 5 };
    const { game } = await player.ok("create", { variant, opponent: "local", clock });
    assert.match((await ask(`/games/${game}.pdn`)).body, /\[Result "\*"\].*\[TimeControl "600\+5"\]/s);
    let { legal } = await player.state(game);
    for (let ply = 0; ply < 40 && legal.length > 0; ply++) {
      await player.ok("move", { game, ply, move: legal[(ply * 7) % legal.length].move });
      ({ legal } = await player.next("move"));
    }
    if (legal.length > 0) await player.ok("resign", { game });
    downloads += (await ask(`/games/${game}.pdn`)).body;
  }
  const first = (await run_command(["export", "--db", server.db])).stdout;
  assert.equal(first, downloads);
  assert.match(first, /\{\[%clk 0:\d\d:\d\d\]\}/);
  assert.doesNotMatch(first, /Result "\*"/);

  const copy = join(server.dir, "copy.db");
  assert.match((await run_command(["import", "--db", copy, "-"], first)).stdout, /^Imported 22 games/);
  assert.equal((await run_command(["export", "--db", copy])).stdout, first);
  assert.match((await run_command(["import", "--db", server.db, "-"], first)).stdout, /^Imported 0 games; 22 already/);
});
