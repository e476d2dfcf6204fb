// Usage: node tools/tidy.mjs BUILD_DIR FILE...
// Runs clang-tidy on the sources among these files. tools/lint-cpp calls it from the project's root.
//
// A source that passed is skipped until it, a header that it includes, its flags or .clang-tidy change.
//
// Nearly all of clang-tidy's time goes into the libraries' headers. So when many sources are due, those of one target
// are checked as one text. They are pasted together, not included, as some checks look only at the main file. A batch
// that fails is split until the fault is in one source, so a finding is always that of a source on its own.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { availableParallelism, homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

const most_checked_singly = 16;
const batch_size = 24;
const cache_life_ms = 30 * 24 * 3600 * 1000;

const [build, ...files] = process.argv.slice(2);
const root = process.cwd();
const tidy = process.env.CLANG_TIDY;
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "crownhead/tidy");
const read = (file) => fs.readFileSync(file, "utf8");
const run = (program, words) => promisify(execFile)(program, words, { maxBuffer: Infinity });
const entries = new Map(JSON.parse(read(join(build, "compile_commands.json"))).map((entry) => [entry.file, entry]));
const version = /.*version.*/i.exec((await run(tidy, ["--version"])).stdout)[0];

/** Works through `queue` on all cores. `work` may add to it. */
async function drain(queue, work) {
  const worker = async () => {
    while (queue.length > 0) await work(queue.shift());
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
}

/** Where a pass is recorded. The name leaves out the project's folder, so that another clone finds it too. */
async function verdict_file({ file, command }) {
  const flags = command.match(/(?<= )(-I|-isystem |-std=)\S+/g).flatMap((flag) => flag.split(" "));
  const rule = await run(process.env.CXX ?? "c++", ["-M", ...flags, file]).catch(() => null);
  if (!rule) return null;
  const hash = createHash("sha256").update(`${version} ${command.replaceAll(root, "")}`);
  for (const input of [".clang-tidy", ...rule.stdout.match(/(\\ |[^\s\\])+/g).slice(1)]) {
    const path = input.replaceAll("\\ ", " ");
    hash.update(path.replace(root, "")).update(fs.readFileSync(path));
  }
  return join(cache, hash.digest("hex"));
}

/** In a batch, a later source's use of the same name would hide that a declaration is unused. */
function may_have_unused_using(file) {
  const code = read(file).replace(/\/\/.*/g, "");
  const names = [...code.matchAll(/\busing [\w:]+::(\w+);|\bnamespace (\w+) =/g)].map((found) => found[1] ?? found[2]);
  return names.some((name) => code.match(new RegExp(`\\b${name}\\b`, "g")).length < 2);
}

/** Sources can share a batch if they have the same target and flags. */
function batch_key({ file, entry }) {
  return entry && !may_have_unused_using(file) ? entry.command.replace(/( -o \S+\.dir)\/.*/, "$1") : file;
}

function in_batches(sources) {
  const groups = new Map();
  for (const source of sources) {
    const key = batch_key(source);
    groups.set(key, [...(groups.get(key) ?? []), source]);
  }
  const batches = [...groups.values()].flatMap((all) => split(all, Math.ceil(all.length / batch_size)));
  return batches.sort((a, b) => b.length - a.length);
}

function split(list, parts) {
  const edge = (part) => Math.round((list.length * part) / parts);
  return Array.from({ length: parts }, (_, part) => list.slice(edge(part), edge(part + 1)));
}

/** Gives clang-tidy's findings, or null if there are none. */
function findings(database, file) {
  const flags = ["--extra-arg=-Wno-unknown-warning-option", "--extra-arg=-fno-caret-diagnostics"];
  return run(tidy, ["-p", database, "--config-file=.clang-tidy", "--quiet", ...flags, file]).then(
    () => null,
    (error) => `${error.stdout}${error.stderr}` || error.message,
  );
}

/** The #undef makes the check for repeated includes start afresh. */
function text_in_batch({ file }) {
  return `${read(file)}\n#define CROWNHEAD_NEXT_SOURCE\n#undef CROWNHEAD_NEXT_SOURCE\n`;
}

/** Parts the sources that have findings from the others. If that tells nothing, it halves the batch. */
function parts_of_failed(batch, found) {
  const lines = [...found.matchAll(/batch\.cpp:(\d+):\d+: error/g)].map(([, line]) => Number(line));
  const [blamed, others] = [[], []];
  let last = 0;
  for (const source of batch) {
    const first = last + 1;
    last += text_in_batch(source).split("\n").length - 1;
    (lines.some((line) => line >= first && line <= last) ? blamed : others).push(source);
  }
  return blamed.length > 0 && others.length > 0 ? [blamed, others] : split(batch, 2);
}

async function findings_in_batch(batch) {
  const folder = fs.mkdtempSync(join(tmpdir(), "crownhead-tidy-"));
  const [{ entry }] = batch;
  const file = join(folder, "batch.cpp");
  fs.writeFileSync(file, batch.map(text_in_batch).join(""));
  const command = entry.command.replace(entry.file, file);
  fs.writeFileSync(join(folder, "compile_commands.json"), JSON.stringify([{ ...entry, file, command }]));
  return findings(folder, file).finally(() => fs.rmSync(folder, { recursive: true }));
}

fs.mkdirSync(cache, { recursive: true });
for (const name of fs.readdirSync(cache)) {
  if (Date.now() - fs.statSync(join(cache, name)).mtimeMs > cache_life_ms) fs.rmSync(join(cache, name));
}
const record_pass = ({ verdict }) => verdict && fs.writeFileSync(verdict, "");

const sources = files
  .filter((file) => file.endsWith(".cpp"))
  .map((file) => ({ file, entry: entries.get(resolve(file)) }));
await drain([...sources], async (source) => {
  source.verdict = source.entry && (await verdict_file(source.entry));
  source.is_due = !source.verdict || !fs.existsSync(source.verdict);
  if (!source.is_due) record_pass(source);
});

const due = sources.filter((source) => source.is_due);
const queue = due.length > most_checked_singly ? in_batches(due) : due.map((source) => [source]);
await drain(queue, async (batch) => {
  console.log(`clang-tidy ${batch.map((source) => source.file).join(" ")}`);
  const found = await (batch.length > 1 ? findings_in_batch(batch) : findings(build, batch[0].file));
  if (!found) {
    batch.forEach(record_pass);
  } else if (batch.length > 1) {
    console.log(`That batch is split, for: ${/error: (.*)/.exec(found)?.[1]}`);
    queue.unshift(...parts_of_failed(batch, found));
  } else {
    console.error(found);
    process.exitCode = 1;
  }
});
