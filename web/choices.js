// What the player and the link have chosen, for the scripts that run before Python.

export const framed = window.self !== window.top;

// With `aids=set`, the link says how these are. It is the twin of AIDS in game/play/options.py.
const AIDS =
  "values outlines counts quick-pair outlook fair-hints show-moves show-clock show-score";

const prefix = framed ? "pyramid-solitaire-frame:" : "pyramid-solitaire:";

/** Undefined if storage is denied or the text is damaged; null if there is no such record. */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key));
  } catch {
    return undefined;
  }
}

/** The options that the player has set, as game/play/options.py stores them. Only texts count. */
export function storedChoices() {
  // Until Python has upgraded them, they are where format 1 had them.
  const old = { ...stored("settings")?.chosen, ...stored("more:choices")?.chosen };
  const chosen = Object.entries(stored("2:latest:options") ?? {});
  const pairs = [...Object.entries(old), ...chosen.map(([name, each]) => [name, each?.value])];
  const isOverruled = (name) => parameter("aids") === "set" && AIDS.split(" ").includes(name);
  const counts = ([name, value]) => typeof value === "string" && !isOverruled(name);
  return Object.fromEntries(pairs.filter(counts));
}

/** A parameter of the link in lower case, or "". It forgives what game/play/links.py forgives. */
export function parameter(name) {
  const query = new URLSearchParams(location.search.replace(/&amp;|\?/g, "&").toLowerCase());
  return (query.get(name) ?? "").trim().replace(/[\p{P}\p{S}\p{Cf}\s]+$/u, "");
}

export const wordsOf = (name) => parameter(name).match(/[^\s,]+/g) ?? [];

/** The link's `options=NAME=VALUE ...` as pairs. They give way to the player's own choices. */
export const linkDefaults = () => wordsOf("options").map((word) => word.split("="));

/** The query without its `lang=`. The rest stays as it was written. */
export function queryWithoutLanguage() {
  const rest = location.search.split(/&amp;|[?&]/).filter((pair) => !/^(lang=|$)/i.test(pair));
  if (!parameter("lang")) return location.search;
  return rest.length ? `?${rest.join("&")}` : "";
}
