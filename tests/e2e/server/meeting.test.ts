// Finding a game, and keeping in touch with an opponent who is elsewhere or away.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { run_command } from "../support/archive";
import { Client, http, play, start_game, type Json } from "../support/client";
import { own_server, sql } from "../support/faults";
import { Server } from "../support/server";

const variant = "international";
const blitz = { initial: 300, increment: 3 };
const postal = { days: 3 };
const password = "a long enough one";

let server: Server;
before(async () => {
  server = await Server.start({ env: { CROWNHEAD_CLAIM_SECONDS: "1", CROWNHEAD_CLAIM_UNTIMED_SECONDS: "2" } });
});
after(() => server.close());

const guests = (count: number, on = server) => Promise.all(Array.from({ length: count }, () => Client.hello(on)));
const again = ({ token }: { token: string }, on = server) => Client.hello(on, { token });
const register = async (name: string, on = server, bot = false) =>
  (await http(on, "/api/v1/accounts", { body: { name, password, bot } })).body;
const turns = async ({ token }: Client, on = server) => (await http(on, "/api/v1/account/turns", { token })).body;
const crash = async (on: Server) => {
  await on.kill();
  await on.restart();
};

test("a real-time game withdraws a person's real-time seeks and challenges, however it starts", async () => {
  await register("Absent");
  const ways: Record<string, (player: Client, other: Client) => Promise<unknown>> = {
    joining: (player, other) => start_game(server, { clock: blitz }, [other, player]),
    "being joined": (player, other) => start_game(server, { clock: blitz }, [player, other]),
    "a clock against the CPU": async (player) => {
      const { game } = await player.ok("create", { variant, clock: blitz, opponent: "bot", level: 1, color: "white" });
      await player.ok("move", { game, ply: 0, move: "32-28" });
    },
  };
  let days = 0;
  for (const [name, way] of Object.entries(ways)) {
    const [player, other, friend, pen_friend] = await guests(4);
    const { seek } = await player.ok("seek", { variant: "frisian", clock: blitz });
    const slow_seek = await player.ok("seek", { variant: "frisian", clock: { days: ++days } });
    const passing = await player.ok("challenge", { variant, clock: blitz, player: friend.player.id });
    const kept = await player.ok("challenge", { variant, clock: blitz, player: "Absent" });
    const slow = await player.ok("challenge", { variant, clock: postal, player: pen_friend.player.id });

    await way(player, other);
    assert.equal((await player.next("seek_ended")).seek, seek, name);
    for (const { challenge } of [passing, kept])
      await player.next("challenge", (event) => event.challenge === challenge && event.status === "cancelled");
    await friend.refused("not_found", "accept_seek", { seek });
    await friend.refused("not_found", "answer_challenge", { challenge: passing.challenge, action: "accept" });
    await pen_friend.ok("answer_challenge", { challenge: slow.challenge, action: "accept" });
    await friend.ok("accept_seek", { seek: slow_seek.seek });
  }
});

test("a bot keeps its seeks and challenges, and so does a person who starts a game that can wait", async () => {
  const bot = await again(await register("Tireless", server, true));
  const [person] = await guests(1);
  for (const [player, clock] of [
    [bot, blitz],
    [person, postal],
  ] as const) {
    const [other, friend, taker] = await guests(3);
    const { seek } = await player.ok("seek", { variant: "turkish", clock: blitz });
    const { challenge } = await player.ok("challenge", { variant, clock: blitz, player: friend.player.id });
    await start_game(server, { clock }, [other, player]);
    await player.ok("create", { variant, clock: blitz, opponent: "bot", level: 1, color: "white" });
    await taker.refused("not_allowed", "answer_challenge", { challenge, action: "accept" });
    await player.ok("cancel_seek", { seek });
    await friend.ok("answer_challenge", { challenge, action: "accept" });
  }
});

