// Starts Pyodide from files already in hand. The page and the solver's worker both use it.
import { withFiles } from "../patches.js";

/** `format` is one of DecompressionStream's. */
export async function decompress(bytes, format) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream(format));
  return new Response(stream).arrayBuffer();
}

const inflate = async (bytes) => decompress(await bytes, "deflate");

// A pack is one line of JSON that lists paths and sizes, and then the files end to end.
// `pack` in game/site/bytecode.py writes it, and says why it is not a zip.
function unpack(buffer, FS, folder) {
  const bytes = new Uint8Array(buffer);
  let start = bytes.indexOf(10) + 1;
  let made;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== made) FS.mkdirTree(parent);
    made = parent;
    FS.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/**
 * `loader` and `glue` are Pyodide's two JavaScript modules and `wasm` its compiled WebAssembly;
 * `library` and `game` are the deflated standard library and game. Each may be a promise.
 * `prelude` is Python that runs before Pyodide's own.
 */
export async function startPython(files, prelude = "") {
  const [loader, glue, wasm, library, game] = await Promise.all([
    files.loader,
    files.glue,
    files.wasm,
    inflate(files.library),
    inflate(files.game),
  ]);
  return withFiles(wasm, library, (indexURL) =>
    loader.loadPyodide({
      indexURL,
      createPyodideModule: glue.default,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      async fsInit(FS, { sitePackages }) {
        unpack(game, FS, sitePackages);
        FS.writeFile(`${sitePackages}/sitecustomize.py`, prelude);
      },
    }),
  );
}
