// The files of `cmake --install` and of the Debian package, in a temporary folder. tools/clean-root goes further.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname, tmpdir, userInfo } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { sample_game } from "../support/archive";
import { binary, root as source } from "../support/program";

const root = mkdtempSync(join(tmpdir(), "crownhead-"));
const installed = join(root, "usr/bin/crownhead");
const settings = join(root, "etc/crownhead/crownhead.toml");

before(() => {
  for (const component of ["server", "debian"]) {
    execFileSync("cmake", ["--install", dirname(binary), "--prefix", "/usr", "--component", component], {
      env: { ...process.env, DESTDIR: root },
    });
  }
});
after(() => rmSync(root, { recursive: true, force: true }));

const run = (words: string[], input = "") => execFileSync(installed, words, { cwd: root, encoding: "utf8", input });

/** Each command, with the options that its --help lists. */
function commands(words: string[] = []): [string[], string[]][] {
  const help = run([...words, "--help"]);
  const listed = (heading: string, pattern: RegExp) =>
    [...(help.split(`\n${heading}:\n`)[1] ?? "").split("\n\n")[0].matchAll(pattern)].map((match) => match[1]);
  const parts = listed("Subcommands", /^ {2}([a-z-]+)/gm);
  return [[words, listed("Options", /^ {2}(--[a-z-]+)/gm)], ...parts.flatMap((part) => commands([...words, part]))];
}

function complete_in_bash(line: string): string[] {
  const script = `source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _crownhead "$1"; echo "\${COMPREPLY[@]}"`;
  const file = join(root, "usr/share/bash-completion/completions/crownhead");
  const words = execFileSync("bash", ["-c", script, "", file, installed, ...line.split(" ")], { encoding: "utf8" });
  return words.split(/\s/).filter(Boolean);
}

test("the man page and completion have every command and option", () => {
  const page = String(gunzipSync(readFileSync(join(root, "usr/share/man/man1/crownhead.1.gz"))));
  const sections = page.replace(/\\&/g, "").replace(/\\-/g, "-").split("\n.SS ");
  const all = commands().slice(1);
  assert.ok(all.some(([words, options]) => words.join() === "admin,seat" && options.includes("--clock")));
  for (const [words, options] of all) {
    const section = sections.find((text) => new RegExp(`^crownhead ${words.join(" ")}\\s`).test(text));
    assert.ok(section, words.join(" "));
    for (const option of options) assert.ok(section.includes(`\n.B ${option}`), `${words} ${option}`);
    assert.deepEqual(complete_in_bash(`${words.join(" ")} --`).sort(), ["--help", ...options].sort());
  }
});

test("completion knows commands and values, and leaves files to the shell", () => {
  assert.deepEqual(complete_in_bash("res"), ["restore"]);
  assert.deepEqual(complete_in_bash("admin un"), ["unmute", "unban"]);
  assert.deepEqual(complete_in_bash("moves --variant b"), ["brazilian", "breakthrough"]);
  assert.deepEqual(complete_in_bash("moves --variant = r"), ["russian"]);
  assert.deepEqual(complete_in_bash("serve --rate-limits o"), ["on", "off"]);
  assert.deepEqual(complete_in_bash("backup --db "), []);
});

test("every link in the manual leads to a file and a heading, once installed and in the source", () => {
  const anchors = (page: string) =>
    [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, "")
        .replaceAll(" ", "-"),
    );
  const manual = join(root, "usr/share/doc/crownhead");
  const [installed_links, source_links] = [manual, join(source, "docs")].map((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".md"))
      .flatMap((name) =>
        [...readFileSync(join(folder, name), "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
          ([, path, anchor]) => {
            const target = join(folder, path || name);
            assert.ok(existsSync(target), `${name} links to ${target}`);
            assert.ok(!anchor || anchors(target).includes(anchor), `${name} links to ${target}#${anchor}`);
            return path;
          },
        ),
      ),
  );
  // Only links to code are left out.
  assert.equal(installed_links.length, source_links.filter((path) => !/^\.\.\/(?!config|docker)/.test(path)).length);
  assert.ok(installed_links.includes("examples/docker/compose.yaml"));
  assert.match(readFileSync(join(manual, "scaling.md"), "utf8"), /--config examples\/nats\.conf/);
});

test("the package's settings are closed to other users", () => {
  assert.equal(statSync(settings).mode & 0o777, 0o640);
});

test("a user who may not read them can still work on a database of their own", () => {
  chmodSync(root, 0o755);
  chmodSync(settings, 0);
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  const config = (...flags: string[]) =>
    spawnSync(installed, ["config", ...flags], { cwd: "/", encoding: "utf8", ...nobody });
  const [plain, own] = [config(), config("--db", "own.db")];
  chmodSync(settings, 0o640);
  assert.deepEqual([plain.status, own.status], [1, 0]);
  assert.match(plain.stderr, /Permission denied\. Try again with sudo/);
  assert.match(own.stderr, /crownhead\.toml are not used/);
  assert.match(own.stdout, /^db = "own\.db"/m);
});

test("the package's maintainer is whoever builds it", () => {
  const maintainer = (variables: Record<string, string>) => {
    // With GIT_CONFIG, Git reads that file alone.
    const env = { PATH: process.env.PATH, GIT_CONFIG: "/dev/null", ...variables };
    return String(spawnSync("cmake", ["-P", join(source, "cmake/maintainer.cmake")], { env }).stderr).trim();
  };
  const GIT_CONFIG = join(root, "gitconfig");
  writeFileSync(GIT_CONFIG, "[user]\nname = From Git\nemail = git@club.example\n");
  assert.equal(maintainer({ GIT_CONFIG }), "From Git <git@club.example>");
  assert.equal(
    maintainer({ GIT_CONFIG, DEBFULLNAME: "The Club", DEBEMAIL: "a@club.example" }),
    "The Club <a@club.example>",
  );
  assert.equal(maintainer({ GIT_CONFIG, DEBEMAIL: "The Club <a@club.example>" }), "The Club <a@club.example>");
  const { username } = userInfo();
  assert.equal(maintainer({}), `${username} <${username}@${hostname()}>`);
});

test("the package's settings name the service's folder, and commands find them from any folder", () => {
  mkdirSync(join(root, "config"));
  writeFileSync(join(root, "config/crownhead.toml"), 'db = "of-a-checkout.db"\n');
  assert.match(run(["config"]), /^db = "\/var\/lib\/crownhead\/crownhead.db"/m);

  mkdirSync(join(root, "data"));
  writeFileSync(settings, readFileSync(settings, "utf8").replaceAll("/var/lib/crownhead", join(root, "data")));
  run(["import", "-"], sample_game);
  assert.match(run(["db", "check"]), /Replayed 1 game/);
  assert.ok(existsSync(join(root, "data/crownhead.db")));

  assert.match(run(["config", "--config", "config/crownhead.toml"]), /of-a-checkout/);
  const env = { ...process.env, CROWNHEAD_CONFIG: "config/crownhead.toml" };
  assert.match(String(spawnSync(installed, ["config"], { cwd: root, env }).stdout), /of-a-checkout/);
});
