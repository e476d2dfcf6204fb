// How a server comes by its first admin, and keeps one.
import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";
import { password, sign_in, sign_up } from "../support/accounts.ts";
import { run_command } from "../support/archive.ts";
import { Client, type Json } from "../support/client.ts";
import { api, first_admin, member } from "../support/club.ts";
import { Server } from "../support/server.ts";
import { setup_key, setup_link } from "../support/setup_link.ts";

async function start(t: TestContext, env: Record<string, string> = {}): Promise<Server> {
  const server = await Server.start({ env });
  t.after(() => server.close());
  return server;
}

const set_up = (server: Server, fields: Json) => api(server, null, "POST", "/setup", { password, ...fields });
const role_of = async (server: Server, who: { token: string }) => (await api(server, who, "GET", "/account")).body.role;
const operator = (server: Server, ...words: string[]) => run_command(["admin", ...words, "--db", server.db]);

test("only the key of this start makes an admin, once, also behind closed doors", async (t) => {
  const server = await start(t, {
    CROWNHEAD_MEMBERS_ONLY: "on",
    CROWNHEAD_REGISTRATION: "off",
    CROWNHEAD_PUBLIC_URL: "https://club.example",
  });
  assert.match((await setup_link(server)).href, /^https:\/\/club\.example\/setup#[\w-]{20,}$/);
  const old_key = await setup_key(server);
  await server.restart();
  const key = await setup_key(server);
  for (const wrong of [old_key, key.slice(0, -1), `${key}x`]) {
    assert.equal((await set_up(server, { key: wrong, name: "Early" })).status, 403);
  }
  for (const none of ["", undefined]) {
    assert.match(String((await set_up(server, { key: none, name: "Early" })).status), /^40[03]$/);
  }
  assert.equal((await sign_in(server, "Early")).status, 401);

  // A mistake in the form does not use the link up.
  assert.match((await set_up(server, { key, name: "Teacher", password: "short" })).body.message, /8/);
  assert.equal((await set_up(server, { key, name: "<b>" })).status, 400);

  const names = ["Teacher", "Rival"];
  const both = await Promise.all(names.map((name) => set_up(server, { key, name })));
  assert.deepEqual(both.map(({ status }) => status).sort(), [201, 403]);
  const admin = both.find(({ status }) => status === 201)!.body;
  assert.equal((await set_up(server, { key, name: "Late" })).status, 403);
  assert.ok(!server.stderr.includes(key), "The key is in the log.");

  await server.kill();
  await server.restart();
  assert.equal((await set_up(server, { key, name: "Late" })).status, 403);
  const { members } = (await api(server, admin, "GET", "/members")).body;
  assert.deepEqual(
    members.map(({ player, role }: Json) => [player.name, role]),
    [[admin.player.name, "admin"]],
  );
  const { acts } = (await api(server, admin, "GET", "/site/log")).body;
  assert.deepEqual(
    acts.map(({ action, player }: Json) => [action, player.id]),
    [["first_admin", admin.player.id]],
  );
  await server.stop();
  assert.doesNotMatch(server.stdout, /setup/);
});

test("the first to sign up is no admin, and becomes one with the key and their own password", async (t) => {
  const server = await start(t);
  const key = await setup_key(server);
  const early = (await sign_up(server, "Early")).body;
  assert.equal(await role_of(server, early), "member");
  assert.equal((await set_up(server, { key, name: "Early" })).status, 409);
  assert.equal((await set_up(server, { key, name: "Early", password: "not the one", existing: true })).status, 401);
  assert.equal((await set_up(server, { key, name: "Nobody", existing: true })).status, 401);
  assert.equal(await role_of(server, early), "member");

  const made = await set_up(server, { key, name: "EARLY", existing: true });
  assert.deepEqual([made.status, made.body.player.id], [201, early.player.id]);
  assert.deepEqual([await role_of(server, made.body), await role_of(server, early)], ["admin", "admin"]);
});

test("the operator gives roles, and nobody can take away the last admin", async (t) => {
  const server = await start(t);
  const key = await setup_key(server);
  const head = await first_admin(server);
  assert.equal(await role_of(server, head), "admin");
  assert.equal((await set_up(server, { key, name: "Late" })).status, 403);

  const path = `/members/${head.player.id}`;
  for (const [method, route, body] of [
    ["PUT", `${path}/role`, { role: "organiser" }],
    ["DELETE", path],
    ["POST", "/account/delete", { password: head.password }],
  ] as const) {
    const { status, body: refusal } = await api(server, head, method, route, body);
    assert.equal(status, 409, `${method} ${route}`);
    assert.match(refusal.message, /admin/);
  }
  for (const words of [
    ["role", "Head", "member"],
    ["ban", "Head"],
  ]) {
    const { status, stderr } = await operator(server, ...words);
    assert.equal(status, 1, words.join(" "));
    assert.match(stderr, /admin/);
  }

  const deputy = await member(server, "Deputy");
  const socket = await Client.hello(server, { token: deputy.token });
  await socket.ok("notices");
  assert.equal((await operator(server, "role", "Deputy", "emperor")).status, 2);
  assert.equal((await operator(server, "add-account", "Other", "--role", "emperor")).status, 2);
  assert.equal((await operator(server, "role", "Nobody", "admin")).status, 1);
  assert.equal((await operator(server, "role", (await Client.hello(server)).player.id, "admin")).status, 1);
  assert.equal((await operator(server, "role", "deputy", "admin")).status, 0);
  await socket.next("changed", ({ what }) => what === "account");
  assert.equal(await role_of(server, deputy), "admin");

  // Two admins who step down together leave one.
  const pair = [head, deputy];
  const answers = await Promise.all(
    pair.map((who) => api(server, who, "PUT", `/members/${who.player.id}/role`, { role: "member" })),
  );
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
  const gone = pair[answers.findIndex(({ status }) => status === 200)];
  assert.equal((await api(server, gone, "GET", "/site/settings")).status, 403);

  await server.stop();
  assert.equal((await operator(server, "role", gone.player.name, "moderator")).status, 0);
  await server.restart();
  assert.equal(await role_of(server, gone), "moderator");
});
