// CROWNHEAD_CRASHES sets how many times the server is killed, and CROWNHEAD_SEED picks the moments.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Circuit } from "../support/circuit";
import { seeded } from "../support/crowd";
import { assert_sound, crowd_at, own_server } from "../support/faults";
import { Tournament } from "../support/tournaments";

const crashes = Number(process.env.CROWNHEAD_CRASHES ?? 5);
const seed = Number(process.env.CROWNHEAD_SEED ?? 1);

test(`all that anybody saw survives ${crashes} kills under load, with seed ${seed}`, async (t) => {
  const server = await own_server(t);
  const crowd = await crowd_at(t, server, { seed, tables: 24 });
  const { seen } = crowd.ledger;
  const random = seeded(seed);
  const circuit = await Circuit.start(server, seeded(seed));
  t.after(() => circuit.stop());
  await circuit.plays(1);
  await crowd.until(() => Object.values(seen).every((count) => count > 0), "every kind of event");

  for (let crash = 0; crash < crashes; crash++) {
    // One in five comes while the crowd is still finding its way back from the last.
    if (random() > 0.2) await crowd.plays(Math.ceil(500 * random()));
    await sleep(30 * random());
    await server.kill();
    await server.restart();
  }
  await crowd.plays(100);
  await crowd.verify();
  const tournaments = await circuit.verify();
  assert_sound(server);
  t.diagnostic(`${crowd.ledger.ids().length} games, ${tournaments} tournaments, ${JSON.stringify(seen)}`);
});

test("a round whose time comes while the server is down starts when it is back", async (t) => {
  const server = await own_server(t);
  const event = await Tournament.create(server, { automatic: true, interval: 2 });
  await event.enter("Ann", "Bob", "Cas", "Dee");
  await event.set_results(await event.pair());
  await server.kill();
  await sleep(2000);
  await server.restart();
  assert.equal((await event.until(({ rounds }) => rounds[1]?.started)).round, 2);
});
