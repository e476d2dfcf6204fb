// Searching for players, following them, and the score between two of them.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { sign_up } from "../support/accounts.ts";
import { Client, play, start_game, type Json } from "../support/client.ts";
import { api, first_admin, member, type Member } from "../support/club.ts";
import { granted } from "../support/members.ts";
import { Server } from "../support/server.ts";

type Who = { token: string } | null;

describe("finding people", () => {
  let server: Server;
  let head: Member;
  before(async () => {
    server = await Server.start();
    head = await first_admin(server);
  });
  after(() => server.close());

  const ok = (who: Who, method: string, path: string, body?: Json) => granted(server, who, method, path, body);
  const add = async (name: string) => (await ok(head, "POST", "/members", { name })).member.player;
  const online = async (name: string) => Client.hello(server, { token: (await member(server, name)).token });
  const search = async (name: string, who: Who = null): Promise<Json[]> =>
    (await ok(who, "GET", `/players?${new URLSearchParams({ name })}`)).players;
  const found = async (name: string, who: Who = null) => (await search(name, who)).map(({ player }) => player.name);
  const follows = async (who: Who): Promise<Json[]> => (await ok(who, "GET", "/account/follows")).players;
  const relation = (who: Who, { player }: { player: Json }) => ok(who, "GET", `/players/${player.id}/relation`);

  it("finds part of a name in any case, accent or script, those that begin with it first", async () => {
    for (const name of ["Aimée", "Meester", "Straße", "Пётр", "Σοφός", "山田太郎", "Łukasz", "Søren", "O’Neil"])
      await add(name);
    assert.deepEqual(await found("MEE"), ["Meester", "Aimée"]);
    for (const [part, name] of Object.entries({
      "aime\u0301": "Aimée",
      méés: "Meester",
      STRASS: "Straße",
      ПЕТ: "Пётр",
      φοσ: "Σοφός",
      田: "山田太郎",
      luka: "Łukasz",
      soren: "Søren",
      "o'n": "O’Neil",
      " meest ": "Meester",
    })) {
      assert.deepEqual(await found(part), [name], part);
    }
  });

  it("takes % and _ as plain text, gives 20 at most, and refuses a search for nothing", async () => {
    for (const name of ["a_z", "abz"]) await add(name);
    assert.deepEqual(await found("a_z"), ["a_z"]);
    for (const part of ["%", "a%z", "\\", "' OR 1 --", "x".repeat(500)]) assert.deepEqual(await found(part), [], part);

    await ok(
      head,
      "POST",
      "/members/import",
      ["name", ...Array.from({ length: 21 }, (_, i) => `many ${i}`)].join("\n"),
    );
    assert.equal((await found("many")).length, 20);
    for (const query of ["", "?name=", "?name=%20"]) {
      assert.equal((await api(server, null, "GET", `/players${query}`)).status, 400, query);
    }
  });

  it("leaves out guests and banned or deleted accounts, and follows a new name", async () => {
    const [banned, deleted, renamed] = [await add("gone one"), await add("gone two"), await add("gone three")];
    await Client.hello(server, { name: "gone guest" });
    assert.equal((await found("gone")).length, 3);
    await ok(head, "POST", `/players/${banned.id}/sanctions`, { kind: "ban" });
    await ok(head, "DELETE", `/members/${deleted.id}`);
    await ok(head, "PUT", `/players/${renamed.id}/name`, { name: "Renée" });
    assert.deepEqual([await found("gone"), await found("deleted"), await found("renee")], [[], [], ["Renée"]]);
  });

  it("shows a full name, and finds by it, only within the club, until its owner chooses otherwise", async () => {
    const [pupil, classmate] = [await member(server, "pupil"), await member(server, "classmate")];
    const details = { full_name: "Zoë Vermeulen", federation_number: "4711", rating: 1234 };
    await ok(head, "PUT", `/members/${pupil.player.id}`, details);
    const stranger = (await sign_up(server, "stranger")).body;
    await ok(stranger, "PUT", "/account/follows/pupil");

    assert.equal((await search("zoe verm", classmate))[0].full_name, details.full_name);
    const { full_name, federation_number, rating } = await relation(classmate, pupil);
    assert.deepEqual({ full_name, federation_number, rating }, details);
    for (const outsider of [null, await Client.hello(server), stranger]) {
      assert.deepEqual(await found("vermeulen", outsider), []);
      const told = [await search("pupil", outsider), await relation(outsider, pupil), await follows(stranger)];
      assert.doesNotMatch(JSON.stringify(told), /Vermeulen|"4711"|:1234/);
    }

    await ok(pupil, "PUT", "/account", { show_full_name: true });
    assert.deepEqual(await found("vermeulen"), ["pupil"]);
    assert.equal((await relation(null, pupil)).full_name, details.full_name);
  });

  it("lists those whom one follows, online first, with their public game but never a private one", async () => {
    const [me, absent, friend] = [await member(server, "fan"), await add("absent"), await online("friend")];
    for (const whom of [absent.id, "FRIEND", "friend"]) await ok(me, "PUT", `/account/follows/${whom}`);
    const listed = async () => (await follows(me)).map(({ player, online, game }) => [player.name, online, game]);
    const hidden = await start_game(server, { private: true }, [friend, await Client.hello(server)]);
    await friend.ok("create", { variant: "english", invite_only: true });
    await friend.ok("create", { variant: "english", opponent: "local" });
    assert.deepEqual(await listed(), [
      ["friend", true, undefined],
      ["absent", false, undefined],
    ]);
    assert.ok(!JSON.stringify([await search("friend", me), await relation(me, friend)]).includes(hidden.game));

    await friend.ok("abort", { game: hidden.game });
    const { game } = await start_game(server, {}, [await Client.hello(server), friend]);
    assert.deepEqual((await listed())[0], ["friend", true, game]);
    await friend.ok("abort", { game });
    assert.deepEqual((await listed())[0], ["friend", true, undefined]);

    assert.deepEqual([(await relation(me, friend)).following, (await relation(friend, me)).following], [true, false]);
    await ok(me, "DELETE", "/account/follows/friend");
    await ok(head, "DELETE", `/members/${absent.id}`);
    assert.deepEqual(await listed(), []);
  });

  it("lets only an account follow, and only another account", async () => {
    const [me, guest] = [await member(server, "picky"), await Client.hello(server)];
    const status = async (who: Who, whom: string) => (await api(server, who, "PUT", `/account/follows/${whom}`)).status;
    assert.deepEqual(
      [await status(null, "picky"), await status(guest, "picky"), await status(me, "nobody")],
      [401, 403, 404],
    );
    for (const whom of ["picky", guest.player.id]) assert.ok((await status(me, whom)) >= 400, whom);
    assert.deepEqual(await follows(me), []);
  });

  it("counts the finished games between two players, from the side of the one who asks", async () => {
    const [ann, ben, other] = [await online("ann"), await online("ben"), await Client.hello(server)];
    async function begun(white: Client, black: Client, terms = {}): Promise<{ game: string }> {
      const table = await start_game(server, terms, [white, black]);
      await play(table, "32-28 19-23");
      return { game: table.game };
    }
    await ben.ok("resign", await begun(ann, ben));
    await ben.ok("resign", await begun(ben, ann, { private: true }));
    await ben.ok("resign", await begun(ben, ann));
    await ann.ok("resign", await begun(ann, ben));
    for (const drawn of [await begun(ann, ben), await begun(ben, ann)]) {
      await ann.ok("draw", { ...drawn, action: "offer" });
      await ben.ok("draw", { ...drawn, action: "accept" });
    }
    await ann.ok("abort", { game: (await start_game(server, {}, [ann, ben])).game });
    await other.ok("resign", await begun(ann, other));
    await begun(ann, ben);

    const score = async (who: Who, whom: Client) => (await relation(who, whom)).head_to_head;
    assert.deepEqual(await score(ann, ben), { wins: 3, draws: 2, losses: 1 });
    assert.deepEqual(await score(ben, ann), { wins: 1, draws: 2, losses: 3 });
    assert.deepEqual(await score(other, ann), { wins: 0, draws: 0, losses: 1 });
    assert.deepEqual([await score(null, ann), await score(ann, ann)], [null, null]);
  });

  it("refuses a follow or a block past the limit, and names it", async () => {
    const me = await member(server, "collector");
    for (const name of ["first", "second", "third", "fourth"]) await add(name);
    await server.restart({ rate_limits: true, env: { CROWNHEAD_LIMITS_FOLLOWS: "1" } });
    for (const [list, kept, extra] of [
      ["follows", "first", "second"],
      ["blocks", "third", "fourth"],
    ]) {
      await ok(me, "PUT", `/account/${list}/${kept}`);
      const { body } = await api(server, me, "PUT", `/account/${list}/${extra}`);
      assert.match(body.message, /the limit is 1\./);
      await ok(me, "PUT", `/account/${list}/${kept}`);
      await ok(me, "DELETE", `/account/${list}/${kept}`);
      await ok(me, "PUT", `/account/${list}/${extra}`);
    }
  });
});
