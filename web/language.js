// Chooses the page's language. On the site each language has a folder, with English at the top,
// so a page in the wrong one gives way to its twin before anything is shown.
//
// The build defines LANGUAGES, and HAS_TWINS. That is false for the single file and the start
// picture, which hold every language, and whose own scripts put the chosen words in place.
import { framed, linkDefaults, parameter, queryWithoutLanguage, storedChoices } from "./choices.js";

const root = document.documentElement;
const OWN_PAGE = /^((?:index|rules|solver)\.html)(\?[^#]*)?(#.*)?$/;
const CARRIED = "#game="; // It takes a tab's game to another folder, where the history cannot.

const languageOf = (tag) => tag?.toLowerCase().split(/[-_]/)[0];
const regionOf = (tag) => tag.match(/[-_]([a-z]{2}|\d{3})([-_]|$)/i)?.[1].toUpperCase();
const firstOffered = (tags) => tags.find((tag) => LANGUAGES.includes(languageOf(tag)));

const folder = root.lang === "en" ? undefined : root.lang;
const [here] = location.href.split(/[?#]/);
const page = here.split("/").pop();
const site = here.replace(folder ? /[^/]*\/[^/]*$/ : /[^/]*$/, "");
const isSolver = /^solver(\.html)?$/.test(page);
const twin = (code) => site + (HAS_TWINS && code !== "en" ? `${code}/` : "") + page;

const asked = parameter("lang");
const own = storedChoices().language?.toString();
const suggested = own ? undefined : Object.fromEntries(linkDefaults()).language;
// A frame's address is its host's, and cannot lose its `lang=`. So there the player's choice wins.
const named = firstOffered(framed && own ? [own] : [asked, folder, own, suggested]);
const wanted = languageOf(named ?? firstOffered(navigator.languages) ?? "en");
// Offline, web/sw.js sends a visitor back here from a language that it has not kept.
const isMissing = location.hash === "#language-missing";
const code = isMissing ? root.lang : wanted;

/** The tag by which dates and numbers are written, with a region if the link or browser has one. */
function locale() {
  const tags = [asked, ...navigator.languages].filter((tag) => languageOf(tag) === root.lang);
  // Failing that, the regions whose spelling the game uses.
  const region = tags.map(regionOf).find(Boolean) ?? { en: "GB", pt: "BR" }[root.lang];
  return region ? `${root.lang}-${region}` : root.lang;
}

/** Links to the site's other pages carry a language that those pages could not find themselves. */
function passOn() {
  if (!named || named === folder || (named === own && !framed)) return;
  for (const link of document.querySelectorAll("a[href]")) {
    const [isOwn, path, query, hash = ""] = link.getAttribute("href").match(OWN_PAGE) ?? [];
    if (!isOwn) continue;
    const parameters = new URLSearchParams(query);
    parameters.set("lang", named);
    link.setAttribute("href", `${path}?${parameters}${hash}`);
  }
}

/** Opens `address` in this page's place. The history's `state` names the game to go on with. */
function go(address, state) {
  if (address.split("?")[0] === here) {
    history.replaceState(state, "", address);
    location.reload();
  } else {
    const game = state?.game && `${CARRIED}${state.game}${state.isKept ? "&kept" : ""}`;
    location.replace(address + (game || location.hash));
  }
}

/** Opens the page again with the game that is on the table. */
const reopen = (code, query) => go(twin(code) + query, { ...history.state, isKept: true });

function arrive() {
  const isCarried = location.hash.startsWith(CARRIED);
  if (isCarried) {
    const [game, kept] = location.hash.slice(CARRIED.length).split("&");
    history.replaceState({ game, isKept: Boolean(kept) }, "", here + location.search);
  } else if (isMissing) {
    history.replaceState(history.state, "", here + location.search);
  }
  // In a tab that is reloaded or returned to, the address says whether the solver was open.
  const isSought = !isCarried && performance.getEntriesByType("navigation")[0]?.type === "navigate";
  if (isSolver && !parameter("open") && (isSought || !history.state)) {
    history.replaceState(
      history.state,
      "",
      `${location.search}${location.search ? "&" : "?"}open=solver`,
    );
  }
  addEventListener("DOMContentLoaded", passOn);
}

const languageFor = (choice) => languageOf(firstOffered([choice, ...navigator.languages]) ?? "en");

/** Whether the page could be opened again in the language `choice`, as the network is now. */
async function canChangeTo(choice) {
  if (!HAS_TWINS) return true;
  const asking = { cache: "no-cache", mode: "no-cors" };
  const response = await fetch(twin(languageFor(choice)), asking).catch(() => null);
  response?.body?.cancel();
  return response?.status < 400;
}

/** Opens the page again in the language just chosen. Gives false if that could not be stored. */
function changeTo(choice) {
  if (storedChoices().language !== choice) return false;
  reopen(languageFor(choice), framed ? location.search : queryWithoutLanguage());
  return true;
}

const isLeaving = HAS_TWINS && code !== root.lang;
if (isLeaving) {
  root.hidden = true;
  // The folder says as much as `lang=de` does, though not as much as `lang=de-AT`.
  const isSaid = asked === code && code !== "en" && !framed;
  go(twin(code) + (isSaid ? queryWithoutLanguage() : location.search), history.state);
} else {
  root.toggleAttribute("data-translating", code !== root.lang);
  arrive();
}

window.pyramidLanguage = {
  code,
  offered: LANGUAGES,
  unknown: asked && asked !== "auto" && !firstOffered([asked]) ? asked : "",
  isMissing,
  isLeaving,
  site, // The address of the site's top folder,
  home: site + (isSolver ? "index.html" : page), // and of the game, in any reader's language.
  locale,
  passOn,
  canChangeTo,
  changeTo,
  changeQuery: (query) => reopen("en", query), // It may name another language, or none.
};
