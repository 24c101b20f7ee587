// The name under which a frame's games are saved. It is the twin of one in game/play/links.py.

const PRESENTATION = ["theme", "lang", "options", "aids", "hide", "start", "open"];

/** A frame's query without the parameters that only say how the game is presented. */
export function frameKey(query) {
  const pairs = `?${query}`.split(/[?&](?:amp;)*/);
  const kept = pairs.filter(
    (pair) => pair && !PRESENTATION.includes(pair.split("=")[0].toLowerCase()),
  );
  return kept.length ? `?${kept.join("&")}` : "";
}
