// node bundle.js ENTRY...: bundles and minifies each script or style sheet, and prints them as JSON.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

// PyScript imports its plugins (editor, terminal, error banner) even when they are turned off.
// Each becomes an empty module, which spares requests and bytes.
const withoutPlugins = {
  name: "without-plugins",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/[\w-]+\.js$/ }, ({ kind }) =>
      kind === "dynamic-import" ? { path: "plugin", namespace: "left-out" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "left-out" }, () => ({
      contents: "export default null; export function notOnDOM() {}",
    }));
  },
};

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
