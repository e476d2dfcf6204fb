// Checking a password takes time and memory.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { sign_in, sign_up } from "../support/accounts.ts";
import { own_server } from "../support/faults.ts";

describe("passwords", () => {
  it("serves a class of 200 that signs in at once, with default settings", async (t) => {
    const server = await own_server(t, { rate_limits: true });
    await sign_up(server, "class 4");
    const answers = await Promise.all(Array.from({ length: 200 }, () => sign_in(server, "class 4")));
    assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200]));
  });

  it("limits wrong ones from an address, also when they come at once, and does not count right ones", async (t) => {
    const env = { CROWNHEAD_LIMITS_WRONG_PASSWORDS_A_MINUTE_PER_ADDRESS: "1" };
    const server = await own_server(t, { rate_limits: true, env });
    await sign_up(server, "alice");
    for (let i = 0; i < 2; i++) assert.equal((await sign_in(server, "alice")).status, 200);
    const guesses = await Promise.all(["a1", "b2", "c3"].map((name) => sign_in(server, name)));
    assert.deepEqual(guesses.map(({ status }) => status).sort(), [401, 429, 429]);
    assert.match((await sign_in(server, "alice")).body.message, /wrong passwords from your address: the limit is 1/);
  });
});
