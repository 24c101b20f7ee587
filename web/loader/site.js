// The loader of the static site. The build defines SITE: each file's address and size.
import { obeyHost } from "./host.js";
import { keepForOffline } from "./offline.js";
import { blobUrl } from "./python.js";
import { CannotStart, showFailure, showProgress, whenLive } from "./report.js";
import { dataWorker, start } from "./start.js";

const DOWNLOADS = ["wasm", "library", "game"];
const WORKER_SCRIPTS = ["worker", "loader", "glue"];
const DOWNLOAD_SHARE = 0.85;

const address = (name) => window.pyramidLanguage.site + SITE.files[name].path;

const fileName = (name) => SITE.files[name].path.split("/").at(-1);

function failedDownload(name) {
  const sentence = self.origin === "null" ? "download-in-sandbox" : "download-failed";
  return new CannotStart(sentence, { file: fileName(name) });
}

async function request(name) {
  const response = await fetch(address(name)).catch(() => {
    throw failedDownload(name);
  });
  if (!response.ok) {
    throw new CannotStart("download-refused", { file: fileName(name), status: response.status });
  }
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
  if (length !== bytes.length)
    throw new CannotStart("download-incomplete", { file: fileName(name) });
  return bytes.buffer;
}

function openSite() {
  if (location.protocol === "file:") throw new CannotStart("needs-server");
  // All that the worker needs is fetched now, and kept. It may start hours later, when a new
  // release has replaced these files, and a sandboxed frame has no cache to find them in.
  const downloads = {};
  const keep = (name, fetchIt) =>
    (downloads[name] ??= fetchIt().catch((error) => {
      delete downloads[name];
      throw error;
    }));
  const download = (name, response) =>
    keep(name, async () => read(name, await (response ?? request(name))));
  const bytes = async (name) => (await download(name)).slice(0);
  const scripts = () =>
    Promise.all(WORKER_SCRIPTS.map((name) => keep(name, async () => (await request(name)).text())));
  // If this fails, the worker's start tries again, and reports it.
  whenLive()
    .then(scripts)
    .catch(() => {});
  const wasmResponse = request("wasm");
  // A copy of the WebAssembly is read alongside, for the worker and to show progress.
  // A service worker has it at once, and keeps it for as long as this page is open.
  if (window.top !== window || !navigator.serviceWorker?.controller) {
    const copy = wasmResponse.then((response) => response.clone());
    download("wasm", copy).catch(showFailure);
  }
  return {
    bytes,
    module: (name) =>
      import(address(name)).catch((error) => {
        throw error instanceof TypeError ? failedDownload(name) : error;
      }),
    // Streaming fails where the server does not know the type of .wasm files.
    wasm: () =>
      WebAssembly.compileStreaming(wasmResponse).catch(async () =>
        WebAssembly.compile(await download("wasm")),
      ),
    async worker() {
      const [script, loader, glue] = await scripts();
      return {
        worker:
          self.origin === "null"
            ? dataWorker(script)
            : new Worker(blobUrl(script), { type: "module" }),
        loader: { text: loader, url: address("loader") },
        glue: { text: glue, url: address("glue") },
      };
    },
  };
}

obeyHost(whenLive());
whenLive().then(keepForOffline);
start(openSite);
