// Starts Pyodide from files already in hand. The page and the solver's worker both use it.
import { refuseStackSwitching, withFiles } from "../patches.js";

/** `format` is one of DecompressionStream's. */
export async function decompress(bytes, format) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream(format));
  return new Response(stream).arrayBuffer();
}

export const blobUrl = (script) =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

const inflate = async (bytes) => decompress(await bytes, "deflate");

/** Pyodide sets up its JavaScript while its WebAssembly and its library are still on their way. */
async function boot(files, library) {
  const [loader, glue] = await Promise.all([files.loader, files.glue]);
  refuseStackSwitching();
  return withFiles(files.wasm, library, (indexURL) =>
    loader.loadPyodide({
      indexURL,
      createPyodideModule: glue.default,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
    }),
  );
}

/**
 * `loader` and `glue` are Pyodide's two JavaScript modules and `wasm` its compiled WebAssembly;
 * `library` and `game` are the deflated standard library and game. Each may be a promise.
 */
export async function startPython(files) {
  const [library, game] = [files.library, files.game].map(inflate);
  const arrived = Promise.all([files.wasm, library, game]);
  const [python] = await Promise.all([boot(files, library), arrived]);
  python.pyimport("sitecustomize").importer.add(python.toPy(await game));
  return python;
}
