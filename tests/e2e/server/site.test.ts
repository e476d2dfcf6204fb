// What an admin changes about the site from the page, and what they read about it.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { sign_up, turned_away } from "../support/accounts.ts";
import { many_games, run_command } from "../support/archive.ts";
import { Client, play, start_game, type Json } from "../support/client.ts";
import { api, first_admin, member, type Member } from "../support/club.ts";
import { pictures } from "../support/pictures.ts";
import { Server } from "../support/server.ts";

const open_site = { registration: true, members_only: false, private_games: false, chat: true, uploads: "anyone" };

describe("an admin's site", () => {
  let server: Server;
  let head: Member;
  let pupil: Member;
  before(async () => {
    server = await Server.start();
    head = await first_admin(server);
    pupil = await member(server, "Pupil");
  });
  after(() => server.close());

  const call = (method: string, path: string, body?: Json) => api(server, head, method, path, body);
  async function done(method: string, path: string, body?: Json): Promise<Json> {
    const answer = await call(method, path, body);
    assert.ok(answer.status < 300, `${method} ${path}: ${answer.body.message}`);
    return answer.body;
  }
  const change = (fields: Json) => done("PUT", "/site/settings", fields);
  const public_site = async () => (await api(server, null, "GET", "/site")).body;
  const last_acts = async (count: number) => (await done("GET", "/site/log")).acts.slice(0, count);
  const switches = (site: Json) => Object.fromEntries(Object.keys(open_site).map((name) => [name, site[name]]));
  async function listener(token?: string): Promise<Client> {
    const client = await Client.hello(server, { token });
    await client.ok("notices");
    return client;
  }
  const told = (client: Client) => client.next("changed", ({ what }) => what === "site");

  it("has a name and a welcome, of which open pages are told", async () => {
    const guest = await listener();
    const words = { name: "Damclub <b>Één</b>", welcome: "Tuesdays at 7.\nBring a friend & a board." };
    await change(words);
    await told(guest);
    await change({ name: words.name });
    for (const wrong of [
      { name: "x".repeat(61) },
      { name: "two\nlines" },
      { welcome: "x".repeat(2001) },
      { name: "Other", chat: "no" },
      { name: "Other", uploads: "friends" },
    ]) {
      assert.equal((await call("PUT", "/site/settings", wrong)).status, 400, JSON.stringify(wrong).slice(0, 40));
    }
    const { name, welcome } = await public_site();
    assert.deepEqual({ name, welcome }, words);
  });

  it("takes a logo of three kinds, up to 256 KiB, and nothing that could hold a script", async () => {
    const guest = await listener();
    const paths = new Set<string>();
    for (const [type, bytes] of Object.entries(pictures)) {
      await done("PUT", "/site/logo", bytes);
      await told(guest);
      const { logo } = await public_site();
      paths.add(logo);
      const { headers } = await fetch(server.url + logo).then(async (response) => {
        assert.deepEqual(Buffer.from(await response.arrayBuffer()), bytes);
        return response;
      });
      assert.deepEqual([headers.get("content-type"), headers.get("x-content-type-options")], [type, "nosniff"]);
    }
    assert.equal(paths.size, 3);

    const padded = (size: number) => Buffer.concat([pictures["image/png"]], size);
    await done("PUT", "/site/logo", padded(256 * 1024));
    const { logo } = await public_site();
    const large = await call("PUT", "/site/logo", padded(256 * 1024 + 1));
    assert.equal(large.status, 413);
    assert.match(large.body.message, /256|262,?144/);
    for (const other of ['<svg xmlns="http://www.w3.org/2000/svg"/>', "GIF89a", "RIFF\0\0\0\0WAVEfmt ", ""]) {
      const { status, body } = await call("PUT", "/site/logo", other);
      assert.equal(status, 400, other);
      assert.match(body.message, /PNG/);
    }
    assert.equal((await public_site()).logo, logo);

    await done("DELETE", "/site/logo");
    assert.equal((await public_site()).logo, null);
    assert.equal((await api(server, null, "GET", "/site/logo")).status, 404);
  });

  it("holds 20 announcements of up to 500 characters, newest first", async () => {
    const guest = await listener();
    const texts = async () => (await api(server, null, "GET", "/announcements")).body.announcements as Json[];
    for (const text of ["", " ", "é".repeat(501)]) {
      assert.equal((await call("POST", "/announcements", { text })).status, 400);
    }
    const made = ["é".repeat(500), "Two\nlines", ...Array.from({ length: 18 }, (_, i) => `Round ${i}`)];
    for (const text of made) await done("POST", "/announcements", { text });
    await told(guest);
    assert.match((await call("POST", "/announcements", { text: "One more" })).body.message, /20/);
    const all = await texts();
    assert.deepEqual(
      all.map(({ text }) => text),
      made.reverse(),
    );

    const late = await listener();
    for (const { id } of all.slice(1)) await done("DELETE", `/announcements/${id}`);
    await told(late);
    assert.equal((await call("DELETE", `/announcements/${all[1].id}`)).status, 404);
    assert.deepEqual(await texts(), [all[0]]);
  });

  it("obeys each switch at once, on open sockets too", async () => {
    const { game, white } = await start_game(server);
    await change({ chat: false });
    await white.refused("not_allowed", "chat", { game, text: "Hello" });
    await change({ chat: true });
    await white.ok("chat", { game, text: "Hello" });

    await change({ registration: false });
    assert.equal((await sign_up(server, "Stranger")).status, 403);
    await change({ registration: true });
    assert.equal((await sign_up(server, "Stranger")).status, 201);

    for (const private_games of [true, false]) {
      await change({ private_games });
      const table = await start_game(server);
      assert.equal((await table.white.state(table.game)).private, private_games);
    }

    let round = 0;
    for (const [uploads, allowed] of Object.entries({
      nobody: [false, false],
      accounts: [false, true],
      anyone: [true, true],
    })) {
      await change({ uploads });
      const may = async (who: { token: string }) =>
        (await api(server, who, "POST", "/import", many_games(1, ++round))).status === 200;
      assert.deepEqual([await may(white), await may(pupil)], allowed, uploads);
    }
  });

  it("shuts guests out when it is for members, and lets them go on afterwards", async () => {
    const inside = await listener(pupil.token);
    const guests = [await Client.hello(server), await Client.hello(server)];
    const { game } = await start_game(server, {}, [guests[0], inside]);
    await change({ members_only: true });
    assert.deepEqual(await Promise.all(guests.map(({ closed }) => closed)), [4004, 4004]);
    await told(inside);
    assert.match(await turned_away(server, guests[0].token, "not_allowed"), /members only/);
    for (const path of [`/games/${game}`, "/announcements"]) {
      assert.equal((await api(server, guests[0], "GET", path)).status, 403);
      assert.equal((await api(server, pupil, "GET", path)).status, 200);
    }

    await change({ members_only: false });
    await (await Client.hello(server, { token: guests[0].token })).ok("move", { game, ply: 0, move: "32-28" });
    await inside.next("move");
  });

  it("sets three switches for a school, and keeps all that was set through a kill", async () => {
    const school = { ...open_site, members_only: true, private_games: true, chat: false };
    assert.deepEqual(switches(await change({ school: true })), school);
    assert.equal((await change({ chat: true })).school, false);
    assert.equal((await change({ chat: false })).school, true);
    await done("PUT", "/site/logo", pictures["image/png"]);
    await done("POST", "/announcements", { text: "Kept" });
    await change({ name: "Hill School", welcome: "Hello", registration: false, uploads: "nobody" });
    const before = await public_site();

    await server.kill();
    await server.restart();
    assert.deepEqual(await public_site(), before);
    assert.deepEqual(switches(before), { ...school, registration: false, uploads: "nobody" });
    assert.equal((await fetch(server.url + before.logo)).status, 200);
    assert.equal((await done("GET", "/announcements")).announcements[0].text, "Kept");
    await (await Client.connect(server)).refused("not_allowed", "hello");
    assert.equal((await sign_up(server, "Outsider")).status, 403);
    assert.equal((await api(server, pupil, "POST", "/import", many_games(1, 99))).status, 403);
    const players = await Promise.all([head, pupil].map(({ token }) => Client.hello(server, { token })));
    const { game, white } = await start_game(server, {}, [players[0], players[1]]);
    assert.equal((await white.state(game)).private, true);
    await white.refused("not_allowed", "chat", { game, text: "Hello" });

    assert.deepEqual(switches(await change({ school: false, registration: true, uploads: "anyone" })), open_site);
  });

  it("shows its health, and gives a backup that passes the check and holds the last move", async () => {
    const before = await done("GET", "/site/health");
    const table = await start_game(server);
    assert.equal((await done("GET", "/site/health")).games_in_play, before.games_in_play + 1);
    await play(table, "32-28 19-23");
    const now = await done("GET", "/site/health");
    assert.deepEqual([now.healthy, now.last_backup_at], [true, null]);
    assert.equal(now.accounts, (await done("GET", "/members")).total);
    for (const [figure, more] of Object.entries({ players_online: 2, games_in_play: 1, stored_games: 1 })) {
      assert.equal(now[figure], before[figure] + more, figure);
    }
    assert.ok(now.database_bytes > 10_000 && now.free_bytes > now.database_bytes);

    const files = readdirSync(server.dir);
    const headers = { authorization: `Bearer ${head.token}` };
    const response = await fetch(`${server.url}/api/v1/site/backup`, { method: "POST", headers });
    assert.deepEqual([response.status, response.headers.get("cache-control")], [200, "no-store"]);
    const bytes = Buffer.from(await response.arrayBuffer());
    assert.deepEqual(readdirSync(server.dir), files, "A copy was left on the server.");
    const copy = join(server.dir, "downloaded.db");
    writeFileSync(copy, bytes);
    const checked = await run_command(["db", "check", "--db", copy]);
    assert.equal(checked.status, 0, checked.stderr);
    const { stdout } = await run_command(["export", "--db", copy]);
    assert.match(stdout, new RegExp(`${table.game}[^]*1\\. 32-28 19-23`));

    const [act] = await last_acts(1);
    assert.deepEqual([act.action, act.by.name], ["backup", "Head"]);
    assert.equal((await done("GET", "/site/health")).last_backup_at, act.at);
  });

  it("logs who did what, but no refusal and no password", async () => {
    await change({ chat: false });
    await done("PUT", `/members/${pupil.player.id}/role`, { role: "moderator" });
    assert.equal((await api(server, pupil, "PUT", "/site/settings", { chat: true })).status, 403);
    assert.equal((await api(server, pupil, "GET", "/site/log")).status, 403);
    const { stdout } = await run_command(["admin", "reset-password", "Stranger", "--db", server.db]);
    const acts = await last_acts(3);
    assert.deepEqual(
      acts.map(({ action, by, player }: Json) => [action, by?.name, player?.name]),
      [
        ["reset_password", undefined, "Stranger"],
        ["set_role", "Head", "Pupil"],
        ["change_site", "Head", undefined],
      ],
    );
    assert.equal(acts[1].detail, "moderator");
    assert.equal(acts[2].detail, "chat=false");
    assert.ok(!JSON.stringify(acts).includes(stdout.trim()));
    assert.deepEqual((await done("GET", "/site/log?player=stranger")).acts, [acts[0]]);
    assert.deepEqual((await done("GET", "/site/log?player=Head")).acts.slice(0, 2), acts.slice(1));
  });

  it("pages the log, each act once, while new ones come", async () => {
    const log = async (cursor = "") => done("GET", `/site/log${cursor && `?cursor=${cursor}`}`);
    let page = await log();
    for (let i = 0; page.next === null; i++, page = await log()) await change({ name: `Name ${i}` });
    const ids: number[] = page.acts.map(({ id }: Json) => id);
    while (page.next !== null) {
      await change({ name: `Meanwhile ${ids.length}` });
      page = await log(page.next);
      ids.push(...page.acts.map(({ id }: Json) => id));
    }
    assert.deepEqual(
      ids,
      ids.map((_, i) => ids.length - i),
    );
    assert.equal((await call("GET", "/site/log?cursor=nonsense")).status, 400);
  });

  it("refuses a backup past its limit, and names the limit", async () => {
    await done("POST", "/import", many_games(20, 100).replaceAll("Opening", "Long. ".repeat(10_000)));
    await server.restart({ env: { CROWNHEAD_LIMITS_BACKUP_MEBIBYTES: "1" } });
    const { status, body } = await call("POST", "/site/backup");
    assert.equal(status, 413);
    assert.match(body.message, /1 MiB/);
  });

  it("cannot change a switch that the file or a variable has fixed", async () => {
    await change({ ...open_site, chat: false, name: "Before" });
    const config = join(server.dir, "fixed.toml");
    writeFileSync(config, "chat = true\n");
    await server.restart({ flags: ["--config", config], env: { CROWNHEAD_UPLOADS: "accounts" } });
    const settings = await done("GET", "/site/settings");
    assert.deepEqual([...settings.fixed].sort(), ["chat", "uploads"]);
    assert.deepEqual(switches(await public_site()), { ...open_site, uploads: "accounts" });

    for (const [fields, named] of [
      [{ chat: false, name: "After" }, /chat/],
      [{ school: true }, /chat/],
      [{ uploads: "nobody" }, /uploads/],
    ] as const) {
      const { status, body } = await call("PUT", "/site/settings", fields);
      assert.equal(status, 409);
      assert.match(body.message, named);
    }
    assert.deepEqual(await done("GET", "/site/settings"), settings);
    assert.equal((await change({ private_games: true })).private_games, true);

    await server.restart({});
    assert.deepEqual(switches(await public_site()), { ...open_site, chat: false, private_games: true });
    assert.deepEqual((await done("GET", "/site/settings")).fixed, []);
  });
});
