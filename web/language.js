// Chooses the page's language, and puts that language's words in place before anything is shown.
//
// Every page is built in English, and has one address. For each other language the build makes
// the page's "words": its title and its body, translated. It defines LANGUAGES, which gives by
// language the script that brings them and the manifest. The single file has neither, and its
// loader hands the words to `receive` itself.
import { framed, linkDefaults, parameter, queryWithoutLanguage, storedChoices } from "./choices.js";

const root = document.documentElement;
const offered = ["en", ...Object.keys(LANGUAGES)];
const OWN_PAGE = /^(\.\/|index\.html|rules\.html)(\?[^#]*)?(#.*)?$/;

const languageOf = (tag) => tag?.toLowerCase().split(/[-_]/)[0];
const regionOf = (tag) => tag.match(/[-_]([a-z]{2}|\d{3})([-_]|$)/i)?.[1].toUpperCase();
const firstOffered = (tags) => tags.find((tag) => offered.includes(languageOf(tag)));

const asked = parameter("lang");
const own = storedChoices().language?.toString();
const suggested = own ? undefined : Object.fromEntries(linkDefaults()).language;
// A frame's query is its host's, and cannot lose its `lang=`. So there the player's choice wins.
const named = firstOffered(framed && own ? [own] : [asked, own, suggested]);
const code = languageOf(named ?? firstOffered(navigator.languages) ?? "en");

/** The tag by which dates and numbers are written, with a region if the link or browser has one. */
function locale() {
  const tags = [asked, ...navigator.languages].filter((tag) => languageOf(tag) === root.lang);
  // Failing that, the regions whose spelling the game uses.
  const region = tags.map(regionOf).find(Boolean) ?? { en: "GB", pt: "BR" }[root.lang];
  return region ? `${root.lang}-${region}` : root.lang;
}

/** Links to the site's other pages carry a language that those pages could not find themselves. */
function passOn() {
  if (!named || (named === own && !framed)) return;
  for (const link of document.querySelectorAll("a[href]")) {
    const [isOwn, path, query, hash = ""] = link.getAttribute("href").match(OWN_PAGE) ?? [];
    if (!isOwn) continue;
    const parameters = new URLSearchParams(query);
    parameters.set("lang", named);
    link.setAttribute("href", `${path}?${parameters}${hash}`);
  }
}

function show({ title, description, body }) {
  document.title = title;
  document.querySelector('meta[name="description"]')?.setAttribute("content", description);
  // The drawings of the cards, and the scripts that start the game, are the same in every language.
  const KEPT = 'svg[display="none"], script[type="py"], script[type="py"] ~ *';
  for (const element of [...document.body.children]) if (!element.matches(KEPT)) element.remove();
  // Unlike innerHTML, this runs the body's scripts, and so draws the cards again.
  const fragment = document.createRange().createContextualFragment(body);
  document.body.insertBefore(fragment, document.querySelector('script[type="py"]'));
}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
let receive;
const words = new Promise((resolve) => {
  receive = resolve;
});

async function translate() {
  root.lang = code;
  root.dataset.translating = "";
  const { script, manifest } = LANGUAGES[code];
  if (script) {
    document.querySelector('link[rel="manifest"]').href = manifest;
    const brings = { src: script, fetchPriority: "high", onerror: () => receive(null) };
    // A host may answer with something else, which loads and brings nothing.
    brings.onload = brings.onerror;
    document.head.append(Object.assign(document.createElement("script"), brings));
  }
  const [arrived] = await Promise.all([words, parsed]);
  if (arrived) show(arrived);
  else root.lang = "en";
  delete root.dataset.translating;
  passOn();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** Whether the page could be opened again in the language `choice`, as the network is now. */
async function canChangeTo(choice) {
  if ("singleFile" in root.dataset) return true;
  const { script } = LANGUAGES[languageOf(firstOffered([choice, ...navigator.languages]))] ?? {};
  const isThere = async (url, cache) => {
    const { status, body } = await fetch(url, { cache, mode: "no-cors" });
    body?.cancel();
    // A script that is not found has given way to a new release's, which the page will then name.
    return status < 500;
  };
  const needs = [isThere(location.href, "no-cache"), !script || isThere(script, "default")];
  return Promise.all(needs).then(
    (found) => found.every(Boolean),
    () => false,
  );
}

/** Opens the page again in the language just chosen. Gives false if that could not be stored. */
function changeTo(choice) {
  if (storedChoices().language !== choice) return false;
  const [page] = location.href.split(/[?#]/);
  const address = framed ? undefined : page + queryWithoutLanguage();
  history.replaceState({ ...history.state, isKept: true }, "", address);
  location.reload();
  return true;
}

parsed.then(passOn);
window.pyramidLanguage = {
  code,
  offered,
  unknown: asked && asked !== "auto" && !firstOffered([asked]) ? asked : "",
  // Resolves once the page has its final elements: in its language, or else in English.
  shown: code === "en" ? Promise.resolve() : translate(),
  receive,
  locale,
  passOn,
  canChangeTo,
  changeTo,
};
