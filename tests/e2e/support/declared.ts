// The routes and requests that the features declare, read from their source.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const path_of = (name: string) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));

const source = readdirSync(path_of("server/features"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".cpp"))
  .map((name) => readFileSync(path_of(`server/features/${name}`), "utf8"))
  .join("");

export const routes = [...source.matchAll(/"(GET|POST|PUT|DELETE)",\s*"(\/api\/[^"]+)",\s*Access::(\w+)/g)].map(
  ([, method, path, access]) => ({ method, path, access }),
);

/** What a player does in a game is read by one table of the protocol, and declared in one loop. */
const acts = readFileSync(path_of("protocol/requests.cpp"), "utf8").split("std::to_array<ActReader>")[1];
const access_of_acts = source.match(/requests\.add\(\s*std::string\{reader\.type\},\s*Access::(\w+)/)![1];

export const requests = [
  ...[...source.matchAll(/requests\.add\(\s*"(\w+)",\s*Access::(\w+)/g)].map(([, type, access]) => ({ type, access })),
  ...[...acts.matchAll(/^ {4}\{"(\w+)",/gm)].map(([, type]) => ({ type, access: access_of_acts })),
];

/** How many declarations there are, however they are written. */
export const declarations = source.match(/\b(routes|requests)\s*\.add\(/g)!.length;
export const declared_acts = [...acts.matchAll(/^ {4}\{"(\w+)",/gm)].length;
