// Nobody can turn a role or a group to their own ends, and what moderators rely on stays true.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, type Json } from "../support/client";
import { api, first_admin, member } from "../support/club";
import { own_server } from "../support/faults";
import { as_admin, new_group } from "../support/members";
import { online_member, rated_win } from "../support/moderation";

test("a moderator can neither take back their own loss nor deal with a report on their game", async (t) => {
  const server = await own_server(t);
  const [mod, mia] = [await online_member(server, "Mod", "moderator"), await online_member(server, "Mia")];
  const table = await rated_win(server, mia, mod);
  assert.deepEqual((await api(server, mod, "POST", "/players/Mia/refund", {})).body, { games: 0, points: 0 });
  assert.equal((await as_admin(server, "POST", "/players/Mia/refund", {})).games, 1);

  const { id } = (await api(server, mia, "POST", "/reports", { game: table.game, reason: "Cheating." })).body;
  assert.deepEqual((await api(server, mod, "GET", "/reports")).body.reports, []);
  assert.equal((await api(server, mod, "PUT", `/reports/${id}`, { status: "closed" })).status, 403);
  await mod.ok("reports");
  assert.equal((await mod.next("reports")).open, 0);
  assert.equal((await as_admin(server, "GET", "/reports")).reports.length, 1);
});

test("a moderator cannot list the private games of somebody with a role", async (t) => {
  const server = await own_server(t);
  const mod = await member(server, "Mod", "moderator");
  assert.equal((await api(server, mod, "GET", "/players/Head/engine-match")).body.key, "role.protected");
});

test("a leader cannot rename their group to catch another's import", async (t) => {
  const server = await own_server(t);
  const lea = await member(server, "Lea");
  const group = await new_group(server, "Chess", [lea], []);
  assert.equal((await api(server, lea, "PUT", `/groups/${group}`, { name: "7B" })).body.key, "group.rename");
  assert.equal((await as_admin(server, "PUT", `/groups/${group}`, { name: "7B" })).name, "7B");
});

test("a guest's report outlives a handover, and a deleted account's leaves the count", async (t) => {
  const server = await own_server(t);
  const [mia, guest] = [await member(server, "Mia"), await Client.hello(server)];
  await member(server, "Bob");
  await api(server, guest, "POST", "/reports", { player: "Bob", reason: "Rude." });
  assert.equal((await api(server, mia, "POST", "/account/handover", { guest_token: guest.token })).status, 200);
  const [report] = (await as_admin(server, "GET", "/reports")).reports;
  assert.deepEqual([report.reporter.name, report.reason], ["Mia", "Rude."]);

  const admin = await Client.hello(server, { token: (await first_admin(server)).token });
  await admin.ok("reports");
  assert.equal((await admin.next("reports")).open, 1);
  await as_admin(server, "DELETE", "/members/Bob");
  assert.equal((await admin.next("reports")).open, 0);
});

test("the log says who was seated, and a search finds them without their strokes", async (t) => {
  const server = await own_server(t);
  for (const name of ["Łukasz", "Søren"]) await member(server, name);
  const { game } = await as_admin(server, "POST", "/seatings", { white: "Łukasz", black: "Søren", variant: "english" });
  for (const [typed, name] of [
    ["luka", "Łukasz"],
    ["soren", "Søren"],
  ]) {
    const [{ player }] = (await as_admin(server, "GET", `/players?name=${typed}`)).players;
    assert.equal(player.name, name);
    const { acts } = await as_admin(server, "GET", `/site/log?player=${player.id}`);
    assert.equal(acts.find(({ action }: Json) => action === "seat").game, game);
  }
});
