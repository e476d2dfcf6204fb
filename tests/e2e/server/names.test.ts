import assert from "node:assert/strict";
import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { member, sign_in, sign_up } from "../support/accounts.ts";
import { run_command } from "../support/archive.ts";
import { Client, http, start_game } from "../support/client.ts";
import { own_server, sql } from "../support/faults.ts";
import { root } from "../support/program.ts";
import { Server } from "../support/server.ts";

const cyrillic_pope = "\u0440\u043e\u0440\u0435";
const dessert = "crème brûlée";

describe("names and passwords in any script", () => {
  let server: Server;
  before(async () => void (server = await Server.start()));
  after(() => server.close());

  it("registers a name of any script, and finds it however it is typed", async () => {
    for (const [given, stored, typed] of [
      ["Nguyễn".normalize("NFD"), "Nguyễn", "NGUYỄN"],
      ["สมชาย ", "สมชาย", "สมชาย\u00a0"],
      ["Արամ\u3000", "Արամ", "արամ"],
      ["d’Hondt", "d’Hondt", "d'hondt"],
    ]) {
      assert.equal((await sign_up(server, given)).body.player?.name, stored);
      assert.equal((await sign_in(server, typed)).body.player?.name, stored);
      assert.equal((await http(server, `/api/v1/players/${encodeURIComponent(typed)}`)).body.player.name, stored);
      assert.equal((await sign_up(server, typed)).status, 409);
    }
  });

  it("drops the spaces around a name that the operator gives", async () => {
    const admin = (...words: string[]) => run_command(["admin", ...words, "--db", server.db]);
    assert.equal((await admin("add-account", "Piet ")).status, 0);
    assert.equal((await admin("rename", "piet ", " Pieter ")).status, 0);
    assert.equal((await http(server, "/api/v1/players/pieter")).body.player.name, "Pieter");
    assert.equal((await sign_up(server, "pieter")).status, 409);
  });

  it("refuses a name or a chat line that cannot be seen", async () => {
    const { white, game } = await start_game(server);
    for (const name of ["\u3164", "\u3164\u3164", "\u115f\u1160", "\u2800\u2800", "\u200d \u2060", "\u0301\u0301"]) {
      assert.match((await sign_up(server, name)).body.message, /can be seen/);
      assert.match(await (await Client.connect(server)).refused("bad_request", "hello", { name }), /can be seen/);
      await white.refused("bad_request", "chat", { game, text: name });
    }
    await white.ok("chat", { game, text: "👨\u200d👩\u200d👧" });
  });

  it("keeps a look-alike from being registered", async () => {
    await member(server, "pope");
    for (const name of [cyrillic_pope, "P0PE"]) {
      const { status, body } = await sign_up(server, name);
      assert.equal(status, 409);
      assert.match(body.message, /looks like/);
      assert.equal((await sign_in(server, name)).status, 401);
    }
  });

  it("finds a guest's games by their name in either normal form", async () => {
    const guest = await Client.hello(server, { name: "Zoë".normalize("NFD") });
    const { game } = await start_game(server, {}, [guest, await Client.hello(server)]);
    const { games } = (await http(server, `/api/v1/games?player=${encodeURIComponent("ZOË")}`)).body;
    assert.deepEqual([games.length, games[0].id], [1, game]);
  });

  it("takes a password in either normal form", async () => {
    await sign_up(server, "cook", { password: dessert.normalize("NFD") });
    for (const form of ["NFC", "NFD"])
      assert.equal((await sign_in(server, "cook", dessert.normalize(form))).status, 200);
    assert.equal((await sign_in(server, "cook", "creme brulee")).status, 401);
  });

  // Release 0.1.0 wrote the file. The names that start with 7 hold every letter that it allowed, but for
  // ASCII, Han and Hangul.
  it("signs in the accounts of the first release", async (t) => {
    const old = await own_server(t);
    await old.stop();
    for (const end of ["-wal", "-shm"]) rmSync(old.db + end, { force: true });
    copyFileSync(join(root, "tests/data/release/accounts.sqlite"), old.db);
    await old.restart();

    for (const [name, typed] of [
      ["composed", dessert.normalize("NFD")],
      ["decomposed", dessert.normalize("NFC")],
      ["decomposed", dessert.normalize("NFD")],
      ["mixed", "cr\u00e8me bru\u0302l\u00e9e"],
      ["pope", "the latin one"],
      [cyrillic_pope, "the cyrillic one"],
    ]) {
      assert.equal((await sign_in(old, name, typed)).body.player?.name, name);
    }
    assert.equal((await sign_in(old, "pope", "the cyrillic one")).status, 401);
    assert.equal((await sign_up(old, "p0pe")).status, 409);

    const names = sql(old, "SELECT name FROM players WHERE name LIKE '7%'").split("\n");
    assert.ok(names.length > 25);
    for (const name of names) {
      assert.equal((await http(old, `/api/v1/players/${encodeURIComponent(name)}`)).body.player?.name, name);
    }
  });
});
