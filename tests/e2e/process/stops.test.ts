// Time in which a server does not run is charged to nobody.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, play, start_game, type Json, type Table } from "../support/client";
import { own_server } from "../support/faults";

/** Longer than each clock and limit below. */
const stop_ms = 11_000;
const clock = { initial: 8, increment: 0 };
const env = {
  CROWNHEAD_FIRST_MOVE_SECONDS: "10",
  CROWNHEAD_CLAIM_SECONDS: "10",
  CROWNHEAD_LIMITS_AWAY_SECONDS: "6",
  CROWNHEAD_LIMITS_DROP_SECONDS: "10",
  CROWNHEAD_CLUSTER_TIMEOUT_SECONDS: "3",
};

async function freeze(pids: (number | undefined)[], meanwhile = () => {}): Promise<void> {
  for (const pid of pids) process.kill(pid!, "SIGSTOP");
  try {
    meanwhile();
    await sleep(stop_ms);
  } finally {
    for (const pid of pids) process.kill(pid!, "SIGCONT");
  }
}

/** The first event of this type that the client gets from now on. */
function coming(client: Client, type: string, test: (event: Json) => boolean = () => true): () => Promise<Json> {
  const heard = client.log.length;
  return () => client.next(type, (event) => client.log.indexOf(event) >= heard && test(event));
}

/** White can still move, and Black then loses on time, as the clocks run again. */
async function assert_plays_on({ game, white, black }: Table): Promise<void> {
  await white.ok("move", { game, ply: 2, move: "28x19" });
  const end = await black.next("end", (event) => event.game === game);
  assert.deepEqual([end.result, end.reason], ["white", "timeout"]);
}

describe("a stop that is longer than the clock", { concurrency: true }, () => {
  it("of the one process costs no clock, first move, claim or socket, and clients are told the time", async (t) => {
    const server = await own_server(t, { cluster: false, env });
    const [timed, hasty] = [await start_game(server, { clock }), await start_game(server, { clock })];
    const deserted = await start_game(server, { clock: { initial: 600, increment: 0 } });
    const [watcher, ...seekers] = [await Client.hello(server), await Client.hello(server), await Client.hello(server)];
    await watcher.ok("watch", { game: timed.game });
    for (const table of [deserted, timed, hasty]) await play(table, "32-28 19-23");
    for (const seeker of seekers) await seeker.ok("seek", { variant: "english", clock });
    await seekers[0].next("state");
    await deserted.black.close();
    await deserted.white.next("presence", (event) => event.seq === 3 && !event.black);

    const told = [timed.white, watcher, seekers[0]].map((client) => coming(client, "clock"));
    const absence = coming(deserted.white, "presence");
    let sent_meanwhile!: Promise<Json>;
    await freeze([server.pid], () => {
      sent_meanwhile = hasty.white.ok("move", { game: hasty.game, ply: 2, move: "28x19" });
    });

    await sent_meanwhile;
    await deserted.white.refused("not_allowed", "claim", { game: deserted.game });
    const [player, spectator, paired] = await Promise.all(told.map((event) => event()));
    assert.ok(player.clock_running && player.clock.white > 0 && player.clock.white < 8000, JSON.stringify(player));
    assert.deepEqual(spectator, player);
    assert.ok(paired.abort_in > 0);
    assert.ok((await absence()).claim_in.black > 0);
    await assert_plays_on(timed);
    assert.deepEqual(
      timed.white.events("presence").filter((event) => event.seq >= 3 && !(event.white && event.black)),
      [],
    );
    assert.match(server.stderr, /Nobody could play for 1\d s/);
  });

  for (const stopped of ["the core", "both gateways", "the gateway of the player to move"]) {
    it(`of ${stopped} costs no game`, async (t) => {
      const server = await own_server(t, { cluster: true, env });
      const { core, gateways } = server.cluster!;
      const table = await start_game(server, { clock }, [
        await Client.hello(gateways[0]),
        await Client.hello(gateways[1]),
      ]);
      await play(table, "32-28 19-23");

      const fresh = coming(table.white, "state");
      const parts = stopped === "the core" ? [core] : stopped === "both gateways" ? gateways : [gateways[0]];
      await freeze(parts.map((part) => part.pid));
      const state = await fresh();
      assert.ok(state.status === "playing" && state.clock.white > 0, JSON.stringify(state));
      await assert_plays_on(table);
    });
  }

  it("of a gateway for good holds the clocks only until its players could have come back", async (t) => {
    const server = await own_server(t, { cluster: true, env });
    const [lost, other] = server.cluster!.gateways;
    const terms = { clock: { initial: 5, increment: 0 } };
    const table = await start_game(server, terms, [await Client.hello(lost), await Client.hello(other)]);
    await play(table, "32-28 19-23");
    await lost.kill();
    const began = Date.now();
    const told = coming(table.black, "clock", () => Date.now() - began > stop_ms);
    await sleep(stop_ms);
    assert.deepEqual(table.black.events("end"), []);
    assert.ok((await told()).clock.white > 0);
    assert.equal((await table.black.next("end")).reason, "timeout");
  });
});
