// The loader of the single file. Every part lies in the page, gzipped, as base64.
import { blobUrl, decompress } from "./python.js";
import { CannotStart, showFailure, showProgress } from "./report.js";
import { dataUrl, dataWorker, start } from "./start.js";

const PAGES = { "rules.html": "rules", "licenses.txt": "licenses" };

const language = window.pyramidLanguage;
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

async function bytes(name) {
  try {
    const text = document.querySelector(`[data-part="${name}"]`).textContent;
    return await decompress(Uint8Array.fromBase64?.(text) ?? decodeBase64(text), "gzip");
  } catch {
    throw new CannotStart("damaged-file");
  }
}

function decodeBase64(text) {
  const binary = atob(text);
  const decoded = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) decoded[index] = binary.charCodeAt(index);
  return decoded;
}

const text = async (name) => new TextDecoder().decode(await bytes(name));

async function openFile() {
  await parsed;
  showProgress(0.5);
  return {
    bytes,
    // The interpreter needs no import here: PyScript finds it through the page's import map.
    module: async (name) => name === "interpreter" || import(blobUrl(await bytes(name))),
    wasm: async () => WebAssembly.compile(await bytes("wasm")),
    // In WebKit, a worker made from a data URL cannot import a blob, so these are data URLs too.
    worker: async () => ({
      worker: dataWorker(await text("worker")),
      loader: { url: dataUrl(await text("loader")) },
      glue: { url: dataUrl(await text("glue")) },
    }),
  };
}

// The site's other pages are this same file, opened with ?page=NAME.
function redirect(link) {
  const [, path, query, hash] = link.getAttribute("href").match(/^([^?#]*)([^#]*)(.*)/s);
  const self = location.href.split(/[?#]/)[0];
  if (Object.hasOwn(PAGES, path))
    link.href = `${self}?page=${PAGES[path]}${query.replace("?", "&")}${hash}`;
  else if (["index.html", "./", "."].includes(path)) link.href = self + query + hash;
}

/** A page's words in the chosen language. English needs none, and the licences have none. */
async function wordsOf(name) {
  if (language.code === "en") return null;
  await parsed;
  return text(`${language.code}.${name}`).then(JSON.parse, () => null);
}

function redirectLinks() {
  language.passOn();
  document.querySelectorAll("a[href]").forEach(redirect);
}

async function showPage(name) {
  await parsed;
  const page = new DOMParser().parseFromString(await text(name), "text/html");
  const words = await wordsOf(name);
  document.documentElement.replaceChildren(page.head, page.body);
  language.receive(words);
  await language.shown;
  redirectLinks();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

const page = new URLSearchParams(location.search).get("page");
if (Object.values(PAGES).includes(page)) {
  document.body.hidden = true;
  showPage(page).catch((error) => {
    document.body.hidden = false;
    language.receive(null);
    showFailure(error);
  });
} else {
  wordsOf("index").then(language.receive);
  language.shown.then(redirectLinks);
  start(openFile);
}