test("notices tell a socket of its player's games without making them present", async () => {
  const [host, friend] = await guests(2);
  const elsewhere = await again(host);
  await elsewhere.ok("notices");
  const { game } = await host.ok("create", { variant, color: "black", clock: postal });
  await host.ok("leave", { game });
  const notice = async (kind: string) => (await elsewhere.next("notice", (event) => event.kind === kind)).about;

  await friend.ok("join", { game });
  const start = await notice("start");
  assert.deepEqual([start.id, start.you, start.your_turn], [game, "black", false]);
  assert.equal(friend.events("presence").at(-1).black, false);
  await friend.ok("move", { game, ply: 0, move: "32-28" });
  assert.equal((await notice("turn")).your_turn, true);
  await friend.ok("chat", { game, text: "Your move" });
  assert.equal((await notice("chat")).chat_lines, 1);
  await friend.ok("draw", { game, action: "offer" });
  assert.equal((await notice("offer")).offers.draw, "white");
  await friend.ok("resign", { game });
  assert.equal((await notice("end")).status, "over");
  assert.deepEqual([host.events("notice"), elsewhere.events("state")], [[], []]);

  await elsewhere.ok("notices", { on: false });
  await friend.ok("rematch", { game, action: "offer" });
  await elsewhere.ok("lobby");
  assert.equal(elsewhere.events("notice").length, 5);
});

test("a game without a clock can be claimed from a player who has gone for good", async () => {
  const table = await start_game(server);
  const { game, white, black } = table;
  await play(table, "32-28 18-22");
  await black.close();
  const gone = await white.next("presence", (presence) => !presence.black && presence.seq === 3);
  assert.equal(gone.claim_in.black, null, "White is to move");
  assert.match(await white.refused("not_allowed", "claim", { game }), /has been to move for 2 seconds/);
  await white.ok("move", { game, ply: 2, move: "37-32" });
  const { claim_in } = await white.next("presence", (presence) => presence.seq === 4);
  await sleep(claim_in.black + 50);
  await white.ok("claim", { game });
  const end = await white.next("end");
  assert.deepEqual([end.result, end.reason], ["white", "abandoned"]);
});

test("a correspondence game keeps its chat and a rematch offer through a crash", async (t) => {
  const own = await own_server(t);
  const leaver = await again(await register("Leaver", own), own);
  const table = await start_game(own, { clock: postal }, [leaver, await Client.hello(own)]);
  const { game } = table;
  await table.black.ok("chat", { game, text: "Good luck" });
  for (let line = 1; line <= 51; line++) await table.white.ok("chat", { game, text: `<b>${line}` });
  await table.white.ok("resign", { game });
  await table.white.ok("rematch", { game, action: "offer" });
  await crash(own);

  const [black, watcher] = [await again(table.black, own), await Client.hello(own)];
  const [offered, ...more] = (await turns(black, own)).rematches;
  assert.deepEqual([offered.id, offered.chat_lines, more], [game, 51, []]);
  assert.deepEqual((await turns(leaver, own)).rematches, []);
  await black.state(game);
  const said = ({ lines }: Json) => lines.map(({ player, text }: Json) => `${player.name}: ${text}`);
  const lines = said(await black.next("chat_history"));
  assert.deepEqual([lines.length, lines[0], lines[1]], [51, "Guest: Good luck", "Leaver: <b>2"]);
  await watcher.state(game);
  assert.deepEqual(watcher.events("chat_history").flatMap(said), []);

  await black.ok("rematch", { game, action: "accept" });
  assert.equal((await turns(leaver, own)).games[0].you, "black");

  const deleted = await http(own, "/api/v1/account/delete", { token: leaver.token, body: { password } });
  assert.ok(deleted.status < 300, JSON.stringify(deleted.body));
  await crash(own);
  const later = await again(table.black, own);
  await later.state(game);
  assert.deepEqual(said(await later.next("chat_history")), ["Guest: Good luck"]);
});

test("a deleted account's stored chat also leaves a game that is being followed", async () => {
  const leaver = await again(await register("Talker"));
  const { game, black } = await start_game(server, { clock: postal }, [leaver, await Client.hello(server)]);
  await black.ok("chat", { game, text: "Good luck" });
  await leaver.ok("chat", { game, text: "My address is" });
  const deleted = await http(server, "/api/v1/account/delete", { token: leaver.token, body: { password } });
  assert.equal(deleted.status, 200);
  const later = await again(black);
  await later.state(game);
  const { lines } = await later.next("chat_history");
  assert.deepEqual(
    lines.map(({ text }: Json) => text),
    ["Good luck"],
  );
});

