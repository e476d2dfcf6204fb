// What people wrote against release 0.1 keeps working. The files in tests/data/release never change.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { sign_up } from "../support/accounts";
import { run_command } from "../support/archive";
import { Client, http, play, start_game } from "../support/client";
import { own_server } from "../support/faults";
import { root } from "../support/program";

const bot = join(root, "tests/data/release/bot.mjs");
const settings = join(root, "tests/data/release/crownhead.toml");

const run_bot = (words: string[], env = {}) =>
  promisify(execFile)(process.execPath, [bot, ...words], {
    env: { ...process.env, PAUSE_MS: "0", ...env },
    timeout: 120_000,
  });

/** The settings of a file, such as `limits.seeks`, with their values as written. */
function values_in(toml: string): Map<string, string> {
  const values = new Map<string, string>();
  let section = "";
  for (const [, heading, key, value] of toml.matchAll(/^(?:\[(\w+)\]|(\w+) = (.*?)(?: +#.*)?)$/gm)) {
    if (heading) section = `${heading}.`;
    else values.set(section + key, value.replace(/(?<=\d)_(?=\d)/g, ""));
  }
  return values;
}

test("the release's example bot plays a whole game against the CPU, as a bot account", async (t) => {
  const server = await own_server(t);
  const { token } = (await sign_up(server, "Sample", { bot: true })).body;
  const { stdout } = await run_bot([server.ws_url], { CROWNHEAD_TOKEN: token });
  const [game] = (await http(server, "/api/v1/games?player=Sample")).body.games;
  const colour = game.players.white.name === "Sample" ? "white" : "black";
  assert.equal(stdout, `I was ${colour}. Result: ${game.result}, by ${game.reason}.\n`);
});

test("the release's example bot joins by an invite link, and plays on through chat, an offer and a spectator", async (t) => {
  const server = await own_server(t);
  const host = await Client.hello(server);
  const terms = { variant: "international", color: "black", invite_only: true, clock: { initial: 600, increment: 5 } };
  const { game, invite } = await host.ok("create", terms);
  const played = run_bot([server.ws_url, `${server.url}/game/${game}#invite=${invite}`]);
  await host.next("move");
  await (await Client.hello(server)).ok("watch", { game });
  await host.ok("chat", { game, text: "Good luck" });
  await host.ok("draw", { game, action: "offer" });
  await host.ok("move", { game, ply: 1, move: "20-25" });
  await host.next("move", ({ ply }) => ply === 3);
  await host.ok("resign", { game });
  assert.equal((await played).stdout, "I was white. Result: white, by resign.\n");
});

test("every setting in the release's file is still read, with the value that it gives", async () => {
  const { status, stdout, stderr } = await run_command(["config", "--config", settings]);
  assert.deepEqual([status, stderr], [0, ""]);
  const [written, in_force] = [values_in(readFileSync(settings, "utf8")), values_in(stdout)];
  assert.equal(written.size, 79);
  for (const [key, value] of written) assert.equal(in_force.get(key), value, key);
});

test("a server with the release's settings file serves a game", async (t) => {
  const server = await own_server(t, { flags: ["--config", settings], rate_limits: true });
  const table = await start_game(server, { clock: { initial: 300, increment: 3 } });
  await play(table, "32-28 19-23");
  assert.match((await http(server, `/api/v1/games/${table.game}.pdn`)).body, /1\. 32-28/);
  assert.match(server.stderr, /the settings in .*release\/crownhead\.toml/);
});
