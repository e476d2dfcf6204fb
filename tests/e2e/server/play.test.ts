import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Client, http, play, start_game, type Json } from "../support/client";
import { Server } from "../support/server";

let server: Server;
before(async () => (server = await Server.start()));
after(() => server.close());

test("a guest keeps their identity by token, and may change their name", async () => {
  const first = await Client.hello(server, { name: "alice" });
  assert.deepEqual([first.player.name, first.player.kind], ["alice", "guest"]);
  const again = await Client.hello(server, { token: first.token });
  assert.deepEqual([again.player, again.token], [first.player, first.token]);

  const { game } = await first.ok("create", { variant: "english", color: "white" });
  const renamed = await Client.hello(server, { token: first.token, name: "<b>alice</b>" });
  assert.equal(renamed.player.id, first.player.id);
  assert.equal((await first.state(game)).players.white.name, "<b>alice</b>");
});

test("two people play through an invite while a third watches, and all see the same events in order", async () => {
  const [white, black, watcher] = await Promise.all([1, 2, 3].map(() => Client.hello(server)));
  const { game, invite } = await white.ok("create", { variant: "international", color: "white", invite_only: true });
  const seen = await watcher.state(game);
  assert.deepEqual([seen.status, seen.you, seen.invite, seen.players.black], ["waiting", null, undefined, null]);
  assert.equal((await http(server, `/api/v1/games/${game}`)).body.invite, undefined);
  await watcher.refused("not_allowed", "join", { game });
  await black.ok("join", { game, invite });
  assert.equal((await white.next("state", (state) => state.status === "playing")).you, "white");

  await play({ game, white, black }, "32–28 19-23 28×19 14x23");
  await black.ok("resign", { game });
  for (const client of [white, black, watcher]) {
    const end = await client.next("end");
    assert.deepEqual([end.result, end.reason, end.seq], ["white", "resign", seen.seq + 6]);
    assert.deepEqual(
      client.events("move").map(({ seq, ply, move, captures }) => [seq - seen.seq, ply, move, captures]),
      [
        [2, 1, "32-28", []],
        [3, 2, "19-23", []],
        [4, 3, "28x19", ["23"]],
        [5, 4, "14x23", ["19"]],
      ],
    );
  }
  const { body } = await http(server, `/api/v1/games/${game}`);
  assert.deepEqual(
    body.plies.map((ply: Json) => ply.fen),
    watcher.events("move").map((event) => event.fen),
  );
});

test("leaving stops a game's events and does not resign it", async () => {
  const table = await start_game(server);
  await table.black.ok("leave", { game: table.game });
  await play(table, "32-28");
  assert.equal((await table.black.state(table.game)).status, "playing");
  assert.deepEqual(table.black.events("move"), []);
});

test("the last move has nothing legal and is followed by the end", async () => {
  const client = await Client.hello(server);
  const { game } = await client.ok("create", { variant: "english", opponent: "local", fen: "W:W8,15:B4" });
  assert.equal(client.events("state")[0].you, "both");
  await client.ok("move", { game, ply: 0, move: "15-11" });
  const [move, end] = client.log.slice(-3);
  assert.deepEqual([move.legal, end.type, end.result, end.reason], [[], "end", "white", "blocked"]);
});

test("a move with 2,592 paths can be played", async () => {
  const client = await Client.hello(server);
  const fen = "W:WK1:B8-12,20-24,32-36,44-48,56-60";
  const { game } = await client.ok("create", { variant: "canadian", opponent: "local", fen });
  const state = await client.next("state");
  assert.deepEqual([state.legal.length, state.legal_truncated], [1, true]);
  await client.ok("move", { game, ply: 0, move: state.legal[0].move });
});

test("the CPU plays a whole game in every variant, and the stored game replays it", async () => {
  const { variants } = (await http(server, "/api/v1/variants")).body;
  assert.equal(variants.length, 22);
  for (const { id: variant } of variants) {
    const client = await Client.hello(server);
    const { game } = await client.ok("create", { variant, opponent: "bot", level: 1, color: "black" });
    let now = await client.next("state");
    while (now.legal.length > 0) {
      if (now.turn === "black") await client.ok("move", { game, ply: now.ply, move: now.legal[0].move });
      now = await client.next("move");
    }
    const end = await client.next("end");
    const stored = (await http(server, `/api/v1/games/${game}`)).body;
    assert.deepEqual([stored.result, stored.reason, stored.fen], [end.result, end.reason, now.fen], variant);
  }
});

test("a takeback against the CPU cancels its search", async () => {
  const client = await Client.hello(server);
  const { game } = await client.ok("create", { variant: "international", opponent: "bot", level: 10, color: "white" });
  await Promise.all([
    client.ok("move", { game, ply: 0, move: "32-28" }),
    client.ok("takeback", { game, action: "offer" }),
  ]);
  assert.equal(client.events("state").at(-1).ply, 0);
  await client.ok("move", { game, ply: 0, move: "31-26" });
  const answer = await client.next("move", (event) => event.ply === 2);
  assert.match(answer.fen, /^W:W26,32/);
});

test("the CPU takes a draw when it is losing, and refuses one when it is winning", async () => {
  const client = await Client.hello(server);
  const terms = { variant: "international", opponent: "bot", level: 3, color: "white" };
  const winning = await client.ok("create", { ...terms, fen: "W:W36-45:B1,2" });
  await client.ok("draw", { game: winning.game, action: "offer" });
  assert.equal((await client.next("end")).reason, "agreement");
  const losing = await client.ok("create", { ...terms, fen: "W:W49,50:B6-15" });
  await client.ok("draw", { game: losing.game, action: "offer" });
  await client.next("offer", (offer) => offer.game === losing.game && !offer.open);
});

test("a position is answered without a game", async () => {
  const { body } = await http(server, "/api/v1/position?variant=international&fen=W:W28:B23,+1");
  assert.deepEqual([body.fen, body.turn, body.legal], ["W:W28:B1,23", "white", [{ move: "28x19", captures: ["23"] }]]);
  const line = await http(server, "/api/v1/position?fen=W:W28:B23&moves=28×19");
  assert.deepEqual([line.body.fen, line.body.result, line.body.reason], ["B:W19:B", "white", "no_pieces"]);
});
