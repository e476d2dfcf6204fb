import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { sign_in } from "../support/accounts.ts";
import { Client, play, start_game, type Json } from "../support/client.ts";
import { api, first_admin, member, type Member } from "../support/club.ts";
import { granted } from "../support/members.ts";
import { online_member, rated_win } from "../support/moderation.ts";
import { eventually } from "../support/page_checks.ts";
import { Server } from "../support/server.ts";

const clean = { muted: false, muted_until: null, banned: false, banned_until: null };

describe("a moderator", () => {
  let server: Server;
  let moderator: Member;
  before(async () => {
    server = await Server.start();
    moderator = await member(server, "Warden", "moderator");
  });
  after(() => server.close());

  type Somebody = Pick<Member, "token" | "player">;
  const sanction = ({ player }: Somebody, fields: Json) =>
    granted(server, moderator, "POST", `/players/${player.id}/sanctions`, fields);
  const record = ({ player }: Somebody) => granted(server, moderator, "GET", `/players/${player.id}/record`);
  const deeds = async (who: Somebody) => (await record(who)).acts.map(({ action, by }: Json) => [action, by?.name]);
  const notices = async (who: Somebody, kind: string) =>
    (await granted(server, who, "GET", "/account/notices")).notices.filter((notice: Json) => notice.kind === kind);
  const hello = async ({ token }: Somebody) => (await Client.connect(server)).request("hello", { token });
  const rating = async ({ player }: Somebody) =>
    (await granted(server, null, "GET", `/players/${player.id}`)).ratings[0]?.rating ?? 1500;

  it("warns an account or a guest, who finds the warning among their notices", async () => {
    for (const rude of [await online_member(server, "Warned"), await Client.hello(server)]) {
      const path = `/players/${rude.player.id}/sanctions`;
      assert.equal((await api(server, moderator, "POST", path, { kind: "warn" })).status, 400);
      assert.deepEqual(await sanction(rude, { kind: "warn", reason: "Be kind." }), clean);
      assert.deepEqual(
        (await notices(rude, "warning")).map(({ text, read }: Json) => [text, read]),
        [["Be kind.", false]],
      );
      const [{ action, by, detail }] = (await record(rude)).acts;
      assert.deepEqual([action, by.name, detail], ["warn", "Warden", "Be kind."]);
    }
  });

  it("mutes on an open socket, says until when, and lifts the mute", async () => {
    const table = await start_game(server);
    const { game, white } = table;
    const { muted_until } = await sanction(white, { kind: "mute", seconds: 3600 });
    assert.ok(Math.abs(Date.parse(muted_until) - Date.now() - 3_600_000) < 300_000);
    const { key, args } = await white.request("chat", { game, text: "Hello" });
    assert.deepEqual([key, args], ["chat.muted_until", { until: muted_until }]);
    assert.equal((await notices(white, "muted"))[0].until, muted_until);
    await play(table, "32-28");

    assert.deepEqual(await sanction(white, { kind: "mute" }), { ...clean, muted: true });
    assert.equal((await white.request("chat", { game, text: "Hello" })).key, "chat.muted");
    assert.deepEqual(await sanction(white, { kind: "unmute" }), clean);
    await white.ok("chat", { game, text: "Hello" });
  });

  it("bans at every door, says until when, and lifts the ban", async () => {
    const rowdy = await member(server, "Rowdy");
    const socket = await Client.hello(server, { token: rowdy.token });
    const { banned_until } = await sanction(rowdy, { kind: "ban", seconds: 86_400, reason: "Cheating." });
    assert.equal(await socket.closed, 4003);
    const refusals = [
      await hello(rowdy),
      (await sign_in(server, "Rowdy", rowdy.password)).body,
      (await api(server, rowdy, "GET", "/account")).body,
    ];
    for (const { key, args } of refusals)
      assert.deepEqual([key, args], ["access.banned_until", { until: banned_until }]);
    assert.deepEqual(await sanction(rowdy, { kind: "unban" }), clean);
    assert.equal((await hello(rowdy)).type, "ok");
  });

  it("need not be there when a mute or a ban runs out", async () => {
    const { game, white, black } = await start_game(server);
    const lasting = await Client.hello(server);
    // The sanction for good takes the place of the short one.
    await sanction(lasting, { kind: "ban", seconds: 1 });
    await sanction(lasting, { kind: "ban" });
    assert.equal((await sanction(white, { kind: "mute", seconds: 1 })).muted, true);
    assert.equal((await sanction(black, { kind: "ban", seconds: 1 })).banned, true);

    await eventually(async () => (await deeds(white))[0], ["unmute", undefined]);
    await eventually(async () => (await deeds(black))[0], ["unban", undefined]);
    assert.equal((await record(black)).acts[0].detail, "expired");
    await white.ok("chat", { game, text: "Sorry" });
    assert.equal((await hello(black)).type, "ok");
    assert.equal((await hello(lasting)).key, "access.banned");
  });

  it("is told what is wrong with a sanction", async () => {
    const { player } = await member(server, "Spotless");
    const cases = [
      {},
      { kind: "scold" },
      { kind: "mute", seconds: 0 },
      { kind: "ban", seconds: 1.5 },
      { kind: "ban", seconds: 1e15 },
      { kind: "warn", reason: "x".repeat(501) },
    ];
    for (const fields of cases) {
      const { status } = await api(server, moderator, "POST", `/players/${player.id}/sanctions`, fields);
      assert.equal(status, 400, JSON.stringify(fields));
    }
    assert.equal((await api(server, moderator, "POST", "/players/nobody/sanctions", { kind: "ban" })).status, 404);
    assert.deepEqual((await granted(server, moderator, "GET", "/players/Spotless/record")).sanctions, clean);
  });

  it("cannot touch anybody with a role, as an admin can, and nobody can ban an admin", async () => {
    const admin = await first_admin(server);
    const organiser = await member(server, "Planner", "organiser");
    for (const staff of [admin, organiser, await member(server, "Colleague", "moderator"), moderator]) {
      const path = `/players/${staff.player.id}`;
      const before = await record(staff);
      for (const kind of ["warn", "mute", "ban", "unmute", "unban"]) {
        assert.equal((await api(server, moderator, "POST", `${path}/sanctions`, { kind, reason: "So." })).status, 403);
      }
      assert.equal((await api(server, moderator, "PUT", `${path}/name`, { name: "Renamed" })).status, 403);
      assert.equal((await api(server, moderator, "POST", `${path}/refund`)).status, 403);
      assert.deepEqual(await record(staff), before);
    }
    assert.equal((await granted(server, admin, "POST", "/players/Planner/sanctions", { kind: "ban" })).banned, true);
    assert.equal((await api(server, admin, "POST", "/players/Head/sanctions", { kind: "ban" })).status, 409);
  });

  it("renames a player in a running game, but not to a name that is taken", async () => {
    const { white, black } = await start_game(server, {}, [
      await online_member(server, "Foul"),
      await Client.hello(server),
    ]);
    assert.equal((await api(server, moderator, "PUT", "/players/Foul/name", { name: "warden" })).status, 409);
    assert.equal((await granted(server, moderator, "PUT", "/players/Foul/name", { name: "Fair" })).player.name, "Fair");
    await black.next("state", ({ players }) => players.white.name === "Fair");
    assert.deepEqual((await deeds(white))[0], ["rename", "Warden"]);
  });

  it("closes a rated game in play, which changes no rating, but not a game that is over", async () => {
    const players: [Client, Client] = [await online_member(server, "Ann"), await online_member(server, "Bob")];
    const table = await start_game(server, { rated: true, clock: { initial: 600 } }, players);
    const { game, white, black } = table;
    await play(table, "32-28 19-23 28x19");
    await granted(server, moderator, "POST", `/games/${game}/close`);
    for (const player of players) {
      const { result, abort_cause, aborted_by } = await player.next("end");
      assert.deepEqual([result, abort_cause, aborted_by], ["aborted", "moderator", null]);
      assert.equal(await rating(player), 1500);
      await eventually(async () => (await notices(player, "game_closed")).map((notice: Json) => notice.game), [game]);
    }
    await black.refused("game_over", "move", { game, ply: 3, move: "14x23" });

    const finished = await rated_win(server, white, black);
    assert.equal((await api(server, moderator, "POST", `/games/${finished.game}/close`)).body.code, "game_over");
    assert.equal((await granted(server, null, "GET", `/games/${finished.game}`)).result, "white");
    assert.equal((await api(server, moderator, "POST", "/games/nothing/close")).status, 404);
  });

  it("gives back a game's points once, and neither a rematch nor its removal moves them again", async () => {
    const players = [await online_member(server, "Cas"), await online_member(server, "Dee")];
    const ratings = () => Promise.all(players.map(rating));
    const { game, white, black } = await rated_win(server, players[0], players[1]);
    assert.deepEqual(await ratings(), [1662, 1338]);
    await granted(server, moderator, "POST", `/games/${game}/refund`);
    assert.deepEqual(await ratings(), [1500, 1500]);
    assert.equal((await api(server, moderator, "POST", `/games/${game}/refund`)).status, 409);

    await white.ok("rematch", { game, action: "offer" });
    await black.ok("rematch", { game, action: "accept" });
    assert.deepEqual(await ratings(), [1500, 1500]);
    const stored = await granted(server, null, "GET", `/games/${game}`);
    assert.deepEqual([stored.result, stored.players.white.rating_change], ["white", 0]);

    assert.equal((await api(server, moderator, "POST", `/games/${game}/remove`)).status, 403);
    await granted(server, await first_admin(server), "POST", `/games/${game}/remove`);
    assert.equal((await api(server, null, "GET", `/games/${game}`)).status, 404);
    assert.deepEqual(await ratings(), [1500, 1500]);
  });

  it("gives opponents back what they lost to a player, once, and leaves them what they won", async () => {
    const [cheat, first, second, winner] = await Promise.all(
      ["Cheat", "Eve", "Fay", "Gus"].map((name) => online_member(server, name)),
    );
    const { game } = await rated_win(server, cheat, first);
    await rated_win(server, cheat, second);
    await rated_win(server, winner, cheat);
    const lost = [1500 - (await rating(first)), 1500 - (await rating(second))];
    const won = await rating(winner);

    const refund = () => granted(server, moderator, "POST", "/players/Cheat/refund");
    const answers = await Promise.all([refund(), refund()]);
    assert.equal(answers[0].games + answers[1].games, 2);
    assert.ok(Math.abs(answers[0].points + answers[1].points - lost[0] - lost[1]) <= 1);
    assert.deepEqual(await Promise.all([first, second, winner].map(rating)), [1500, 1500, won]);
    assert.deepEqual(
      (await notices(first, "refund")).map(({ text }: Json) => text),
      [String(lost[0])],
    );

    await cheat.ok("rematch", { game, action: "offer" });
    await first.ok("rematch", { game, action: "accept" });
    assert.deepEqual(await refund(), { games: 0, points: 0 });
    await api(server, moderator, "POST", `/games/${game}/refund`);
    assert.equal(await rating(first), 1500);
  });

  it("finds all of it as it was after a kill, and a short sanction ends all the same", async () => {
    const [brief, long] = [await Client.hello(server), await member(server, "Lengthy")];
    const { game } = await start_game(server);
    await granted(server, moderator, "POST", `/games/${game}/close`);
    await sanction(long, { kind: "mute" });
    const standing = await sanction(long, { kind: "ban", seconds: 86_400 });
    await sanction(brief, { kind: "mute", seconds: 2 });
    await sanction(brief, { kind: "ban", seconds: 2 });
    await server.kill();
    await server.restart();

    await eventually(async () => (await record(brief)).sanctions, clean);
    assert.equal((await hello(brief)).type, "ok");
    assert.deepEqual((await record(long)).sanctions, standing);
    assert.equal((await hello(long)).args.until, standing.banned_until);
    assert.equal((await granted(server, null, "GET", `/games/${game}`)).abort_cause, "moderator");
  });
});
