// node pyodide.js SCRIPT FOLDER: runs a Python script in Pyodide, with FOLDER as its current folder.
// If FOLDER holds a library.zip, Pyodide starts from that standard library.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

// Node would print the line that threw, and Pyodide is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [script, folder] = process.argv.slice(2);
const library = join(folder, "library.zip");
const python = await loadPyodide({
  // Left to itself, Pyodide finds its folder in a stack trace, and misreads a name with brackets.
  indexURL: fileURLToPath(new URL("../../node_modules/pyodide/", import.meta.url)),
  stdLibURL: existsSync(library) ? library : undefined,
  env: { PYTHONHASHSEED: "0" },
});

python.FS.mkdir("/build");
python.FS.chdir("/build");
for (const name of readdirSync(folder)) python.FS.writeFile(name, readFileSync(join(folder, name)));
await python.runPythonAsync(readFileSync(script, "utf8"), { filename: script });
writeFileSync(join(folder, "result"), python.FS.readFile("result"));
