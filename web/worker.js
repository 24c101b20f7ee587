// The solver's worker. Its first message holds Python's files; every later one is a request for
// game.solver.worker. It posts "ready" or "failed" once, and then the answers.
import { blobUrl, startPython } from "./loader/python.js";
import { refuseWasmGc } from "./patches.js";

// In WebKit, the worker of a page with no origin cannot import a blob, and has to use the address.
const load = ({ text, url }) =>
  text ? import(blobUrl(text)).catch(() => import(url)) : import(url);

function serve({ begin, work }) {
  // The solver works in short slices, each a task of its own, so that a newer request can arrive
  // between two of them. A message channel schedules them, because browsers slow timers down.
  const slices = new MessageChannel();
  let working = false;
  slices.port1.onmessage = () => {
    const answer = work();
    working = answer === undefined;
    if (working) slices.port2.postMessage(null);
    else postMessage(answer);
  };
  self.onmessage = ({ data }) => {
    begin(data);
    if (!working) slices.port2.postMessage(null);
    working = true;
  };
}

self.onmessage = async ({ data: { files, isIos } }) => {
  const early = [];
  self.onmessage = (request) => early.push(request);
  try {
    if (isIos) refuseWasmGc();
    const python = await startPython({
      ...files,
      loader: load(files.loader),
      glue: load(files.glue),
      wasm: WebAssembly.compile(files.wasm),
    });
    serve(python.pyimport("game.solver.worker"));
    python.pyimport("gc").enable(); // web/build/sitecustomize.py turned it off.
  } catch (error) {
    console.warn("The solver could not start.", error);
    postMessage("failed");
    return;
  }
  postMessage("ready");
  early.forEach(self.onmessage);
};
