// Starts Pyodide from files already in hand. The page and the solver's worker both use it.

const NOWHERE = "https://pyodide.invalid/";

export async function gunzip(bytes) {
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

// A pack is one line of JSON that lists paths and sizes, and then the files end to end.
function unpack(buffer, FS, folder) {
  const bytes = new Uint8Array(buffer);
  let start = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(start, start + size));
    start += size;
  }
}

// Pyodide insists on fetching its WebAssembly and library itself, late, and if either fails it
// waits for ever. So for as long as it starts, those two calls are answered from here.
async function withFiles(wasm, library, start) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const failure = new Promise((_, reject) => {
    globalThis.fetch = async (url, options) =>
      String(url).startsWith(NOWHERE)
        ? new Response(String(url).endsWith(".zip") ? library : null)
        : fetch(url, options);
    WebAssembly.instantiateStreaming = async (_response, imports) => ({
      module: wasm,
      instance: await WebAssembly.instantiate(wasm, imports).catch(reject),
    });
  });
  try {
    return await Promise.race([start(), failure]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * `loader` and `glue` are Pyodide's two JavaScript modules and `wasm` its compiled WebAssembly;
 * `library` and `game` are the gzipped standard library and game. Each may be a promise.
 * `prelude` is Python that runs before Pyodide's own.
 */
export async function startPython(files, prelude = "") {
  const [loader, glue, wasm, library, game] = await Promise.all([
    files.loader,
    files.glue,
    files.wasm,
    Promise.resolve(files.library).then(gunzip),
    Promise.resolve(files.game).then(gunzip),
  ]);
  return withFiles(wasm, library, () =>
    loader.loadPyodide({
      indexURL: NOWHERE,
      createPyodideModule: glue.default,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      async fsInit(FS, { sitePackages }) {
        unpack(game, FS, sitePackages);
        FS.writeFile(`${sitePackages}/sitecustomize.py`, prelude);
      },
    }),
  );
}
