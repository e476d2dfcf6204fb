import assert from "node:assert/strict";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { illegal_game, many_games, run_command, sample_game, start_command } from "../support/archive";

const folder = mkdtempSync(join(tmpdir(), "crownhead-"));
after(() => rmSync(folder, { recursive: true, force: true }));

function file(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const exported = async (db: string) => (await run_command(["export", "--db", db])).stdout;

test("pdn check reports every game, and a bad one does not cost the others", async () => {
  const path = file("mixed.pdn", sample_game + illegal_game + sample_game);
  const { status, stdout } = await run_command(["pdn", "check", path, "--json"]);
  const { games } = JSON.parse(stdout);
  assert.equal(status, 1);
  assert.deepEqual(games[2], {
    game: 3,
    line: 14,
    variant: "international",
    white: "alice",
    black: "bob",
    plies: 4,
    final_fen:
      "W:W31,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,12,13,15,16,17,18,20,23",
    result: "white",
    error: null,
    warnings: [],
  });
  const message = 'Game 2, move 2 (White), "37-32": A capture is compulsory: 28x19.';
  assert.deepEqual(games[1].error, {
    ply: 3,
    move: "37-32",
    message,
    key: "rules.capture_compulsory",
    args: {
      list: "one",
      moves: "28x19",
      place: "rules.pdn.at_written_move",
      game: 2,
      move_number: 2,
      mover: "white",
      at: "37-32",
    },
  });

  assert.deepEqual(await run_command(["pdn", "check", path]), {
    status: 1,
    stdout: "3 games: 2 legal, 1 with an error.\n",
    stderr: `${path}:11: error: ${message}\n`,
  });
});

test("pdn check takes a variant, an encoding and standard input", async () => {
  const bytes = Buffer.from('[White "\xc1\xe5\xeb"] 1. c3-d4', "latin1");
  const flags = ["--variant", "brazilian", "--encoding", "latin-1", "--json"];
  const { status, stdout } = await run_command(["pdn", "check", "-", ...flags], bytes);
  const [game] = JSON.parse(stdout).games;
  assert.deepEqual([status, game.variant, game.white], [0, "brazilian", "Áåë"]);
  assert.equal((await run_command(["pdn", "check", "-", "--encoding", "morse"])).status, 2);
  assert.equal((await run_command(["pdn", "check"])).status, 2);
});

test("a file that is no PDN is refused with its cause", async () => {
  for (const [content, cause] of [
    ["", /empty/],
    ["PK\x03\x04\x14\0\0\0", /binary/],
    ['[Event "x"]\n1. e4 e5 *', /chess/],
    ["See you on Friday.", /No game/],
  ] as const) {
    const { status, stdout, stderr } = await run_command(["pdn", "check", "-", "--json"], content);
    assert.equal(status, 1);
    assert.match(stderr, cause);
    assert.match(JSON.parse(stdout).error, cause);
  }
  assert.match((await run_command(["pdn", "check", folder])).stderr, /Is a directory/);
});

test("import stores the legal games once, and export gives them back", async () => {
  const db = join(folder, "twice.db");
  const path = file("twice.pdn", many_games(2) + illegal_game + many_games(1, 3));
  const first = await run_command(["import", "--db", db, path]);
  assert.equal(first.status, 1);
  assert.equal(first.stdout, "Imported 3 games; 0 already in the archive, 1 with an error.\n");
  const second = await run_command(["import", "--db", db, path, "--json"]);
  assert.deepEqual(
    JSON.parse(second.stdout).games.map((game: { duplicate?: boolean }) => game.duplicate),
    [true, true, undefined, true],
  );
  assert.equal(await exported(db), many_games(3));
});

test("a mistyped file name makes no database", async () => {
  const db = join(folder, "never.db");
  const { status, stderr } = await run_command(["import", "--db", db, file("a.pdn", sample_game), "missing.pdn"]);
  assert.equal(status, 1);
  assert.match(stderr, /Cannot read missing\.pdn: No such file/);
  assert.equal((await run_command(["export", "--db", db])).status, 1);
  assert.ok(!existsSync(db));
});

test("an import that is killed leaves whole games, and a second one adds the rest", async () => {
  const db = join(folder, "killed.db");
  const games = many_games(6000);
  const { child, ended } = start_command(["import", "--db", db, "-"]);
  // Its input stays open and ends inside a game, so it cannot finish.
  child.stdin.write(games.slice(0, -20));
  while (child.exitCode === null && (await exported(db)) === "");
  child.kill("SIGKILL");
  await ended;

  const kept = await exported(db);
  assert.ok(kept.endsWith("*\n\n") && kept.length < games.length && games.startsWith(kept));
  assert.equal((await run_command(["import", "--db", db, "-"], games)).status, 0);
  assert.ok((await exported(db)) === games);
});
