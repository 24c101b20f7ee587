// Starts PyScript, which runs the page's <script type="py">, and gives Python `window.pyramid`.
import { isIos } from "../ios.js";
import * as patches from "../patches.js";
import { recordEarlyTaps } from "./early-taps.js";
import { startPython } from "./python.js";
import {
  CannotStart,
  reportLanguage,
  reportSlowStart,
  showFailure,
  showProgress,
} from "./report.js";

function adjustPyScript({ hooks }) {
  patches.dropWorkerHook(hooks);
  hooks.main.onReady.add(({ interpreter, io }) => {
    patches.skipPackageSource(interpreter);
    const { stderr } = io;
    io.stderr = (error) => {
      if (typeof error !== "string") showFailure(error);
      stderr(error);
    };
  });
}

export const dataUrl = (script) => `data:text/javascript,${encodeURIComponent(script)}`;

/** A worker for a page with no origin of its own: a sandboxed frame, or a file. */
export const dataWorker = (script) => new Worker(dataUrl(script), { type: "module" });

async function createWorker(source) {
  const [{ worker, loader, glue }, wasm, library, game] = await Promise.all([
    source.worker(),
    ...["wasm", "library", "game"].map(source.bytes),
  ]);
  const files = { loader, glue, wasm, library, game };
  worker.postMessage({ files, isIos: isIos() }, [wasm, library, game]);
  return worker;
}

async function run(openSource) {
  if (typeof WebAssembly !== "object") throw new CannotStart("no-webassembly");
  patches.standInForIndexedDB();
  patches.skipAttributeSearch();
  if (isIos()) patches.refuseWasmGc();
  const source = await openSource();
  const files = {
    loader: source.module("loader"),
    glue: source.module("glue"),
    wasm: source.wasm(),
    library: source.bytes("library"),
    game: source.bytes("game"),
  };
  const python = startPython(files);
  python.catch(showFailure);
  window.pyramid = {
    ...window.pyramid,
    createWorker: () => createWorker(source),
    interpreter: {
      version: PYODIDE_VERSION,
      async loadPyodide({ stdout, stderr }) {
        const pyodide = await python;
        pyodide.setStdout({ batched: stdout });
        pyodide.setStderr({ batched: stderr });
        showProgress(0.95);
        return pyodide;
      },
    },
  };
  await Promise.all([source.module("interpreter"), source.module("pyscript").then(adjustPyScript)]);
}

/**
 * `openSource` gives the place that the files come from: `module(name)` imports a script,
 * `bytes(name)` reads a fresh copy of a file, `wasm()` compiles Pyodide, and `worker()` makes a
 * worker and gives it Pyodide's two scripts.
 */
export function start(openSource) {
  if (window.pyramidTooOld || window.pyramidLanguage.isLeaving) return;
  recordEarlyTaps();
  reportLanguage();
  reportSlowStart();
  run(openSource).catch(showFailure);
}
