// The rules of the C++ source that its compiler cannot check. Each gives the faults that it finds.

/** The text of each file, by its path from the project's root. */
export type Sources = Record<string, string>;

/** What each top folder may include, beside itself. */
const needs: Record<string, string[]> = {
  rules: [],
  text: [],
  engine: ["rules"],
  competition: ["rules"],
  protocol: ["rules", "text"],
  db: ["rules", "text", "competition"],
  server: ["rules", "text", "engine", "protocol", "db", "competition"],
};
export const top_folders = Object.keys(needs);

/** Each may include only those before it. */
const floors = ["runtime", "live", "api", "features", "net", "cluster", "app"];

function includes(sources: Sources): [from: string[], to: string[]][] {
  return Object.entries(sources).flatMap(([path, text]) =>
    [...text.matchAll(/^#include "(.+\.hpp)"/gm)].map(([, header]): [string[], string[]] => [
      path.split("/"),
      header.split("/"),
    ]),
  );
}

export function wrong_includes(sources: Sources): string[] {
  const is_allowed = ([top, floor]: string[], [other_top, other_floor]: string[]) =>
    top !== other_top
      ? needs[top].includes(other_top)
      : top !== "server" || (floors.includes(other_floor) && floors.indexOf(other_floor) <= floors.indexOf(floor));
  return includes(sources)
    .filter(([from, to]) => to.includes("..") || !is_allowed(from, to))
    .map(([from, to]) => `${from.join("/")} may not include ${to.join("/")}`);
}

export function feature_circles(sources: Sources): string[] {
  const edges = includes(sources).filter(
    ([from, to]) => from[1] === "features" && to[1] === "features" && from[2] !== to[2],
  );
  const circles = (way: string[]): string[] =>
    [...new Set(edges.filter(([from]) => from[2] === way.at(-1)).map(([, to]) => to[2]))].flatMap((next) =>
      next === way[0] ? [[...way, next].join(" → ")] : way.includes(next) ? [] : circles([...way, next]),
    );
  return [...new Set(edges.map(([from]) => from[2]))].flatMap((feature) => circles([feature]));
}

const without_text = (code: string) =>
  code.replace(/\/\/.*|R"\([^]*?\)"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'/g, '""');

/** GCC 12.2 miscompiles these: see server/runtime/task.hpp. */
export function unsafe_waits(sources: Sources): string[] {
  return Object.entries(sources).flatMap(([path, text]) => {
    const code = without_text(text);
    return [...code.matchAll(/\bco_await\b/g)].flatMap(({ index = 0 }) => {
      const before = code.slice(0, index).split(/[;{}]/).at(-1) ?? "";
      // The rest of the statement, with nothing between braces.
      let after = "";
      for (let at = index + 1, depth = 0; at < code.length && (depth > 0 || code[at] !== ";"); ++at) {
        if (code[at] === "}") --depth;
        if (depth === 0) after += code[at];
        if (code[at] === "{") ++depth;
      }
      const plain = after.replace(/\[&?\](?:\([^)]*\))?(?:\s*->[^{]+)?\s*\{\}/g, "");
      const conditional = /\?|&&|\|\|/.test(before.replace(/^\s*if \([^]*\)\s/, ""));
      return conditional || /[{?]|co_await/.test(plain) ? [`${path}: ${before.trim()} c${after}`] : [];
    });
  });
}

/** The keys that the source uses and the catalogue lacks, and the other way round. */
export function stray_keys(sources: Sources, catalogue: Record<string, string>): string[] {
  const used = new Set(
    Object.values(sources).flatMap((text) => [...text.matchAll(/"([^"\s]+)"_key/g)].map(([, key]) => key)),
  );
  return [
    ...[...used].filter((key) => !(key in catalogue)).map((key) => `${key} is missing`),
    ...Object.keys(catalogue)
      .filter((key) => !used.has(key))
      .map((key) => `${key} is unused`),
  ];
}
