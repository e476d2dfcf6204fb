// `crownhead engine`, `match`, `bench`, `train` and `tables`, run as their users run them.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { after, test } from "node:test";
import { binary } from "../support/server";

const dir = mkdtempSync(join(tmpdir(), "crownhead-"));
after(() => rmSync(dir, { recursive: true, force: true }));

const options = { cwd: dir, timeout: 120_000 };
const run = (...words: string[]) => spawnSync(binary, words, { ...options, encoding: "utf8" });
const start = `W${"b".repeat(20)}${"e".repeat(10)}${"w".repeat(20)}`;

function succeed(...words: string[]): { stdout: string; stderr: string } {
  const result = run(...words);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

function assert_refused(words: string[], status: number, cause: RegExp): void {
  const result = run(...words);
  assert.deepEqual([result.status, result.stdout], [status, ""], words.join(" "));
  assert.match(result.stderr, cause);
}

/** Gives a function that reads on to the first line that matches, and returns the lines up to it. */
function line_reader(input: Readable): (last: RegExp) => Promise<string> {
  const lines = createInterface({ input })[Symbol.asyncIterator]();
  return async (last) => {
    let text = "";
    for (;;) {
      const line = await lines.next();
      if (line.done) assert.fail(`No line matches ${last}:\n${text}`);
      text += `${line.value}\n`;
      if (last.test(line.value)) return text;
    }
  };
}

test("engine speaks Hub over pipes, and goes on after a bad position", async () => {
  const engine = spawn(binary, ["engine"], options);
  const read_to = line_reader(engine.stdout);
  const ask = (lines: string, last: RegExp) => {
    engine.stdin.write(`${lines}\r\n`);
    return read_to(last);
  };
  assert.match(await ask("hub", /^wait$/), /^id name=Crownhead version=\d.*\nparam name=variant value=normal /);
  assert.equal(await ask("set-param name=book value=false\ninit", /^ready$/), "ready\n");
  assert.match(await ask("pos pos=Wbw\ngo think", /^done/), /^error message=".*50 squares.*\ndone\n$/s);
  assert.match(
    await ask(`pos pos=${start} moves="32-28 18-23 37-32"\nlevel depth=6\ngo think`, /^done/),
    /info depth=6 score=\d.*\ndone move=23-29 ponder=34x23x29\n$/,
  );
  engine.stdin.write("quit\n");
  assert.deepEqual(await once(engine, "close"), [0, null]);
});

test("hub is the same command, and leaves an endless search when its input ends", () => {
  const input = `pos pos=${start}\nlevel infinite\ngo analyze\n`;
  const result = spawnSync(binary, ["hub"], { ...options, encoding: "utf8", input });
  assert.equal(result.status, 0);
  assert.match(result.stdout, /done move=3\d-\d\d/);
});

test("match gives A's result as JSON, the same for one seed, and games that pdn check reads", () => {
  const words = ["match", "--variant", "english", "--a", "level:5", "--b", "random", "--games", "6", "--json"];
  const first = succeed(...words, "--pdn", "first.pdn");
  const { a_wins, draws, b_wins, elo, elo_low, elo_high } = JSON.parse(first.stdout);
  assert.deepEqual([a_wins, draws, b_wins], [6, 0, 0]);
  assert.ok(0 < elo_low && elo_low < elo && elo < elo_high);
  assert.match(first.stderr, /6 of 6 games: \+6 =0 -0/);

  const { games } = JSON.parse(succeed("pdn", "check", "first.pdn", "--json").stdout);
  assert.deepEqual(
    games.map((game: Record<string, unknown>) => [game.variant, game.error, game.result]),
    ["white", "black", "white", "black", "white", "black"].map((winner) => ["english", null, winner]),
  );
  succeed(...words, "--pdn", "second.pdn");
  assert.equal(readFileSync(join(dir, "second.pdn"), "utf8"), readFileSync(join(dir, "first.pdn"), "utf8"));
});

test("match plays whole games against crownhead engine over Hub", () => {
  const peer = `hub:'${binary}' engine`;
  const flags = ["--variant", "russian", "--games", "2", "--move-ms", "1", "--grace-ms", "60000"];
  const { stdout, stderr } = succeed("match", "--a", peer, "--b", "random", ...flags);
  assert.match(stdout, /^\+2 =0 -0 /);
  assert.doesNotMatch(stderr, /is lost|error/);
});

test("a Hub engine that plays an illegal move loses, with a message and a note in the PDN", () => {
  writeFileSync(
    join(dir, "cheat.sh"),
    `while read -r word _; do case $word in
       hub) echo id name=Cheat; echo wait;; init) echo ready;; ping) echo pong;; go) echo done move=1-50;;
     esac; done`,
  );
  const flags = ["--games", "2", "--pdn", "cheat.pdn"];
  const { stdout, stderr } = succeed("match", "--a", "random", "--b", "hub:sh cheat.sh", ...flags);
  assert.match(stdout, /^\+2 =0 -0 /);
  assert.match(stderr, /Game 2 is lost: B \(Cheat\) played the illegal move "1-50"\./);
  assert.match(readFileSync(join(dir, "cheat.pdn"), "utf8"), /\{B \(Cheat\) played the illegal move/);
});

test("match waits on loopback for a DXP engine, and takes its resignation", async () => {
  const match = spawn(binary, ["match", "--a", "random", "--b", "dxp-listen:0", "--games", "1"], options);
  const closed = once(match, "close");
  const [told, printed] = [line_reader(match.stderr), line_reader(match.stdout)];
  const port = Number(/127\.0\.0\.1:(\d+)/.exec(await told(/^Waiting/))?.[1]);
  const socket = connect(port, "127.0.0.1");
  const [request] = await once(socket, "data");
  assert.match(String(request), /^R01Crownhead {23}[WZ]001000B[WZ][ewz]{50}\0$/);
  socket.resume().write(`A${"Quitter".padEnd(32)}0\0E10\0`);
  assert.match(await told(/is lost/), /B \(Quitter\) resigned\./);
  assert.match(await printed(/Elo/), /^\+1 =0 -0 /);
  assert.deepEqual(await closed, [0, null]);
  socket.destroy();
});

test("match refuses a wrong call with 2, and an engine or a file that fails it with 1", () => {
  const against = (...words: string[]) => ["match", "--a", "random", "--b", ...words];
  assert_refused(against("level:11"), 2, /--b: "level:11" is no player/);
  assert_refused(against("dxp-listen:0", "--variant", "english"), 2, /DXP knows only international/);
  assert_refused(against("random", "--games", "0"), 2, /--games/);
  assert_refused(against("hub:exit 3"), 1, /B \(exit 3\) has exited\./);
  assert_refused(against("random", "--pdn", "no/such/folder.pdn"), 1, /Cannot write no\/such\/folder\.pdn/);
});

test("bench prints the sum of its variants' nodes alone, and the same every time", () => {
  const { stdout, stderr } = succeed("bench", "--depth", "3");
  const counts = [...stderr.matchAll(/(\d+) nodes/g)].map((found) => Number(found[1]));
  assert.equal(counts.length, 22);
  assert.equal(stdout, `${counts.reduce((sum, count) => sum + count)}\n`);
  assert.equal(succeed("bench", "--depth", "3", "--variant", "english").stdout, `${counts[1]}\n`);
});

test("train shows progress, goes on from its folder to the same weights, and names a damaged round", () => {
  const train = (folder: string, games: number) =>
    `train --variant english --nodes 1 --dir ${folder} --games ${games}`.split(" ");
  const weights_of = ({ stdout }: { stdout: string }) => readFileSync(join(dir, stdout.trim()));

  const whole = succeed(...train("whole", 110), "--threads", "2");
  assert.match(whole.stderr, /^round 1: 100 of 110 games.*\nround 2: 110 of 110 games/);
  assert.notDeepEqual(weights_of(succeed(...train("parts", 100))), weights_of(whole));
  const resumed = succeed(...train("parts", 110));
  assert.match(resumed.stderr, /^round 2: 110 of 110 games/);
  assert.ok(weights_of(resumed).equals(weights_of(whole)));

  writeFileSync(join(dir, "parts/english-1.games"), "not games");
  assert_refused(train("parts", 110), 1, /english-1\.games is damaged/);
});

test("tables are built once, say what they need first, and answer for the side to move", () => {
  const build = "tables build --variant english --pieces 2 --dir endings".split(" ");
  const probe = (fen: string) => [..."tables probe --variant english --dir endings --json --fen".split(" "), fen];
  assert.match(succeed(...build).stderr, /^Tables to make: 4\. .* of disk, and .* of memory.*\n100% .* is made\n$/s);
  assert.doesNotMatch(succeed(...build).stderr, /made|to make/);
  assert.deepEqual(JSON.parse(succeed(...probe("B:WK14:BK10")).stdout), { result: "win", plies: 1 });
  assert.deepEqual(JSON.parse(succeed(...probe("B:WK14:B")).stdout), { result: "loss", plies: 0 });
  assert.deepEqual(JSON.parse(succeed(...probe("B:WK32:BK1")).stdout), { result: "draw", plies: null });
  assert_refused(probe("B:WK31,K32:BK1"), 1, /no table for this position.*--pieces 3/);
  assert_refused("tables build --variant canadian --pieces 8 --dir endings".split(" "), 1, /has only \d+ MB of memory/);
  writeFileSync(join(dir, "endings", "english-K-K.table"), "torn");
  assert_refused(probe("B:WK32:BK1"), 1, /english-K-K\.table is damaged/);
});

test("a sequential test ends a match early, and says how", () => {
  const match = "match --variant english --a level:4 --b random --games 1000 --json".split(" ");
  const result = JSON.parse(succeed(...match, "--sprt").stdout) as { sprt: string; a_wins: number };
  assert.equal(result.sprt, "passed");
  assert.ok(result.a_wins < 200);
  assert_refused([...match, "--sprt-elo", "5", "-5"], 2, /first lead must be the lower/);
});