test("a challenge to somebody who is offline waits for them, also through a crash", async (t) => {
  const own = await own_server(t);
  const away = await register("Away", own);
  const [slow, quick, fickle] = await guests(3, own);
  const ask = async (from: Client, clock: Json) =>
    (await from.ok("challenge", { variant: "frisian", clock, color: "black", player: "away" })).challenge;
  const ids = [await ask(slow, postal), await ask(quick, blitz), await ask(fickle, null)];
  await slow.refused("not_allowed", "challenge", { variant, player: "Away" });
  await fickle.ok("answer_challenge", { challenge: ids[2], action: "cancel" });
  await crash(own);

  const back = await again(away, own);
  const waiting = [await back.next("challenge"), await back.next("challenge")];
  assert.deepEqual(
    waiting.map(({ challenge, from, clock, kept }) => [challenge, from, clock, kept]),
    [
      [ids[0], slow.player, postal, true],
      [ids[1], quick.player, blitz, true],
    ],
  );
  const accept = (challenge: string) => back.request("answer_challenge", { challenge, action: "accept" });
  assert.equal((await accept(ids[2])).code, "not_found");
  const twice = await Promise.all([accept(ids[0]), accept(ids[0])]);
  assert.deepEqual(twice.map(({ code }) => code ?? "ok").sort(), ["not_found", "ok"]);
  const [{ variant: played, you }, ...more] = (await turns(slow, own)).games;
  assert.deepEqual([played, you, more], ["frisian", "black", []]);

  assert.match((await accept(ids[1])).message, /is not online now/);
  const returned = await again(quick, own);
  const { game } = await accept(ids[1]);
  assert.equal((await returned.next("paired")).game, game);
  await returned.next("challenge", ({ status }) => status === "accepted");
});

test("of two kept real-time challenges that are accepted at once, a person plays one, and a bot both", async () => {
  const names = ["Early", "Eager"];
  const accounts = [await register(names[0]), await register(names[1])];
  const [person] = await guests(1);
  const bot = await again(await register("Twofold", server, true));
  const ask = (from: Client) =>
    Promise.all(names.map((player) => from.ok("challenge", { variant, clock: blitz, player })));
  const [of_person, of_bot] = [await ask(person), await ask(bot)];
  const takers = await Promise.all(accounts.map((account) => again(account)));
  const accept = async (asked: Json[]) => {
    const answers = takers.map((taker, i) =>
      taker.request("answer_challenge", { challenge: asked[i].challenge, action: "accept" }),
    );
    return (await Promise.all(answers)).map(({ type }) => type).sort();
  };
  assert.deepEqual(await accept(of_person), ["error", "ok"]);
  assert.equal((await turns(person)).games.length, 1);
  assert.deepEqual(await accept(of_bot), ["ok", "ok"]);
});

test("a refusal to accept a kept challenge goes to the one who tried, and not to the challenger", async () => {
  const [challenger, taker] = await guests(2);
  const { challenge } = await challenger.ok("challenge", { variant, clock: postal, player: taker.player.id });
  const accept = () => taker.request("answer_challenge", { challenge, action: "accept" });
  const { game } = (await Promise.all([accept(), accept(), accept()])).find(({ type }) => type === "ok");
  assert.equal((await challenger.next("paired")).game, game);
  await challenger.state(game);
  assert.deepEqual(challenger.events("error"), []);
});

test("a ban ends a player's kept challenges and rematch offers", async () => {
  const [rogue, [other]] = [await again(await register("Rogue")), await guests(1)];
  const { game } = await start_game(server, { clock: postal }, [rogue, other]);
  await rogue.ok("resign", { game });
  await rogue.ok("rematch", { game, action: "offer" });
  const { challenge } = await rogue.ok("challenge", { variant, clock: postal, player: other.player.id });
  assert.equal((await run_command(["admin", "ban", "--db", server.db, "Rogue"])).status, 0);
  await other.refused("not_found", "answer_challenge", { challenge, action: "accept" });
  await other.refused("not_allowed", "rematch", { game, action: "accept" });
});

