// A block keeps two players apart, whichever of them asks for the game.
import assert from "node:assert/strict";
import { after, afterEach, before, describe, it } from "node:test";
import { Client, type Json } from "../support/client.ts";
import { api, member } from "../support/club.ts";
import { Server } from "../support/server.ts";

const live = { variant: "international", clock: { initial: 300, increment: 3 } };
const slow = { variant: "international", clock: { days: 3 } };

describe("a block", () => {
  let server: Server;
  const clients: Client[] = [];
  before(async () => void (server = await Server.start()));
  afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));
  after(() => server.close());

  async function hello(token?: string): Promise<Client> {
    clients.push(await Client.hello(server, { token }));
    return clients.at(-1)!;
  }
  const account = async (name: string) => hello((await member(server, name)).token);

  async function block(who: Client, whom: Client, method = "PUT"): Promise<void> {
    const { status, body } = await api(server, who, method, `/account/blocks/${whom.player.id}`);
    assert.equal(status, 200, body.message);
  }
  const listed = async (who: Client, list: string): Promise<Json[]> =>
    (await api(server, who, "GET", `/account/${list}`)).body.players;

  /** Both seeks are still open, which shows in that each pairs with a newcomer. */
  async function assert_each_meets_another(...seekers: Client[]): Promise<void> {
    const games = [];
    for (const newcomer of [await hello(), await hello()]) {
      await newcomer.ok("seek", live);
      games.push((await newcomer.next("paired")).game);
    }
    const theirs = await Promise.all(seekers.map(async (seeker) => (await seeker.next("paired")).game));
    assert.deepEqual(theirs.sort(), games.sort());
  }

  it("keeps two seeks from pairing, whoever seeks first, and holds against a guest", async () => {
    const [ann, guest] = [await account("ann"), await hello()];
    await block(ann, guest);
    for (const seekers of [
      [ann, guest],
      [guest, ann],
    ]) {
      for (const seeker of seekers) await seeker.ok("seek", live);
      await assert_each_meets_another(...seekers);
    }
  });

  it("holds for a seek that was open before it, and its end pairs the two", async () => {
    const [ben, cas] = [await account("ben"), await account("cas")];
    await ben.ok("seek", live);
    await block(ben, cas);
    await cas.ok("seek", live);
    await assert_each_meets_another(ben, cas);

    for (const seeker of [ben, cas]) await seeker.ok("seek", slow);
    await block(ben, cas, "DELETE");
    assert.equal((await ben.next("paired")).game, (await cas.next("paired")).game);
  });

  it("holds when it comes while both seeks are open", async () => {
    const [dan, eva] = [await account("dan"), await account("eva")];
    // Two seeks that match are open together only while something keeps them apart.
    await block(dan, eva);
    for (const seeker of [dan, eva]) await seeker.ok("seek", live);
    await block(eva, dan);
    await block(dan, eva, "DELETE");
    await assert_each_meets_another(dan, eva);
  });

  it("refuses accept_seek and challenges both ways, in the same words, and leaves the seek open", async () => {
    const [fay, gus] = [await account("fay"), await account("gus")];
    await block(fay, gus);
    const words = new Set<string>();
    for (const [one, other] of [
      [fay, gus],
      [gus, fay],
    ]) {
      const { seek } = await one.ok("seek", live);
      words.add(await other.refused("not_allowed", "accept_seek", { seek }));
      await one.ok("cancel_seek", { seek });
      for (const terms of [live, slow]) {
        words.add(await one.refused("not_allowed", "challenge", { ...terms, player: other.player.id }));
      }
    }
    assert.equal(words.size, 1);
    assert.deepEqual([...fay.events("challenge"), ...gus.events("challenge")], []);
    assert.equal((await api(server, gus, "GET", "/players/fay/relation")).body.blocked, false);
    assert.equal((await api(server, fay, "GET", "/players/gus/relation")).body.blocked, true);
  });

  it("ends the open challenges between the two, passing and kept, and no others", async () => {
    const [hal, ivy, third] = [await account("hal"), await account("ivy"), await hello()];
    const { challenge: unrelated } = await third.ok("challenge", { ...slow, player: "hal" });
    for (const terms of [live, slow]) {
      const { challenge: sent } = await hal.ok("challenge", { ...terms, player: "ivy" });
      const { challenge: received } = await ivy.ok("challenge", { ...terms, player: "hal" });
      await block(hal, ivy);
      for (const [challenge, addressee] of [
        [sent, ivy],
        [received, hal],
      ]) {
        for (const told of [hal, ivy])
          await told.next("challenge", (e) => e.challenge === challenge && e.status !== "open");
        await addressee.refused("not_found", "answer_challenge", { challenge, action: "accept" });
      }
      await block(hal, ivy, "DELETE");
    }
    await hal.ok("answer_challenge", { challenge: unrelated, action: "accept" });
  });

  it("ends the follows of both, tells the player's other tabs, and is not for oneself or for guests", async () => {
    const [jan, kim, guest] = [await account("jan"), await account("kim"), await hello()];
    await api(server, jan, "PUT", "/account/follows/kim");
    await api(server, kim, "PUT", "/account/follows/jan");
    await jan.ok("notices");
    await block(jan, kim);
    await jan.next("changed", ({ what }) => what === "account");
    await api(server, jan, "DELETE", "/account/follows/kim");
    assert.deepEqual([await listed(jan, "follows"), await listed(jan, "blocks")], [[], [kim.player]]);
    assert.equal((await api(server, kim, "PUT", "/account/follows/jan")).status, 403);
    assert.deepEqual(await listed(kim, "follows"), []);
    assert.equal((await api(server, guest, "PUT", "/account/blocks/jan")).status, 403);
    assert.equal((await api(server, jan, "PUT", "/account/blocks/nobody")).status, 404);
    assert.ok((await api(server, jan, "PUT", "/account/blocks/jan")).status >= 400);
  });

  it("survives a kill, as does a follow", async () => {
    let [lea, max] = [await account("lea"), await account("max")];
    await block(lea, max);
    await api(server, max, "PUT", "/account/follows/Head");
    await server.kill();
    await server.restart();
    [lea, max] = [await hello(lea.token), await hello(max.token)];
    assert.equal((await listed(max, "follows"))[0].player.name, "Head");
    await max.refused("not_allowed", "challenge", { ...live, player: "lea" });
    for (const seeker of [lea, max]) await seeker.ok("seek", live);
    await assert_each_meets_another(lea, max);
  });
});
