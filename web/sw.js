// The service worker. The build defines RELEASE: its id, and the files that make it up.
//
// A file under assets/ is named for its contents, and any other is cached under its revision, so
// releases share one cache and never overwrite each other. A new release can then take over as
// soon as it is whole, while a game that is open still finds every file of its own.

const scope = self.registration.scope;
const CACHE = `pyramid-solitaire ${scope}`;

const address = (path) => new URL(path, scope).href;
const keyOf = ({ path, revision }) => address(revision ? `${path}?revision=${revision}` : path);
// Each address that is answered here: the file behind it, and any edits to make to that.
const routes = new Map();
for (const file of RELEASE.files) {
  for (const { path, edits } of [file, file.variant].filter(Boolean)) {
    // Some hosts serve a page without its ending, so that is the address that a visitor returns to.
    for (const ending of [/$/, /\.html$/, /index\.html$/]) {
      routes.set(address(path).replace(ending, ""), { file, edits });
    }
  }
}

// The game plays without the others, such as the manifest, which some hosts refuse to serve.
const isEssential = ({ path }) => path.startsWith("assets/") || path.endsWith(".html");

async function download({ path, revision, integrity }) {
  const response = await fetch(address(path), {
    cache: revision ? "no-cache" : "force-cache",
    integrity,
  }).catch(() => fetch(address(path), { cache: "reload", integrity }));
  if (!response.ok) throw new Error(`${path}: error ${response.status}`);
  // Some hosts insert their own markup into pages. So a page is checked by the release that it
  // names, and not by its hash.
  if (path.endsWith(".html") && !(await response.clone().text()).includes(RELEASE.id)) {
    throw new Error(`${path} belongs to another release`);
  }
  // Browsers refuse a redirected response as the answer to a navigation.
  return response.redirected ? new Response(response.body, response) : response;
}

// Of the files that belong to a language, those of `language` and of any that was kept before.
async function neededFiles(cache, language) {
  const cached = await cache.keys();
  // An installed copy may be of a release that had its languages under assets/.
  const folders = (code) => [address(`${code}/`), address(`assets/${code}/`)];
  const wasKept = (code) =>
    folders(code).some((at) => cached.some(({ url }) => url.startsWith(at)));
  const isNeeded = (code) => !code || code === language || wasKept(code);
  return RELEASE.files.filter((file) => isNeeded(file.language));
}

async function fillCache(language) {
  const cache = await caches.open(CACHE);
  const needed = await neededFiles(cache, language);
  const keep = async (file) => {
    if (!(await cache.match(keyOf(file)))) await cache.put(keyOf(file), await download(file));
  };
  const extras = needed.filter((file) => !isEssential(file));
  await Promise.all([
    ...needed.filter(isEssential).map(keep),
    Promise.allSettled(extras.map(keep)),
  ]);
}

// Does nothing while a release is arriving, or another tab may still be running an old one.
async function dropOldReleases() {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const cache = await caches.open(CACHE);
  const cached = await cache.keys();
  const { installing, waiting } = self.registration;
  if (installing || waiting || windows.filter(({ url }) => url.startsWith(scope)).length > 1)
    return;
  const wanted = new Set(RELEASE.files.map(keyOf));
  await Promise.all(cached.filter(({ url }) => !wanted.has(url)).map((old) => cache.delete(old)));
}

// A browser refuses a worker that is redirected, so a site that has moved gets no new release here.
async function hasMoved() {
  const asking = { method: "HEAD", redirect: "manual", cache: "no-store" };
  const response = await fetch(self.location.href, asking).catch(() => null);
  return response?.type === "opaqueredirect";
}

// The next visit then goes to the network, and follows the redirect.
const retire = () => Promise.all([self.registration.unregister(), caches.delete(CACHE)]);

// Saves belong to an origin. Where the site has left it, the player is asked before they go.
async function followMove(port) {
  const asking = { method: "HEAD", mode: "same-origin", cache: "no-store" };
  const isOnThisOrigin = await fetch(self.location.href, asking).catch(() => false);
  if (isOnThisOrigin) await retire();
  port.postMessage(isOnThisOrigin ? "retired" : "moved");
}

// A page that has started asks whether it could do so offline. The cache is filled again first,
// since any other site on this origin is able to empty it.
async function answer({ data, ports: [port] }) {
  if (data.retire) return retire().then(() => port.postMessage("retired"));
  try {
    await fillCache(data.language);
    if (data.release === RELEASE.id) await dropOldReleases();
    port.postMessage(true);
  } catch {
    port.postMessage(false);
  }
  if (await hasMoved()) await followMove(port);
}

// A browser keeps the machine code of WebAssembly beside the copy that it compiled, and on a first
// visit that is the copy in its HTTP cache. While it lasts, it starts sooner than ours.
async function alreadyCompiled({ url }) {
  if (!url.endsWith(".wasm")) return null;
  const copy = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return copy?.ok ? copy : null;
}

async function edited(response, edits) {
  const text = edits.reduce(
    (page, [old, now]) => page.replace(old, () => now),
    await response.text(),
  );
  const headers = new Headers(response.headers);
  for (const name of ["Content-Length", "Content-Encoding"]) headers.delete(name);
  return new Response(text, { headers });
}

async function respond(request, key, edits) {
  const cached = await caches.match(key, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  if (!cached) return fetch(request);
  return edits ? edited(cached, edits) : ((await alreadyCompiled(request)) ?? cached);
}

// A language that was never fetched gives way to English, and web/language.js says why.
function respondInLanguage(request, { file, edits }) {
  return respond(request, keyOf(file), edits).catch((error) => {
    if (!file.language || request.mode !== "navigate") throw error;
    const english = request.url.split("#")[0].replace(address(`${file.language}/`), scope);
    return Response.redirect(`${english}#language-missing`);
  });
}

self.addEventListener("install", (event) =>
  event.waitUntil(fillCache().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(answer(event)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (routes.has(url)) event.respondWith(respondInLanguage(request, routes.get(url)));
  // A language's folder without its slash, which a server would add.
  else if (routes.has(`${url}/`))
    event.respondWith(Response.redirect(request.url.replace(url, "$&/")));
  else if (url.startsWith(address("assets/"))) event.respondWith(respond(request, url));
});
