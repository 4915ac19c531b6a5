// Bundles a page into one HTML file: `node bundle.js page`, or `node bundle.js app ENGINE.wasm`.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const HERE = import.meta.dirname;
const MOST_APP_BYTES = 5_000_000;

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
function bundled(entry, options) {
  const { outputFiles } = buildSync({
    entryPoints: [join(HERE, "src", entry)],
    bundle: true,
    // The script reads colours from the style sheet, and minifying would rewrite them.
    minify: !entry.endsWith(".css"),
    minifyWhitespace: true,
    lineLimit: 400,
    format: "esm",
    target: ["es2022"],
    charset: "utf8",
    ...options,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * Fills the places in `src/NAME/NAME.html`, and leaves any other for its writer.
 * @param {string} name
 * @param {string} output
 * @param {Record<string, string>} [extras]
 */
function write(name, output, extras) {
  /** @type {Record<string, string | undefined>} */
  const parts = {
    style: bundled(`${name}/${name}.css`),
    script: bundled(`${name}/main.ts`),
    ...extras,
  };
  const markup = readFileSync(join(HERE, "src", name, `${name}.html`), "utf8");
  const page = markup.replace(/\/\* (\w+) \*\//g, (place, part) => parts[part] ?? place);
  mkdirSync(dirname(join(HERE, output)), { recursive: true });
  writeFileSync(join(HERE, output), page);
  const bytes = Buffer.byteLength(page);
  console.log(`${join("web", output)}: ${bytes.toLocaleString("en")} bytes`);
  return bytes;
}

const [what, engine] = process.argv.slice(2);
if (what === "page") {
  write("page", "../crates/migong-render/src/replay/page.html");
} else if (what === "app" && engine) {
  const bytes = write("app", "dist/migong.html", {
    worker: bundled("engine/worker.ts", { format: "iife" }),
    engine: gzipSync(readFileSync(engine), { level: 9 }).toString("base64"),
  });
  if (bytes > MOST_APP_BYTES) throw new Error(`The app is over ${MOST_APP_BYTES} bytes`);
} else {
  throw new Error("Usage: node bundle.js page | app ENGINE.wasm");
}
