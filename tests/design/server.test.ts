// Holds the C++ source to the design in docs/architecture.md. It needs no build.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { feature_circles, stray_keys, top_folders, unsafe_waits, wrong_includes } from "./server_rules";

const url_of = (path: string) => new URL(`../../${path}`, import.meta.url);
const read = (path: string) => readFileSync(url_of(path), "utf8");
const sources = Object.fromEntries(
  top_folders
    .flatMap((top) => readdirSync(url_of(top), { recursive: true, encoding: "utf8" }).map((name) => `${top}/${name}`))
    .filter((path) => /\.[ch]pp$/.test(path))
    .map((path) => [path, read(path)]),
);
const including = (header: string) => `#include "${header}"\n`;

test("a folder includes only those that it stands on", () => {
  assert.deepEqual(wrong_includes(sources), []);
  for (const [path, header] of [
    ["server/live/a.cpp", "server/api/api.hpp"],
    ["server/features/chat/a.cpp", "server/app/backend.hpp"],
    ["server/live/a.cpp", "server/live/../api/api.hpp"],
    ["server/a.cpp", "server/runtime/loop.hpp"],
    ["db/a.cpp", "protocol/refusal.hpp"],
    ["competition/a.cpp", "db/records.hpp"],
    ["rules/a.cpp", "text/unicode.hpp"],
  ]) {
    assert.equal(wrong_includes({ [path]: including(header) }).length, 1, `${path} ${header}`);
  }
});

test("the features form no circle", () => {
  assert.deepEqual(feature_circles(sources), []);
  const planted = { ...sources, "server/features/accounts/a.cpp": including("server/features/lobby/lobby.hpp") };
  assert.ok(feature_circles(planted).includes("accounts → lobby → accounts"));
});

test("no co_await is written in a way that GCC 12.2 gets wrong", () => {
  assert.deepEqual(unsafe_waits(sources), []);
  for (const code of [
    "co_await f([name] { g(); });",
    "co_await f({name});",
    "x = a ? co_await f() : 0;",
    "co_await f(a ? g() : h());",
    "g(co_await f(), co_await f());",
  ]) {
    assert.equal(unsafe_waits({ a: code }).length, 1, code);
  }
});

test("every refusal has its sentence, and every sentence its refusal", () => {
  const catalogue = JSON.parse(read("locales/en/refusals.json")) as Record<string, string>;
  assert.deepEqual(stray_keys(sources, catalogue), []);
  assert.deepEqual(stray_keys({ a: '"a.new"_key' }, { "a.old": "" }), ["a.new is missing", "a.old is unused"]);
});
