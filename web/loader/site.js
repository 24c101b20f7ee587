// The loader of the static site. The build defines SITE: each file's address and size.
import { comesFromCache, keepForOffline } from "./offline.js";
import { CannotStart, showFailure, showProgress, whenLive } from "./report.js";
import { dataWorker, start } from "./start.js";

const DOWNLOADS = ["wasm", "library", "game"];
const DOWNLOAD_SHARE = 0.85;

const address = (name) => new URL(SITE.files[name].path, location.href).href;

function failedDownload(name, cause) {
  const file = SITE.files[name].path.split("/").at(-1);
  const advice =
    self.origin === "null"
      ? " In a sandboxed frame, the game's server must also send “Access-Control-Allow-Origin: *”."
      : "";
  return new CannotStart(
    `Part of the game could not be downloaded (${file}: ${cause}). ` +
      `Check your connection, then reload the page.${advice}`,
  );
}

async function request(name) {
  const response = await fetch(address(name)).catch(() => {
    throw failedDownload(name, "no connection");
  });
  if (!response.ok) throw failedDownload(name, `error ${response.status}`);
  return response;
}

const total = DOWNLOADS.reduce((sum, name) => sum + SITE.files[name].size, 0);
let received = 0;

async function read(name, response) {
  const bytes = new Uint8Array(SITE.files[name].size);
  const reader = response.body.getReader();
  let length = 0;
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      bytes.set(chunk.value, length);
      length += chunk.value.length;
      received += chunk.value.length;
      showProgress((DOWNLOAD_SHARE * received) / total);
    }
  } catch {
    length = -1;
  }
  if (length !== bytes.length) throw failedDownload(name, "it arrived incomplete");
  return bytes.buffer;
}

function openSite() {
  if (location.protocol === "file:") {
    throw new CannotStart(
      "This copy of the game has to be on a web server. To play it here, run " +
        "“pyramid-solitaire”. For one file that opens by double click, run " +
        "“pyramid-solitaire build --single-file pyramid.html”.",
    );
  }
  // The bytes are kept for the worker: a sandboxed frame has no cache to fetch them from again.
  const downloads = {};
  const download = (name, response) =>
    (downloads[name] ??= (response ?? request(name)).then((arrived) => read(name, arrived)));
  const bytes = async (name) => (await download(name)).slice(0);
  const wasmResponse = request("wasm");
  // A copy of the WebAssembly is read alongside to show progress, unless it needs no download.
  if (!comesFromCache()) {
    const copy = wasmResponse.then((response) => response.clone());
    download("wasm", copy).catch(showFailure);
  }
  return {
    bytes,
    module: (name) =>
      import(address(name)).catch((error) => {
        throw error instanceof TypeError ? failedDownload(name, "it did not load") : error;
      }),
    // Streaming fails where the server does not know the type of .wasm files.
    wasm: () =>
      WebAssembly.compileStreaming(wasmResponse).catch(async () =>
        WebAssembly.compile(await download("wasm")),
      ),
    worker: async () => ({
      worker:
        self.origin === "null"
          ? dataWorker(await (await request("worker")).text())
          : new Worker(address("worker"), { type: "module" }),
      loader: address("loader"),
      glue: address("glue"),
    }),
  };
}

whenLive().then(keepForOffline);
start(openSite);