test("an invitation keeps its link when the host changes its terms", async (t) => {
  const own = await own_server(t);
  const [host, early] = await guests(2, own);
  const { game, invite } = await host.ok("create", { variant, color: "white", invite_only: true });
  const { seq } = await early.state(game);
  const terms = { game, variant: "english", color: "black", clock: blitz };
  await early.refused("not_a_player", "amend", terms);
  await host.refused("not_allowed", "amend", { ...terms, rated: true });
  await host.ok("amend", terms);
  await early.next("state", (state) => state.variant === "english");
  await early.refused("stale_ply", "join", { game, invite, seq });
  await crash(own);

  const friend = await Client.hello(own);
  await friend.refused("not_allowed", "join", { game });
  await friend.ok("join", { game, invite });
  const state = await friend.state(game);
  assert.deepEqual([state.variant, state.you, state.time_control], ["english", "white", blitz]);
  await friend.refused("not_allowed", "amend", terms);
  const listed = async (query: string) => (await http(own, `/api/v1/games?variant=${query}`)).body.games.length;
  assert.deepEqual([await listed("english"), await listed(variant)], [1, 0]);
});

test("a game against the CPU stays one game at a new level, and can be left unfinished", async () => {
  const [player, other] = await guests(2);
  const listed = async () => (await http(server, `/api/v1/games?player=${player.player.id}`)).body.games;
  const { game } = await player.ok("create", { variant, opponent: "bot", level: 1, color: "white" });
  await player.ok("level", { game, level: 2 });
  assert.deepEqual(await listed(), [], "a game without a move is not stored");
  await player.ok("move", { game, ply: 0, move: "32-28" });
  await player.next("move", ({ ply }) => ply === 2);
  await other.refused("not_a_player", "level", { game, level: 10 });
  await player.ok("level", { game, level: 3 });
  const { legal } = await player.state(game);
  await player.ok("move", { game, ply: 2, move: legal[0].move });
  await player.next("move", ({ ply }) => ply === 4);

  await player.ok("abandon", { game });
  const end = await player.next("end");
  assert.deepEqual([end.result, end.abort_cause], ["aborted", "unfinished"]);
  assert.deepEqual(
    (await listed()).map(({ id, status, level, players }: Json) => [id, status, level, players.black.name]),
    [[game, "over", 3, "CPU level 3"]],
  );

  const table = await start_game(server);
  await table.white.refused("not_allowed", "abandon", { game: table.game });
  await table.white.refused("not_allowed", "level", { game: table.game, level: 1 });
  await table.black.ok("abort", { game: table.game });
  const { abort_cause, aborted_by } = (await http(server, `/api/v1/games/${table.game}`)).body;
  assert.deepEqual([abort_cause, aborted_by], ["request", "black"]);
});

test("a game on one device ends by itself once it has been left for the days that are set", async (t) => {
  const own = await own_server(t, { env: { CROWNHEAD_IDLE_GAME_DAYS: "1" } });
  const player = await Client.hello(own);
  const { game } = await player.ok("create", { variant, opponent: "local" });
  await player.ok("move", { game, ply: 0, move: "32-28" });
  const day = 86_400_000;
  const after_days = async (days: number, idle_days: number) => {
    await own.stop();
    sql(own, `INSERT OR REPLACE INTO meta SELECT 'play_time', turn_started + ${days * day} FROM games`);
    await own.restart({ env: { CROWNHEAD_IDLE_GAME_DAYS: String(idle_days) } });
  };
  const until = async (condition: string) => {
    for (let tries = 0; sql(own, `SELECT ${condition} FROM games`) !== "1"; await sleep(100))
      assert.ok(++tries < 300, condition);
  };

  // With the setting raised meanwhile, it is looked at once and then left in peace.
  await after_days(2, 3);
  await until(`status = 1 AND wake_at = turn_started + ${3 * day}`);
  await after_days(3, 3);
  await until("status = 2");
  assert.equal((await http(own, `/api/v1/games/${game}`)).body.abort_cause, "unfinished");
});
