// What a group's leaders may do, and what they may not.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { sign_in, turned_away } from "../support/accounts.ts";
import { Client, start_game, type Json } from "../support/client.ts";
import { api, member, type Member } from "../support/club.ts";
import { as_admin, granted, members, new_group } from "../support/members.ts";
import { Server } from "../support/server.ts";

describe("a group", () => {
  let server: Server;
  before(async () => (server = await Server.start()));
  after(() => server.close());

  const status = async (who: { token: string }, method: string, path: string, body?: Json) =>
    (await api(server, who, method, path, body)).status;
  const online = ({ token }: Member) => Client.hello(server, { token });
  const page_of = (leader: Member, group: string) => granted(server, leader, "GET", `/groups/${group}`);
  const names = (list: Json[]) => list.map((each) => (each.player ?? each).name).sort();
  const terms = { variant: "russian", clock: { initial: 300, increment: 3 } };

  it("lets its leader reset a member's password, see their private games, and remove them", async () => {
    const [leader, pupil] = await members(server, "leader1", "pupil1");
    const group = await new_group(server, "Care", [leader], [pupil]);
    const path = `/groups/${group}/members/${pupil.player.id}`;
    const socket = await online(pupil);
    const { game } = await start_game(server, { private: true }, [socket, await Client.hello(server)]);

    const seen = (await page_of(leader, group)).members.find(({ in_care }: Json) => in_care);
    assert.deepEqual([seen.player.name, seen.online, seen.game], ["pupil1", true, game]);
    assert.equal((await granted(server, leader, "GET", `${path}/games`)).games[0].id, game);

    const { password } = await granted(server, leader, "POST", `${path}/password`);
    await socket.closed;
    await turned_away(server, pupil.token);
    assert.equal((await sign_in(server, "pupil1", pupil.password)).status, 401);
    assert.equal((await sign_in(server, "pupil1", password)).status, 200);

    await granted(server, leader, "DELETE", path);
    assert.deepEqual(names((await page_of(leader, group)).members), ["leader1"]);
    assert.equal(await status(leader, "POST", `${path}/password`), 403);
    const { acts } = await as_admin(server, "GET", `/site/log?player=${pupil.player.id}`);
    assert.deepEqual(
      acts.filter(({ by }: Json) => by?.name === "leader1").map(({ action }: Json) => action),
      ["remove_from_group", "reset_password"],
    );
  });

  it("keeps its leader from another group, from a role, and from any other leader", async () => {
    const [leader, pupil, partner, rival, stranger] = await members(
      server,
      ...["leader2", "pupil2", "partner", "rival", "stranger"],
    );
    const staff = await Promise.all(
      ["moderator", "organiser", "admin"].map((role) => member(server, `the_${role}`, role)),
    );
    const own = await new_group(server, "Own", [leader, partner], [pupil, rival, ...staff]);
    const other = await new_group(server, "Other", [rival], [stranger, pupil]);

    const refused = async (method: string, path: string, body?: Json) =>
      assert.equal(await status(leader, method, path, body), 403, `${method} ${path}`);
    const untouchable = [
      ...[partner, rival, stranger, ...staff].map((each) => [own, each] as const),
      [other, stranger] as const,
      [other, pupil] as const,
    ];
    for (const [group, { player }] of untouchable) {
      const path = `/groups/${group}/members/${player.id}`;
      await refused("POST", `${path}/password`);
      await refused("GET", `${path}/games`);
      await refused("DELETE", path);
      await refused("POST", `/groups/${group}/games`, {
        ...terms,
        pairs: [{ white: pupil.player.id, black: player.id }],
      });
    }
    await refused("GET", `/groups/${other}`);
    await refused("PUT", `/groups/${other}`, { code: true });
    await refused("PUT", `/groups/${own}/members/${stranger.player.id}`, {});
    await refused("PUT", `/groups/${own}/members/${pupil.player.id}`, { leader: true });
    await refused("DELETE", `/groups/${own}`);
    assert.equal(await status(pupil, "GET", `/groups/${own}`), 403);
    assert.equal(await status(staff[1], "GET", `/groups/${other}`), 403);

    const page = await page_of(leader, own);
    assert.deepEqual(names(page.members.filter(({ in_care }: Json) => in_care)), ["pupil2"]);
    assert.equal(page.members.length, 7);
    for (const each of [partner, rival, stranger, ...staff]) await granted(server, each, "GET", "/account");
    assert.deepEqual((await granted(server, pupil, "GET", "/account/turns")).games, []);

    await as_admin(server, "PUT", `/members/${pupil.player.id}/role`, { role: "moderator" });
    await refused("POST", `/groups/${own}/members/${pupil.player.id}/password`);
    await as_admin(server, "PUT", `/groups/${own}/members/${leader.player.id}`, { leader: false });
    await refused("GET", `/groups/${own}`);
  });

  it("is joined by its code, until that is changed or turned off", async () => {
    const [leader, joiner, late] = await members(server, "leader3", "joiner", "latecomer");
    const group = await new_group(server, "Open", [leader], []);
    const set_code = async (code: boolean) => (await granted(server, leader, "PUT", `/groups/${group}`, { code })).code;
    const join = (who: { token: string }, code: string) => status(who, "POST", "/account/groups", { code });
    const groups_of = async (who: Member) => (await granted(server, who, "GET", "/account")).groups;
    assert.equal((await page_of(leader, group)).code, null);
    const code = await set_code(true);

    const shown = await granted(server, joiner, "POST", "/account/groups", { code, preview: true });
    assert.deepEqual([shown.name, names(shown.leaders), await groups_of(joiner)], ["Open", ["leader3"], []]);
    assert.equal(await join(await Client.hello(server), code), 403);
    for (const typed of [` ${code.toLowerCase()} `, code.toUpperCase()]) assert.equal(await join(joiner, typed), 200);
    assert.deepEqual(await groups_of(joiner), [{ id: group, name: "Open", leader: false }]);
    assert.equal(await join(leader, code), 200);
    assert.equal((await groups_of(leader))[0].leader, true);

    const second = await set_code(true);
    assert.equal(await join(late, code), 404);
    assert.equal(await set_code(false), null);
    for (const dead of [second, ""]) assert.ok((await join(late, dead)) >= 400);
    assert.deepEqual(await groups_of(late), []);

    await granted(server, joiner, "DELETE", `/groups/${group}/members/${joiner.player.id}`);
    assert.deepEqual(await groups_of(joiner), []);
  });

  it("is seated at random: all who are online and free, once, and on the leader's terms", async () => {
    const [leader, away, ...present] = await members(
      server,
      "leader4",
      "away",
      "here1",
      "here2",
      "here3",
      "here4",
      "here5",
    );
    const group = await new_group(server, "Class", [leader], [away, ...present]);
    const [, ...sockets] = await Promise.all([leader, ...present].map(online));
    const seat = (fields: Json = {}) =>
      granted(server, leader, "POST", `/groups/${group}/games`, { ...terms, ...fields });

    // A double click, or two leaders at once.
    const click = () => api(server, leader, "POST", `/groups/${group}/games`, { ...terms, private: true });
    const games = (await Promise.all([click(), click()])).flatMap(({ status, body }) =>
      status === 409 ? [] : body.games,
    );
    const seated = games.flatMap(({ white, black }) => [white.name, black.name]);
    assert.equal(new Set(seated).size, 4);
    assert.equal(games.length, 2);
    for (const socket of sockets.filter(({ player }) => seated.includes(player.name))) {
      const state = await socket.next("state");
      assert.deepEqual(
        [state.status, state.variant, state.time_control, state.private],
        ["playing", "russian", terms.clock, true],
      );
      assert.equal((await socket.next("paired")).game, state.game);
    }
    const again = await seat();
    assert.deepEqual(
      [again.games, names(again.unpaired)],
      [[], names(present).filter((name) => !seated.includes(name))],
    );

    const pair = { white: away.player.id, black: again.unpaired[0].id };
    const [{ game }] = (await seat({ pairs: [pair] })).games;
    const [waiting] = (await granted(server, away, "GET", "/account/turns")).games;
    assert.deepEqual([waiting.id, waiting.you], [game, "white"]);
  });

  it("is led by the organiser who made it, who can seat any two players", async () => {
    const organiser = await member(server, "secretary", "organiser");
    const [white, black] = await members(server, "visitor1", "visitor2");
    const { id } = await granted(server, organiser, "POST", "/groups", { name: "Juniors" });
    assert.deepEqual((await granted(server, organiser, "GET", "/groups")).groups, [
      { id, name: "Juniors", size: 1, member: true, leads: true },
    ]);
    assert.equal(await status(organiser, "POST", "/groups", { name: "JUNIORS" }), 409);

    const socket = await online(black);
    const seating = { ...terms, white: "visitor1", black: black.player.id };
    assert.equal(await status(white, "POST", "/seatings", seating), 403);
    const { game } = await granted(server, organiser, "POST", "/seatings", seating);
    assert.equal((await socket.next("state", (state) => state.game === game)).you, "black");

    await as_admin(server, "DELETE", `/groups/${id}`);
    assert.deepEqual((await granted(server, organiser, "GET", "/account")).groups, []);
  });
});
