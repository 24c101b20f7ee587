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

function openFile() {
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
  else if (path === "index.html") link.href = self + query + hash;
  else if (path === "solver.html") link.href = `${self}?open=solver${query.replace("?", "&")}`;
}

/** Each page here is in English, and the file carries its title and body in every other language. */
function swapWords({ title, description, body }) {
  document.documentElement.lang = language.code;
  document.title = title;
  document.querySelector('meta[name="description"]').content = description;
  // The drawings of the cards, and the scripts that start the game, are the same in every language.
  const KEPT = 'svg[display="none"], script[type="py"], script[type="py"] ~ *';
  for (const element of [...document.body.children]) if (!element.matches(KEPT)) element.remove();
  // Unlike innerHTML, this runs the body's scripts, and so draws the cards again.
  const fragment = document.createRange().createContextualFragment(body);
  document.body.insertBefore(fragment, document.querySelector('script[type="py"]'));
}

async function show(name) {
  await parsed;
  try {
    const hasWords = language.code !== "en" && name !== "licenses";
    const words = hasWords && JSON.parse(await text(`${language.code}.${name}`));
    if (name !== "index") {
      const page = new DOMParser().parseFromString(await text(name), "text/html");
      document.documentElement.replaceChildren(page.head, page.body);
    }
    if (words) swapWords(words);
  } finally {
    delete document.documentElement.dataset.translating;
  }
  language.passOn();
  document.querySelectorAll("a[href]").forEach(redirect);
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

const page = new URLSearchParams(location.search).get("page");
if (Object.values(PAGES).includes(page)) {
  document.documentElement.dataset.translating = "";
  show(page).catch(showFailure);
} else {
  show("index").then(() => start(openFile), showFailure);
}
