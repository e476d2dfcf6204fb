// Every route and request against every kind of caller. The rows come from the access that each declares.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, http, type Json } from "../support/client";
import { api, first_admin, member } from "../support/club";
import { declarations, declared_acts, requests, routes } from "../support/declared";
import { own_server } from "../support/faults";
import type { Server } from "../support/server";

const accounts = ["member", "moderator", "organiser", "admin"];
const everybody = ["stranger", "guest", ...accounts];
const admitted: Record<string, string[]> = {
  outsider: everybody,
  anyone: everybody,
  viewer: everybody,
  player: ["guest", ...accounts],
  account: accounts,
  moderator: ["moderator", "admin"],
  organiser: ["organiser", "admin"],
  admin: ["admin"],
};

const may = (who: string, access: string, members_only: boolean) =>
  admitted[access].includes(who) && (!members_only || access === "outsider" || accounts.includes(who));
const was_turned_away = (answer: Json) => String(answer?.key).startsWith("access.");

async function tokens_of(server: Server): Promise<Record<string, string | undefined>> {
  return {
    stranger: undefined,
    guest: (await Client.hello(server)).token,
    member: (await member(server, "Mia")).token,
    moderator: (await member(server, "Mod", "moderator")).token,
    organiser: (await member(server, "Org", "organiser")).token,
    admin: (await first_admin(server)).token,
  };
}

test("the table has a row for every declaration", () => {
  assert.equal(routes.length + requests.length, declarations - 1 + declared_acts);
});

test("only the ways in are open to outsiders", () => {
  const open = [...routes, ...requests].filter(({ access }) => access === "outsider");
  assert.deepEqual(open.map((row) => ("type" in row ? row.type : `${row.method} ${row.path}`)).sort(), [
    "GET /api/v1/site",
    "GET /api/v1/site/logo",
    "GET /api/v1/variants",
    "POST /api/v1/accounts",
    "POST /api/v1/sessions",
    "POST /api/v1/setup",
    "hello",
  ]);
});

for (const members_only of [false, true]) {
  test(`each route admits those whom it declares, on ${members_only ? "a members'" : "an open"} server`, async (t) => {
    const server = await own_server(t);
    const tokens = await tokens_of(server);
    const set = await api(server, await first_admin(server), "PUT", "/site/settings", { members_only });
    assert.equal(set.status, 200, set.body.message);

    const wrong: string[] = [];
    for (const { method, path, access } of routes) {
      for (const [who, token] of Object.entries(tokens)) {
        const body = method === "POST" || method === "PUT" ? {} : undefined;
        const answer = await http(server, path.replace(/\{\w+\}/g, "none"), { method, token, body });
        const as_declared = may(who, access, members_only)
          ? !was_turned_away(answer.body) && answer.status !== 500
          : was_turned_away(answer.body) && [401, 403].includes(answer.status);
        if (!as_declared) wrong.push(`${method} ${path} as ${who}: ${answer.status} ${answer.body.message}`);
      }
    }
    assert.deepEqual(wrong, []);
  });
}

test("each request admits those whom it declares", async (t) => {
  const server = await own_server(t);
  const wrong: string[] = [];
  for (const [who, token] of Object.entries(await tokens_of(server))) {
    const client = token ? await Client.hello(server, { token }) : await Client.connect(server);
    for (const { type, access } of requests.filter(({ type }) => type !== "hello")) {
      const answer = await client.request(type);
      const is_refused = token ? was_turned_away(answer) : /hello/.test(answer.message);
      if (is_refused === may(who, access, false)) wrong.push(`${type} as ${who}: ${JSON.stringify(answer)}`);
    }
  }
  assert.deepEqual(wrong, []);
});

test("a role that is taken away stops working at once, on an open socket too", async (t) => {
  const server = await own_server(t);
  const [admin, moderator, mia] = [
    await first_admin(server),
    await member(server, "Mod", "moderator"),
    await member(server, "Mia"),
  ];
  const [demoted, staying] = [
    await Client.hello(server, { token: moderator.token }),
    await Client.hello(server, { token: admin.token }),
  ];
  await demoted.ok("reports");
  await staying.ok("reports");
  assert.equal((await api(server, moderator, "GET", "/reports")).status, 200);

  const changed = await api(server, admin, "PUT", `/members/${moderator.player.id}/role`, { role: "member" });
  assert.equal(changed.status, 200, changed.body.message);
  assert.equal((await api(server, moderator, "GET", "/reports")).status, 403);
  assert.ok(was_turned_away(await demoted.request("reports")));

  const heard = demoted.events("reports").length;
  const report = await api(server, mia, "POST", "/reports", {
    player: moderator.player.id,
    reason: "Rude.",
  });
  assert.equal(report.status, 201, report.body.message);
  await staying.next("reports", ({ open }) => open === 1);
  await demoted.ok("lobby");
  assert.equal(demoted.events("reports").length, heard);
});

test("a moderator cannot read the reports about themself", async (t) => {
  const server = await own_server(t);
  const [moderator, mia] = [await member(server, "Mod", "moderator"), await member(server, "Mia")];
  await api(server, mia, "POST", "/reports", { player: "Mod", reason: "Rude." });
  await api(server, moderator, "POST", "/reports", { player: "Mia", reason: "Slow." });
  const reasons = async (who: { token: string }, query = "") =>
    (await api(server, who, "GET", `/reports${query}`)).body.reports.map(({ reason }: Json) => reason);
  assert.deepEqual(await reasons(moderator), ["Slow."]);
  assert.deepEqual(await reasons(moderator, "?player=Mod"), []);
  assert.deepEqual(await reasons(await first_admin(server)), ["Rude.", "Slow."]);
});
