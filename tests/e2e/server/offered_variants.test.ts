// An admin chooses the variants in which new games can be played.
import assert from "node:assert/strict";
import { after, before, beforeEach, describe, it } from "node:test";
import { run_command } from "../support/archive.ts";
import { Client, http, start_game, type Json } from "../support/client.ts";
import { api, first_admin } from "../support/club.ts";
import { as_admin, granted, new_group } from "../support/members.ts";
import { blitz } from "../support/online.ts";
import { Server } from "../support/server.ts";
import { game_in_play, new_players } from "../support/tournament_server.ts";
import { online, play_to, table_of, Tournament } from "../support/tournaments.ts";

describe("the variants on offer", () => {
  let server: Server;
  let all: string[];
  before(async () => {
    server = await Server.start();
    all = (await read("/variants")).variants.map(({ id }: Json) => id);
  });
  beforeEach(() => offer(...all));
  after(() => server.close());

  const variant = "international";
  const read = (path: string) => granted(server, null, "GET", path);
  const attempt = async (method: string, path: string, body: Json) =>
    api(server, await first_admin(server), method, path, body);
  const offer = (...variants: string[]) => as_admin(server, "PUT", "/site/settings", { variants });
  function assert_not_offered({ code, key, message }: Json): void {
    assert.deepEqual([code, key], ["not_allowed", "game.not_offered"], message);
    assert.match(message, /International/);
  }

  it("are told to open pages, logged, and kept over a restart", async () => {
    assert.deepEqual((await read("/site")).variants, all);
    const page = await Client.hello(server);
    await page.ok("notices");
    assert.deepEqual((await offer("thai", "portuguese", "thai")).variants, ["spanish", "thai"]);
    await page.next("changed", ({ what }) => what === "site");

    await server.restart();
    assert.deepEqual((await read("/site")).variants, ["spanish", "thai"]);
    assert.deepEqual(
      (await read("/variants")).variants.map(({ id, offered }: Json) => [id, offered]),
      all.map((id) => [id, id === "spanish" || id === "thai"]),
    );
    await offer("spanish", "thai");
    await offer(...all);
    const { acts } = await as_admin(server, "GET", "/site/log");
    assert.deepEqual(
      acts.filter(({ action }: Json) => action === "change_site").map(({ detail }: Json) => detail),
      ["variants=all", "variants=spanish thai"],
    );
  });

  it("must be known, and at least one", async () => {
    for (const [variants, cause] of [
      [[], /at least one/],
      [["thai", "chess"], /no variant "chess"/],
      [["all"], /no variant "all"/],
      ["thai", /variants/],
      [[3], /variants/],
    ] as const) {
      const { status, body } = await attempt("PUT", "/site/settings", { variants, name: "Changed" });
      assert.equal(status, 400);
      assert.match(body.message, cause);
    }
    const { name, variants } = await read("/site");
    assert.deepEqual([name, variants], ["", all]);
  });

  it("are the only ones for a new game, by whatever way", async () => {
    const [one, two] = await new_players(server, 2);
    const group = await new_group(server, "Class", [], []);
    await offer("dameo");
    const { game } = await one.ok("create", { variant: "dameo" });
    for (const [type, fields] of [
      ["create", {}],
      ["create", { opponent: "bot", level: 1 }],
      ["create", { opponent: "local" }],
      ["amend", { game }],
      ["seek", { clock: blitz }],
      ["challenge", { player: two.player.id }],
    ] as const) {
      assert_not_offered(await one.request(type, { variant, ...fields }));
    }
    for (const [path, fields] of [
      ["/seatings", { white: one.player.id, black: two.player.id }],
      [`/groups/${group}/games`, {}],
      ["/tournaments", { name: "Open", system: "swiss", venue: "board" }],
    ] as const) {
      assert_not_offered((await attempt("POST", path, { variant, ...fields })).body);
    }
    const seated = await run_command(["admin", "seat", "--db", server.db, one.player.id, two.player.id]);
    assert.equal(seated.status, 1);
    assert.match(seated.stderr, /does not offer new games of International/);
    await two.ok("join", { game });
  });

  it("end a seek in another, and hold back its challenges and invitations", async () => {
    const [one, two] = await new_players(server, 2);
    const { game } = await one.ok("create", { variant });
    const { seek } = await one.ok("seek", { variant, clock: blitz });
    const other_seek = await one.ok("seek", { variant: "dameo", clock: blitz });
    const passing = await one.ok("challenge", { variant, clock: blitz, player: two.player.id });
    const kept = await two.ok("challenge", { variant, clock: { days: 3 }, player: one.player.id });
    await offer("dameo");

    assert.match((await two.request("accept_seek", { seek })).key, /game.not_offered|seek.gone/);
    assert.equal((await one.next("seek_ended")).seek, seek);
    assert_not_offered(await two.request("answer_challenge", { challenge: passing.challenge, action: "accept" }));
    assert_not_offered(await one.request("answer_challenge", { challenge: kept.challenge, action: "accept" }));
    await one.ok("answer_challenge", { challenge: kept.challenge, action: "decline" });
    assert_not_offered(await two.request("join", { game }));
    await one.ok("join", { game });
    await two.ok("accept_seek", { seek: other_seek.seek });
    await one.ok("amend", { game, variant: "dameo" });
    await two.ok("join", { game });
  });

  it("let a game in another end and be rated, replayed and imported, but not be played again", async () => {
    const [one, two] = await new_players(server, 2);
    const running = await start_game(server, { variant, rated: true, clock: blitz }, [one, two]);
    const over = await start_game(server, { variant }, [one, two]);
    await play_to(over, "draw");
    await one.ok("rematch", { game: over.game, action: "offer" });
    await offer("dameo");

    assert_not_offered(await two.request("rematch", { game: over.game, action: "accept" }));
    await two.ok("rematch", { game: over.game, action: "decline" });
    await two.ok("join", { game: running.game });
    await play_to(running, "white");
    assert_not_offered(await two.request("rematch", { game: running.game, action: "offer" }));
    assert.equal((await read(`/players/${one.player.id}`)).ratings[0].wins, 1);
    assert.equal((await read(`/games?variant=${variant}&player=${one.player.id}`)).games.length, 2);
    const [imported] = (await http(server, "/api/v1/import", { body: "1. 32-28 19-23 *" })).body.games;
    assert.equal((await read(`/games/${imported.id}`)).variant, variant);
  });

  it("let a tournament in another be played, and end its series", async () => {
    const event = await Tournament.create(server, { ...online, variant, rounds: 1 });
    const other = await Tournament.create(server, { variant: "dameo" });
    const players = await new_players(server, 2);
    await event.enter(...players);
    await offer("dameo");

    assert_not_offered((await other.call("PUT", "", { ...(await other.read()).settings, variant })).body);
    const schedule = { starts_at: new Date().toISOString(), repeat: "weekly", automatic: true };
    await event.ok("PUT", "", { ...(await event.read()).settings, ...schedule });
    await play_to(await table_of(await game_in_play(event, 1), players), "white");
    const { next, settings } = await event.until(({ status }) => status === "finished");
    assert.deepEqual([next, settings.repeat], [null, null]);
    assert.equal((await event.log()).filter(({ action }) => action === "end_series").length, 1);
  });

  it("are fixed by the operator's list, and then go back to the admin's", async () => {
    await offer("dameo");
    await server.restart({ flags: ["--variants", "portuguese, english"] });
    const { variants, fixed } = await as_admin(server, "GET", "/site/settings");
    assert.deepEqual([variants, fixed], [["english", "spanish"], ["variants"]]);
    assert.equal((await attempt("PUT", "/site/settings", { variants: all })).status, 409);
    await offer(...variants);

    await server.restart({});
    assert.deepEqual((await read("/site")).variants, ["dameo"]);
  });
});
