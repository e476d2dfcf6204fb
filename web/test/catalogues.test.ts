import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, it, type TestContext } from "node:test";
import lessons_text from "#text/lessons";
import rules_text from "#text/rules";
import { all_lessons } from "../src/learn/variant_lessons.ts";
import { look_up } from "../src/text/look_up.ts";
import { with_elements } from "../src/text/with_elements.ts";
import { find_catalogues, load_catalogue, read_catalogue, root } from "../text/catalogues.mjs";
import { keys_named, page_program, type_errors } from "./support/typescript.ts";

/** The server chooses among the keys of these. */
const of_the_server = ["refusals", "rules"];

const sample = join(root, "web/src/sample.ts");
const mistaken = join(root, "web/src/mistaken.ts");
const program = page_program({
  [sample]: `
    import chat from "#text/chat";
    import { look_up } from "./text/look_up";
    declare const channel: "players", name: string;
    export const all = [chat.send, chat[\`title_\${channel}\`], look_up(chat, \`empty_\${name}\`), chat.fresh({ lines: 2 })];
    // chat.mute`,
  [mistaken]: `
    import chat from "#text/chat";
    chat.sned;
    chat.fresh({});
    chat.fresh({ lines: 1, line: 1 });
    chat.unread({ lines: "two" });`,
});

describe("the catalogues", () => {
  it("hold no key that the page does not use", () => {
    const files = program.getRootFileNames().filter((file) => file !== sample && file !== mistaken);
    const used = new Set(files.flatMap((file) => keys_named(program, file)));
    for (const [, name] of readFileSync(join(root, "web/index.html"), "utf8").matchAll(/\{(\w+\.\w+)\}/g))
      used.add(name!);
    const keys = [...find_catalogues().keys()]
      .filter((name) => !of_the_server.includes(name))
      .flatMap((name) => Object.keys(load_catalogue(name)).map((key) => `${name}.${key}`));
    assert.ok(keys.includes("chat.send"));
    assert.deepEqual(
      keys.filter((key) => !used.has(key)),
      [],
    );
  });

  it("count a key as used only if the code can reach it", () => {
    assert.deepEqual(keys_named(program, sample), [
      "chat.send",
      "chat.title_players",
      "chat.empty_players",
      "chat.empty_spectators",
      "chat.fresh",
    ]);
  });

  it("word no lesson or exercise that does not exist", () => {
    const ids = all_lessons.flatMap(({ id, exercises }) => [id, ...exercises.map(({ id }) => id)]);
    assert.deepEqual(new Set(Object.keys(lessons_text).map((key) => key.replace(/_[a-z]+$/, ""))), new Set(ids));
  });

  it("make a wrong key, and a missing, unknown or ill-typed argument, an error of types", () => {
    assert.deepEqual(type_errors(program, sample), []);
    const errors = type_errors(program, mistaken);
    const expected = [/'sned' does not exist/, /lines.* is missing/, /'line' does not exist/, /to type 'number'/];
    assert.equal(errors.length, expected.length);
    expected.forEach((pattern, i) => assert.match(errors[i]!, pattern));
  });
});

function read(t: TestContext, json: string): any {
  const folder = mkdtempSync(join(tmpdir(), "crownhead-catalogue-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "trial.json"), json);
  return Object.fromEntries(read_catalogue(join(folder, "trial.json")).map(({ key, value }) => [key, value]));
}

describe("a message", () => {
  it("is refused with its file and key if it is not well formed", (t) => {
    assert.throws(() => read(t, '{ "open": "Hello {name" }'), /trial\.json, "open": /);
    assert.throws(() => read(t, '{ "few": "{n, plural, one {a man}}" }'), /trial\.json, "few": No 'other' form/);
    assert.throws(() => read(t, '{ "nested": { "key": "Hello" } }'), /"nested": A message must be a string/);
    assert.throws(() => read(t, '{ "comma": "Hello", }'), /trial\.json: /);
  });

  it("can be looked up by a name that is known only at run time", (t) => {
    const text = read(
      t,
      '{ "seat.taken": "Taken.", "seat.limit": "At most {most, plural, one {# seat} other {# seats}}." }',
    );
    assert.equal(look_up(text, "seat.taken"), "Taken.");
    assert.equal(look_up(text, "seat.limit", { most: 1 }), "At most 1 seat.");
    assert.equal(look_up(text, "seat.limit", { most: 3 }), "At most 3 seats.");
    assert.equal(look_up(text, "seat.unknown"), undefined);
    assert.equal(look_up(text, "constructor"), undefined);
  });

  it("of the rules library can be worded by the page", () => {
    assert.equal(look_up(rules_text, "rules.no_piece", { from: "28" }), "There is no piece on 28.");
  });

  it("says where its elements stand", (t) => {
    const text = read(t, '{ "turned": "In {time}, {player} loses." }');
    const [player, time] = [{ type: "a" }, { type: "strong" }];
    assert.deepEqual(with_elements(text.turned, { player, time }), ["In ", time, ", ", player, " loses."]);
  });
});
