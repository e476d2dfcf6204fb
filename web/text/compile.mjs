// Usage: node web/text/compile.mjs
// Compiles each catalogue into build/text/NAME.js and NAME.d.ts, which the page imports as "#text/NAME".
import compile_module from "@messageformat/core/compile-module.js";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compiler, find_catalogues, read_catalogue, root } from "./catalogues.mjs";

const quoted = JSON.stringify;

/** Only the messages with arguments become functions. The others stay plain strings, which weigh less. */
function module_of(messages) {
  const by_key = (some, field) => Object.fromEntries(some.map((message) => [message.key, message[field]]));
  const plain = messages.filter(({ types }) => types.size === 0);
  const others = messages.filter(({ types }) => types.size > 0);
  const code = compile_module(compiler, by_key(others, "source"));
  return `${code.replace(/^export default /m, "const functions = ")};
export default { ...${quoted(by_key(plain, "value"))}, ...functions };
`;
}

/** An editor shows the comment, and so the wording, wherever the key is used. */
function declaration_of(messages) {
  const members = messages.map(({ key, source, types }) => {
    const args = [...types].map(([name, type]) => `${quoted(name)}: ${type}`).join("; ");
    const type = args ? `(args: { ${args} }) => string` : "string";
    return `  /** ${source.replaceAll("*/", "* /")} */\n  readonly ${quoted(key)}: ${type};\n`;
  });
  return `declare const catalogue: {\n${members.join("")}};\nexport default catalogue;\n`;
}

const files = new Map();
try {
  for (const [name, path] of find_catalogues()) {
    const messages = read_catalogue(path);
    files.set(`${name}.js`, module_of(messages)).set(`${name}.d.ts`, declaration_of(messages));
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

const out = join(root, "build/text");
mkdirSync(out, { recursive: true });
for (const name of readdirSync(out)) if (!files.has(name)) rmSync(join(out, name));
for (const [name, contents] of files) {
  // Another build or the linter may be reading the file, so one that is up to date is left alone.
  const path = join(out, name);
  if (!existsSync(path) || readFileSync(path, "utf8") !== contents) writeFileSync(path, contents);
}
