// node bundle.js ENTRY...: bundles and minifies each script or style sheet, and prints them as JSON.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { checkPatches, withoutPlugins } from "../patches.js";

const read = (path) => readFileSync(path, "utf8");
const readJson = (path) => JSON.parse(read(path));

// PyScript's core.js only passes on the exports of a file whose name changes with each version.
const PYSCRIPT = "node_modules/@pyscript/core/dist/";
checkPatches({
  loader: read("node_modules/pyodide/pyodide.mjs"),
  glue: read("node_modules/pyodide/pyodide.asm.mjs"),
  pyscript: read(PYSCRIPT + read(`${PYSCRIPT}core.js`).match(/core-[\w-]+\.js/)[0]),
});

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
    // The loader must parse in browsers too old for the game, to be able to tell them so.
    target: isModule || entry.endsWith(".css") ? "esnext" : "es2020",
    loader: { ".svg": "dataurl", ".png": "dataurl", ".woff2": "dataurl" },
    define: {
      PYODIDE_VERSION: JSON.stringify(readJson("node_modules/pyodide/package.json").version),
      PYODIDE_INFO: JSON.stringify(readJson("node_modules/pyodide/pyodide-lock.json").info),
    },
    plugins: [withoutPlugins],
  });
  return [entry, outputFiles[0].text];
}

const bundles = await Promise.all(process.argv.slice(2).map(bundle));
process.stdout.write(JSON.stringify(Object.fromEntries(bundles)));
