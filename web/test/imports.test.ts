import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, it } from "node:test";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const root = fileURLToPath(new URL("../src", import.meta.url));

/** The page's modules that a source text names. Types and `import()` count, though a bundle does not show them all. */
function imports_of(file: string, source: string): string[] {
  const names = ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName);
  return names
    .filter((name) => name.startsWith(".") && !name.endsWith(".css"))
    .map((name) => {
      const paths = ["", ".ts", ".tsx"].map((ending) => join(dirname(file), name + ending));
      const found = paths.find((path) => /\.tsx?$/.test(path) && existsSync(join(root, path)));
      return found ?? assert.fail(`${file} imports ${name}, which is no module of the page.`);
    });
}

/** At least one circle of each tangle, as "a > b > a". */
function circles_in(graph: Map<string, string[]>): string[] {
  const circles: string[] = [];
  const done = new Set<string>();
  function visit(file: string, trail: string[]): void {
    if (trail.includes(file)) return void circles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (done.has(file)) return;
    for (const next of graph.get(file) ?? []) visit(next, [...trail, file]);
    done.add(file);
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

describe("the page's imports", () => {
  it("form no circle", () => {
    const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => /\.tsx?$/.test(file));
    const graph = new Map(files.map((file) => [file, imports_of(file, readFileSync(join(root, file), "utf8"))]));
    assert.ok(graph.get("shell/app.tsx")?.includes("routes.ts"));
    assert.deepEqual(circles_in(graph), []);
  });

  it("would be caught in a circle that runs through a type, a re-export and a late import", () => {
    const sources = {
      "store.ts": 'import type { Sound } from "./sound";',
      "sound.ts": 'export { settings } from "./settings";',
      "settings.ts": 'const late = () => import("./store");',
    };
    const graph = new Map(Object.entries(sources).map(([file, source]) => [file, imports_of(file, source)]));
    assert.deepEqual(circles_in(graph), ["store.ts > sound.ts > settings.ts > store.ts"]);
  });
});
