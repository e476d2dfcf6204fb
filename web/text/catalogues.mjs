// Reads the message catalogues: flat JSON files of keys and ICU MessageFormat messages.
import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const language = "en";
export const compiler = new MessageFormat(language);

/** The path of each catalogue, by its name. */
export function find_catalogues() {
  const folder = join(root, "locales", language);
  const files = readdirSync(folder).filter((file) => file.endsWith(".json"));
  return new Map([
    ...files.map((file) => [basename(file, ".json"), join(folder, file)]),
    // The rules library can be used without the server, so it keeps its own wording.
    ["rules", join(root, "rules/locales", `${language}.json`)],
  ]);
}

const any_value = "string | number";

function type_of(token) {
  if (token.type === "plural" || token.type === "selectordinal" || token.key === "number") return "number";
  if (token.type !== "select") return any_value;
  return token.cases.some(({ key }) => key === "true" || key === "false") ? "boolean" : "string";
}

/** The TypeScript type of each argument, by its name. */
function arguments_of(tokens, types = new Map()) {
  for (const token of tokens) {
    if (token.arg && (types.get(token.arg) ?? any_value) === any_value) types.set(token.arg, type_of(token));
    for (const branch of token.cases ?? []) arguments_of(branch.tokens, types);
  }
  return types;
}

function at(place, read) {
  try {
    return read();
  } catch (cause) {
    throw new Error(`${place}: ${cause.message}`, { cause });
  }
}

/** The messages of a catalogue. The `value` of one is its text, or a function if it has arguments. */
export function read_catalogue(path) {
  const file = relative(root, path);
  return Object.entries(at(file, () => JSON.parse(readFileSync(path, "utf8")))).map(([key, source]) =>
    at(`${file}, "${key}"`, () => {
      if (typeof source !== "string") throw new Error("A message must be a string.");
      const types = arguments_of(parse(source));
      const format = compiler.compile(source);
      return { key, source, types, value: types.size > 0 ? format : format() };
    }),
  );
}

/** The values of a catalogue's messages, by their keys. */
export function load_catalogue(name) {
  const path = find_catalogues().get(name);
  if (!path) throw new Error(`There is no catalogue locales/${language}/${name}.json.`);
  return Object.fromEntries(read_catalogue(path).map(({ key, value }) => [key, value]));
}
