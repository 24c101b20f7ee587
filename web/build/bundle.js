// node bundle.js ENTRY...: bundles and minifies each script or style sheet, and prints them as JSON.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { checkPatches, usedExports, withoutPlugins } from "../patches.js";

const read = (path) => readFileSync(path, "utf8");
const readJson = (path) => JSON.parse(read(path));

// PyScript's core.js only passes on the exports of a file whose name changes with each version.
const PYSCRIPT = "node_modules/@pyscript/core/dist/";
const sources = {
  loader: read("node_modules/pyodide/pyodide.mjs"),
  glue: read("node_modules/pyodide/pyodide.asm.mjs"),
  pyscript: read(PYSCRIPT + read(`${PYSCRIPT}core.js`).match(/core-[\w-]+\.js/)[0]),
};
checkPatches(sources);

const wasm = new WebAssembly.Module(readFileSync("node_modules/pyodide/pyodide.asm.wasm"));
const functions = WebAssembly.Module.exports(wasm).filter(({ kind }) => kind === "function");
const USED_EXPORTS = usedExports(
  functions.map(({ name }) => name),
  Object.values(sources).join("\n"),
);

// The oldest browsers that run the game. web/too-old.js turns older ones away.
const BROWSERS = ["chrome111", "firefox121", "safari16.4", "ios16.4"];

function targetOf(entry) {
  if (entry === "web/too-old.js") return "es5";
  // These show the pages that need no Python, and the refusal in the visitor's language.
  return ["web/language.js", "web/picture.js"].includes(entry) ? "es2017" : BROWSERS;
}

async function bundle(entry) {
  const isModule = entry.startsWith("node_modules/") || entry.endsWith("interpreter.js");
  const { outputFiles } = await build({
    entryPoints: [`./${entry}`],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    logLevel: "error",
    format: isModule ? "esm" : "iife",
    target: targetOf(entry),
    loader: { ".svg": "dataurl", ".png": "dataurl", ".woff2": "dataurl" },
    define: {
      PYODIDE_VERSION: JSON.stringify(readJson("node_modules/pyodide/package.json").version),
      PYODIDE_INFO: JSON.stringify(readJson("node_modules/pyodide/pyodide-lock.json").info),
      PYODIDE_USED_EXPORTS: JSON.stringify(USED_EXPORTS),
    },
    plugins: [withoutPlugins],
  });
  return [entry, outputFiles[0].text];
}

const bundles = await Promise.all(process.argv.slice(2).map(bundle));
process.stdout.write(JSON.stringify(Object.fromEntries(bundles)));
