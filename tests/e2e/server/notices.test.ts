// What waits for a player in GET /account/notices.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Client, play, start_game, type Json } from "../support/client.ts";
import { api, member } from "../support/club.ts";
import { as_admin } from "../support/members.ts";
import { Server } from "../support/server.ts";

const variant = "international";
const days = { days: 3 };

describe("notices", () => {
  let server: Server;
  before(async () => void (server = await Server.start()));
  after(() => server.close());

  const account = async (name: string) => Client.hello(server, { token: (await member(server, name)).token });
  const notices = async (who: Client): Promise<Json[]> =>
    (await api(server, who, "GET", "/account/notices")).body.notices;
  const read = (who: Client, up_to: unknown) => api(server, who, "POST", "/account/notices/read", { up_to });

  const warn = ({ player }: Client, reason: string) =>
    as_admin(server, "POST", `/players/${player.id}/sanctions`, { kind: "warn", reason });

  it("list a kept challenge and a turn for as long as they wait, to a guest too", async () => {
    const [me, other] = [await Client.hello(server), await Client.hello(server)];
    const table = await start_game(server, { clock: days }, [me, other]);
    const { challenge } = await other.ok("challenge", { player: me.player.id, variant, clock: days });
    const waiting = async (who: Client) =>
      (await notices(who)).map((n) => [n.kind, n.player.id, n.challenge ?? n.game]);
    assert.deepEqual(await waiting(me), [
      ["challenge", other.player.id, challenge],
      ["turn", other.player.id, table.game],
    ]);
    assert.deepEqual(await waiting(other), []);

    await me.ok("answer_challenge", { challenge, action: "decline" });
    await play(table, "32-28");
    assert.deepEqual([await waiting(me), await waiting(other)], [[], [["turn", me.player.id, table.game]]]);
  });

  it("are marked as read up to one of them, only by their owner, and each tab hears of it", async () => {
    const [me, other] = [await Client.hello(server), await Client.hello(server)];
    const tab = await Client.hello(server, { token: me.token });
    await tab.ok("notices");
    const changed = () => tab.next("changed", ({ what }) => what === "notices");
    for (const reason of ["one", "two", "three"]) {
      await warn(me, reason);
      await changed();
    }
    const [newest, middle] = await notices(me);
    await read(other, newest.id);
    assert.equal((await read(me, "all")).status, 400);
    await read(me, middle.id);
    await changed();
    assert.deepEqual(
      (await notices(me)).map(({ text, read }) => `${text} ${read}`),
      ["three false", "two true", "one true"],
    );
    assert.deepEqual(await notices(other), []);
  });

  it("keep the newest 100", async () => {
    const me = await Client.hello(server);
    for (let i = 1; i <= 102; i++) await warn(me, String(i));
    const kept = (await notices(me)).map(({ text }) => Number(text));
    assert.deepEqual(
      kept,
      Array.from({ length: 100 }, (_, i) => 102 - i),
    );
  });

  it("of every kind wait for one who is away, across a kill", async () => {
    const [me, cheat] = [await account("away"), await account("cheat")];
    const lost = await start_game(server, { rated: true, clock: days }, [me, cheat]);
    await play(lost, "32-28 19-23");
    await me.ok("resign", { game: lost.game });
    const closed = await start_game(server, { clock: days }, [cheat, me]);
    await me.close();

    await warn(me, "Be kind.");
    await read(me, (await notices(me))[0].id);
    await as_admin(server, "POST", "/players/away/sanctions", { kind: "mute", seconds: 3600, reason: "Spam." });
    await as_admin(server, "POST", `/games/${lost.game}/refund`);
    await as_admin(server, "POST", `/games/${closed.game}/close`);
    await as_admin(server, "PUT", `/members/${me.player.id}/role`, { role: "organiser" });
    const { game } = await as_admin(server, "POST", "/seatings", {
      variant,
      clock: days,
      white: "away",
      black: "cheat",
    });
    const { challenge } = await cheat.ok("challenge", { player: "away", variant, clock: days });
    await server.kill();
    await server.restart();

    const all = await notices(me);
    assert.deepEqual(
      all.map(({ kind }) => kind),
      ["challenge", "turn", "seated", "role", "game_closed", "refund", "muted", "warning"],
    );
    const [challenged, turn, seated, role, game_closed, refund, muted, warning] = all;
    assert.deepEqual([challenged.challenge, turn.game, seated.game], [challenge, game, game]);
    assert.deepEqual([seated.player.name, role.text, game_closed.game], ["cheat", "organiser", closed.game]);
    assert.ok(Number(refund.text) > 0, refund.text);
    assert.equal(Math.round((Date.parse(muted.until) - Date.parse(muted.at)) / 60_000), 60);
    assert.deepEqual([muted.text, muted.read, warning.text, warning.read], ["Spam.", false, "Be kind.", true]);
  });
});
