// Usage: node web/build.mjs OUTDIR
// Writes the client as the server embeds it: index.html, the files of public/, and assets/NAME-HASH.EXT,
// each with a .gz and a .br twin.
import { build, transform } from "esbuild";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { load_catalogue } from "./text/catalogues.mjs";

if (process.argv.length !== 3) {
  console.error("Usage: node web/build.mjs OUTDIR");
  process.exit(2);
}
const web = dirname(fileURLToPath(import.meta.url));
const out = resolve(process.argv[2]);

/**
 * esbuild makes a chunk for each set of screens that share some code, which cuts the first visit into dozens of small
 * files. If each screen that loads late also imports main.tsx, which has run by then, all of that is one chunk.
 */
const one_first_chunk = {
  name: "one-first-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { namespace: "late", path: relative(web, join(resolveDir, path)) } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `import "./src/main.tsx"; export * from "./${path}";`,
      resolveDir: web,
    }));
  },
};

const target = ["es2022", "safari16"];

/**
 * The main style sheet holds all styles but those of tournaments, which most visitors never need. Each of their files
 * becomes a module that adds its rules to the end of that sheet, as the page's policy allows no `<style>`.
 */
const late_styles = {
  name: "late-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\/src\/(tournaments|game\/in_tournament)\/.*\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: "css", sourcefile: path, target, minify: true });
      const rules = JSON.stringify(`@media all{${code}}`);
      return { contents: `const [sheet] = document.styleSheets; sheet?.insertRule(${rules}, sheet.cssRules.length);` };
    });
  },
};

await import("./text/compile.mjs");
const { outputFiles, metafile } = await build({
  absWorkingDir: web,
  entryPoints: ["src/main.tsx"],
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  plugins: [one_first_chunk, late_styles],
  bundle: true,
  splitting: true,
  format: "esm",
  target,
  charset: "utf8",
  minify: true,
  metafile: true,
  write: false,
  logLevel: "warning",
}).catch(() => process.exit(1));

const name_of = (path) => relative(out, resolve(web, path));
const main = Object.keys(metafile.outputs).find((path) => metafile.outputs[path].entryPoint === "src/main.tsx");
const style = name_of(metafile.outputs[main].cssBundle);
const chunks = metafile.outputs[main].imports.filter(({ kind }) => kind === "import-statement");
const tags = [
  `<link rel="stylesheet" href="/${style}" />`,
  ...chunks.map(({ path }) => `<link rel="modulepreload" href="/${name_of(path)}" />`),
  `<script type="module" src="/${name_of(main)}"></script>`,
];

/** Fills each `{catalogue.key}` with its message. */
function worded(html) {
  return html.replace(/\{(\w+)\.(\w+)\}/g, (place, name, key) => {
    const text = load_catalogue(name)[key];
    if (typeof text !== "string") throw new Error(`index.html: ${place} is not a message without arguments.`);
    return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  });
}

const files = new Map();
for (const { path, contents } of outputFiles) {
  // The main style sheet already holds the styles of the lazy pages.
  if (!path.endsWith(".css") || name_of(path) === style) files.set(name_of(path), contents);
}
for (const name of readdirSync(join(web, "public"))) files.set(name, readFileSync(join(web, "public", name)));
const html = worded(readFileSync(join(web, "index.html"), "utf8"));
files.set("index.html", html.replace("<!-- assets -->", tags.join("\n    ")));

// The server answers any other path with 404. The empty line is for "/".
const screens = readFileSync(join(web, "src/routes.ts"), "utf8").matchAll(/path: \/\^\\\/(?:\(\?:)?([\w-]+)/g);
files.set("screens.txt", `\n\n${[...screens].map(([, name]) => `${name}\n`).join("")}`);

// Only hashed names are cleared away, so a mistyped OUTDIR loses no other asset.
const assets = join(out, "assets");
for (const name of existsSync(assets) ? readdirSync(assets) : []) {
  if (/-[A-Z0-9]{8}\.\w+(\.gz|\.br)?$/.test(name)) rmSync(join(assets, name));
}
mkdirSync(assets, { recursive: true });
for (const [name, contents] of files) {
  writeFileSync(join(out, name), contents);
  writeFileSync(join(out, `${name}.gz`), gzipSync(contents, { level: 9 }));
  writeFileSync(join(out, `${name}.br`), brotliCompressSync(contents));
}
