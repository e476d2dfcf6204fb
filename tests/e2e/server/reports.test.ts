import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Client, play, start_game, type Json } from "../support/client.ts";
import { api, first_admin, member, type Member } from "../support/club.ts";
import { granted } from "../support/members.ts";
import { online_member } from "../support/moderation.ts";
import { Server } from "../support/server.ts";

describe("reports", () => {
  let server: Server;
  let moderator: Member;
  before(async () => {
    server = await Server.start();
    moderator = await member(server, "Warden", "moderator");
  });
  after(() => server.close());

  const report = async (who: Client, fields: Json): Promise<number> =>
    (await granted(server, who, "POST", "/reports", { reason: "Rude.", ...fields })).id;
  const set_status = (id: number, status: string) => granted(server, moderator, "PUT", `/reports/${id}`, { status });
  async function listed(status = "open"): Promise<Json[]> {
    const all = [];
    for (let cursor = ""; ;) {
      const page = await granted(server, moderator, "GET", `/reports?status=${status}${cursor}`);
      all.push(...page.reports);
      if (!page.next) return all;
      cursor = `&cursor=${encodeURIComponent(page.next)}`;
    }
  }
  const find = async (id: number, status?: string) => (await listed(status)).find((each) => each.id === id);
  const transcript = ({ chat }: Json) => chat.map(({ player, text, reported }: Json) => [player.name, text, reported]);
  const guest = (name: string) => Client.hello(server, { name });

  it("takes a guest's report about an account by its name, and counts those about the same player", async () => {
    const [reporter, rude] = [await guest("Ada"), await online_member(server, "Rudy")];
    const answer = await api(server, reporter, "POST", "/reports", { player: "rudy", reason: "<b>His name</b>" });
    assert.equal(answer.status, 201);
    await report(await guest("Ben"), { player: rude.player.id });
    await granted(server, moderator, "POST", "/players/Rudy/sanctions", { kind: "mute" });

    const { created_at, ...rest } = await find(answer.body.id);
    assert.ok(Math.abs(Date.parse(created_at) - Date.now()) < 600_000);
    assert.deepEqual(rest, {
      id: answer.body.id,
      status: "open",
      reporter: reporter.player,
      player: rude.player,
      reason: "<b>His name</b>",
      game: null,
      chat: [],
      sanctions: { muted: true, muted_until: null, banned: false, banned_until: null },
      reports: 2,
      closed_by: null,
    });
  });

  it("keeps the chat that the reporter could read, and marks the line", async () => {
    const { game, white, black } = await start_game(server, {}, [await guest("Wil"), await guest("Bo")]);
    const [watcher, heckler] = [await guest("Wat"), await guest("Hek")];
    for (const each of [watcher, heckler]) await each.ok("watch", { game });
    await white.ok("chat", { game, text: "Good luck" });
    await black.ok("chat", { game, text: "You need it" });
    await heckler.ok("chat", { game, text: "Both are hopeless" });

    const by_player = await report(white, { game, player: black.player.id, line: "You need it" });
    const by_watcher = await report(watcher, { game, player: heckler.player.id, line: "Both are hopeless" });
    await black.ok("chat", { game, text: "Said later" });
    assert.deepEqual(transcript(await find(by_player)), [
      ["Wil", "Good luck", false],
      ["Bo", "You need it", true],
    ]);
    assert.deepEqual(transcript(await find(by_watcher)), [["Hek", "Both are hopeless", true]]);
    assert.equal((await find(by_watcher)).player.name, "Hek");
  });

  it("refuses a line that was never said, was said by another, or was not for the reporter to read", async () => {
    const { game, white, black } = await start_game(server);
    const watcher = await guest("Wat");
    await watcher.ok("watch", { game });
    await white.ok("chat", { game, text: "Mine" });
    await black.ok("chat", { game, text: "Theirs" });
    const before = (await listed()).length;
    const refusals = [];
    for (const [who, line] of [
      [white, "Made up"],
      [white, "Mine"],
      [white, "Their"],
      [watcher, "Theirs"],
    ] as const) {
      const { status, body } = await api(server, who, "POST", "/reports", {
        game,
        player: black.player.id,
        line,
        reason: "Rude.",
      });
      refusals.push([status, body.key]);
    }
    assert.deepEqual(refusals, Array(4).fill([404, "report.no_line"]));
    assert.equal((await listed()).length, before);
  });

  it("takes a report about a game alone", async () => {
    const { game } = await start_game(server);
    const stored = await find(await report(await guest("Ada"), { game }));
    assert.deepEqual([stored.game, stored.player, stored.sanctions], [game, null, null]);
  });

  it("says what is wrong with a report", async () => {
    const reporter = await guest("Ada");
    const player = moderator.player.id;
    const cases: [Json, number, RegExp][] = [
      [{ player }, 400, /"reason" is missing/],
      [{ player, reason: "  " }, 400, /what is wrong/],
      [{ player, reason: "x".repeat(1001) }, 400, /1,?000/],
      [{ reason: "Rude." }, 400, /player.*game/],
      [{ player, reason: "Rude.", line: "Hello" }, 404, /chat/],
      [{ player: "nobody", reason: "Rude." }, 404, /player/],
      [{ game: "nothing", reason: "Rude." }, 404, /game/],
      [{ player: reporter.player.id, reason: "Rude." }, 403, /yourself/],
    ];
    for (const [fields, expected, message] of cases) {
      const { status, body } = await api(server, reporter, "POST", "/reports", fields);
      assert.equal(status, expected, JSON.stringify([fields, body]));
      assert.match(body.message, message);
    }
    await report(reporter, { player, reason: "é".repeat(1000) });
    assert.equal((await api(server, null, "POST", "/reports", { player, reason: "Rude." })).status, 401);
    assert.equal((await api(server, reporter, "GET", "/reports")).status, 403);
    assert.equal((await api(server, moderator, "PUT", "/reports/999999", { status: "closed" })).status, 404);
  });

  it("tells a moderator's socket how many are open, as they are made, closed and opened again", async () => {
    const socket = await Client.hello(server, { token: moderator.token });
    await socket.ok("reports");
    const { open } = await socket.next("reports");
    assert.equal(open, (await listed()).length);

    const id = await report(await guest("Ada"), { player: "Rudy" });
    assert.equal((await socket.next("reports")).open, open + 1);
    await set_status(id, "closed");
    assert.equal((await socket.next("reports")).open, open);
    assert.equal(await find(id), undefined);
    assert.deepEqual((await find(id, "closed")).closed_by, moderator.player);
    await set_status(id, "open");
    assert.equal((await socket.next("reports")).open, open + 1);
    assert.equal((await find(id)).closed_by, null);

    const { acts } = await granted(server, await first_admin(server), "GET", "/site/log");
    assert.deepEqual(
      acts.slice(0, 2).map(({ action, by }: Json) => [action, by.name]),
      [
        ["reopen_report", "Warden"],
        ["close_report", "Warden"],
      ],
    );
    await socket.close();
  });

  it("stops at once on the open sockets of one who has lost the role, and of one who asks", async () => {
    const leaving = await online_member(server, "Leaving", "moderator");
    const second_tab = await Client.hello(server, { token: leaving.token });
    const { token } = moderator;
    const [tired, staying] = [await Client.hello(server, { token }), await Client.hello(server, { token })];
    const silenced = [leaving, second_tab, tired];
    for (const socket of [...silenced, staying]) {
      await socket.ok("reports");
      await socket.next("reports");
    }
    await tired.ok("reports", { on: false });
    await granted(server, await first_admin(server), "PUT", "/members/Leaving/role", { role: "member" });

    await report(await guest("Ada"), { player: "Rudy" });
    await staying.next("reports");
    // An answer comes after every event that was sent before it.
    for (const socket of [leaving, second_tab]) await socket.refused("not_allowed", "reports");
    await tired.ok("reports", { on: false });
    assert.deepEqual(
      silenced.map((socket) => socket.events("reports").length),
      [1, 1, 1],
    );
    assert.equal((await api(server, leaving, "GET", "/reports")).status, 403);
  });

  it("lists all those about one player, and leaves one about a colleague to an admin", async () => {
    const colleague = await member(server, "Colleague", "moderator");
    const reporter = await guest("Ada");
    const ids = [await report(reporter, { player: "Colleague" }), await report(reporter, { player: "Colleague" })];
    const close = (who: Member) => api(server, who, "PUT", `/reports/${ids[0]}`, { status: "closed" });
    assert.deepEqual([(await close(colleague)).status, (await close(moderator)).status], [403, 403]);
    assert.equal((await close(await first_admin(server))).status, 200);

    const about = async (query: string) =>
      (await granted(server, moderator, "GET", `/reports?player=${query}`)).reports.map(({ id }: Json) => id);
    assert.deepEqual(await about(colleague.player.id), [ids[1], ids[0]]);
    assert.deepEqual(await about(`Colleague&cursor=${ids[1]}`), [ids[0]]);
    assert.deepEqual(await about("Colleague&status=open"), [ids[1]]);
    assert.deepEqual(await about("Colleague&status=closed"), [ids[0]]);
    assert.equal((await api(server, moderator, "GET", "/reports?player=nobody")).status, 404);
  });

  it("keeps a report about a moderator out of their own queue, count and events", async () => {
    const [accused, other] = [
      await online_member(server, "Accused", "moderator"),
      await online_member(server, "Other", "moderator"),
    ];
    for (const socket of [accused, other]) await socket.ok("reports");
    const { open } = await accused.next("reports");
    const reporter = await guest("Ada");
    const hidden = await report(reporter, { player: "Accused" });
    await other.next("reports", (event) => event.open === open + 1);
    const shown = await report(reporter, { player: "Rudy" });
    await other.next("reports", (event) => event.open === open + 2);
    assert.equal((await accused.next("reports")).open, open + 1);

    const ids = async (who: Client, query = "") =>
      (await granted(server, who, "GET", `/reports${query}`)).reports.map(({ id }: Json) => id);
    assert.deepEqual((await ids(other)).slice(-2), [hidden, shown]);
    assert.deepEqual(
      (await ids(accused)).filter((id: number) => id >= hidden),
      [shown],
    );
    assert.deepEqual(await ids(accused, "?player=Accused"), []);
  });

  it("lists a long queue in pages, oldest first, and closed reports newest first", async () => {
    const made = [];
    const { game } = await start_game(server);
    for (let i = 0; i < 30; i++) made.push(await report(await guest("Ada"), { game }));
    assert.notEqual((await granted(server, moderator, "GET", "/reports")).next, null);
    assert.deepEqual((await listed()).map(({ id }) => id).slice(-30), made);
    for (const id of made.slice(0, 2)) await set_status(id, "closed");
    assert.deepEqual(
      (await listed("closed")).slice(0, 2).map(({ id }) => id),
      [made[1], made[0]],
    );
  });

  it("keeps a report and its chat through a kill, and limits how many one player makes", async () => {
    const table = await start_game(server, {}, [await guest("Wil"), await guest("Bo")]);
    const { game, white, black } = table;
    await play(table, "32-28");
    await black.ok("chat", { game, text: "Poor move" });
    const id = await report(white, { game, player: black.player.id, line: "Poor move" });
    await server.kill();
    await server.restart({ rate_limits: true, env: { CROWNHEAD_LIMITS_REPORTS_AN_HOUR: "2" } });
    assert.deepEqual(transcript(await find(id)), [["Bo", "Poor move", true]]);

    await report(white, { game });
    await report(white, { player: "Rudy" });
    const { status, body } = await api(server, white, "POST", "/reports", { player: "Warden", reason: "Rude." });
    assert.deepEqual([status, body.code], [429, "rate_limited"]);
    assert.match(body.message, /reports.* 2 /);
    await report(black, { player: "Rudy" });
  });
});
