// Every change that this project makes to how Pyodide and PyScript behave, each with its reason.
// Their files ship as npm delivers them, so each patch wraps something that they call. The build
// runs `checkPatches`, and fails if an upgrade has removed code that a patch relies on.

/** For each patch, pieces of text that must be in Pyodide's loader, its glue, or PyScript. */
const RELIES_ON = {
  withFiles: { loader: ["fetch(", "WebAssembly.instantiateStreaming(", '"python_stdlib.zip"'] },
  withoutWebGl: { glue: ['"GOT.func":', "if(entry.value==-1)", "emscripten_glClear"] },
  withoutIdleExports: { glue: ["wasmExports=instance.exports;", '"]=wasmExports["'] },
  refuseWasmGc: {
    loader: ["WebAssembly.compile(", "WebAssembly.CompileError)return", "Jsv_GetError_import"],
    glue: ["getWasmTrampolineModule()}catch(e){return 0}", "exports.trampoline_call"],
  },
  refuseStackSwitching: { glue: ['"Suspending"in WebAssembly'] },
  standInForIndexedDB: { pyscript: ['prefix:"IDBMap"', "indexedDB.open(", "getAllKeys("] },
  dropWorkerHook: { pyscript: ["onBeforeRunAsync:new "] },
  skipPackageSource: { pyscript: ['"import pyscript as _pyscript"', "runPythonAsync("] },
  skipAttributeSearch: { pyscript: ["new XPathEvaluator", ".createExpression(", "`.//@*["] },
  withoutPlugins: { pyscript: ['import("./py-editor-', 'import("./error-', "notOnDOM"] },
};

/** `sources` holds the text of `loader`, `glue` and `pyscript`. */
export function checkPatches(sources) {
  for (const [patch, files] of Object.entries(RELIES_ON)) {
    for (const [file, pieces] of Object.entries(files)) {
      const gone = pieces.find((piece) => !sources[file].includes(piece));
      if (gone) throw new Error(`${patch} in web/patches.js needs “${gone}”, which ${file} lacks.`);
    }
  }
}

// Pyodide

/**
 * Pyodide insists on fetching its WebAssembly and its library itself, late, and waits for ever if
 * either fails. So while `start(indexURL)` runs, both are answered with the files promised here.
 */
export async function withFiles(wasm, library, start) {
  const nowhere = "https://pyodide.invalid/";
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const failure = new Promise((_, reject) => {
    globalThis.fetch = async (url, options) =>
      String(url).startsWith(nowhere)
        ? new Response(String(url).endsWith(".zip") ? await library : null)
        : fetch(url, options);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await wasm;
      const linked = WebAssembly.instantiate(module, withoutWebGl(module, imports));
      return { module, instance: await linked.then(withoutIdleExports).catch(reject) };
    };
    Promise.all([wasm, library]).catch(reject);
  });
  try {
    return await Promise.race([start(nowhere), failure]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * For C extensions that draw, Pyodide imports a pointer to each of some 270 WebGL functions, and
 * Emscripten compiles a module for each that has no value yet. The game loads no extension, so
 * these get null pointers.
 */
function withoutWebGl(wasm, imports) {
  for (const { module, name } of WebAssembly.Module.imports(wasm)) {
    if (module === "GOT.func" && name.startsWith("emscripten_gl")) imports[module][name].value = 0;
  }
  return imports;
}

/**
 * Pyodide exports over 7,000 functions for C extensions, and Emscripten enters each in several
 * tables. It gets only those that its own JavaScript uses, which the build defines.
 */
function withoutIdleExports({ exports }) {
  const used = new Set(PYODIDE_USED_EXPORTS);
  const isKept = (name) => typeof exports[name] !== "function" || used.has(name);
  const kept = Object.keys(exports).filter(isKept);
  return { exports: Object.fromEntries(kept.map((name) => [name, exports[name]])) };
}

/** Those of `names` that `script` mentions, other than to put them in a variable that lies idle. */
export function usedExports(names, script) {
  const rest = script.replace(/(_\w+)=Module\["\1"\]=wasmExports\["\w+"\]/g, "");
  const counts = new Map();
  for (const [word] of rest.matchAll(/\w+/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
  // Each variable is named like its export, with an underscore in front, and is declared once.
  return names.filter((name) => counts.has(name) || counts.get(`_${name}`) > 1);
}

/**
 * Two tiny modules inside Pyodide use WebAssembly's garbage collection, and have crashed tabs on
 * iOS 18 (Pyodide's issues 5428 and 5670). Pyodide 314.0.7 skipped them on iOS; 314.0.8 does not.
 * It still falls back to JavaScript if they fail to compile, so this makes them fail. It has to
 * run before Pyodide's loader is imported.
 */
export function refuseWasmGc() {
  const check = (bytes) => {
    const text = bytes.byteLength < 1000 ? new TextDecoder().decode(bytes) : "";
    if (/Jsv_GetError_import|trampoline_call/.test(text)) throw new WebAssembly.CompileError();
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}

/**
 * Where the browser can, Pyodide runs asynchronous Python on stacks of its own, and Chromium has
 * crashed tabs there (Pyodide's issues 5702 and 6106). Only `run_sync` needs those stacks, and the
 * game never calls it. This hides the feature, and has to run before Pyodide starts.
 */
export function refuseStackSwitching() {
  delete WebAssembly.Suspending;
}

// PyScript

/**
 * PyScript opens IndexedDB for a package cache, and never starts where that is denied, as in a
 * frame on another site. The game installs no packages, so PyScript gets an empty stand-in.
 */
export function standInForIndexedDB() {
  const succeed = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, ...rest) {
    return String(name).startsWith("IDBMap/") ? succeed(database) : open.call(this, name, ...rest);
  };
}

/** This hook serves PyScript's own workers, which we do not use, and would need 'unsafe-eval'. */
export function dropWorkerHook(hooks) {
  hooks.worker.onBeforeRunAsync.clear();
}

/**
 * PyScript searches the page, and all that is added to it, for attributes such as `py-click`. The
 * game binds its handlers with `when`, and has none. The search makes a lasting node of every
 * attribute that it passes, which doubles the page's nodes. So it gets a search that finds nothing.
 */
export function skipAttributeSearch() {
  const { createExpression } = XPathEvaluator.prototype;
  XPathEvaluator.prototype.createExpression = function (path, ...rest) {
    return createExpression.call(this, path.startsWith(".//@*[") ? "/.." : path, ...rest);
  };
}

/** PyScript begins by writing out its Python package as source. Our library has it compiled. */
export function skipPackageSource(interpreter) {
  const { runPythonAsync } = interpreter;
  interpreter.runPythonAsync = async (code, ...rest) => {
    if (!code.includes("import pyscript as _pyscript")) return runPythonAsync(code, ...rest);
    interpreter.runPythonAsync = runPythonAsync;
  };
}

/**
 * PyScript imports its plugins (editor, terminal, error banner) even when they are turned off.
 * This esbuild plugin makes each one an empty module, which spares requests and bytes.
 */
export const withoutPlugins = {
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
