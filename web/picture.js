// Shows the theme and the cards before Python has started. It knows no rules: it copies
// attributes from a picture that Python stored, or that the build drew for a first visit.
// It runs twice: in <head> for the theme, and after the table for the cards.
import { framed, linkDefaults, parameter, stored, storedChoices, wordsOf } from "./choices.js";
import { frameKey } from "./frame-key.js";

(() => {
  const NAMES_GAME =
    /[?&;](deal|deck|position|stage|puzzle|rules|stock|passes|goal|overlap|kings)=/i;
  // A challenge, the deal of the day, and "deal=#617", whose number is not part of the query.
  const MAY_START_AFRESH = /[?&;](win=|deal=daily|deal=$)/i;

  const root = document.documentElement;
  const level = parameter("level");
  const namesGame = NAMES_GAME.test(location.search) || !["", "easy", "any"].includes(level);

  // The player's options and the link's, as far as the game offers them.
  function options() {
    const offered = JSON.parse(document.querySelector('meta[name="pyramid-options"]').content);
    const pairs = [...linkDefaults(), ...Object.entries(storedChoices())];
    pairs.push(["theme", parameter("theme")]);
    return Object.fromEntries(pairs.filter(([name, value]) => offered[name]?.includes?.(value)));
  }

  function startLook() {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const contrast = matchMedia("(prefers-contrast: more)");
    let theme;
    const setTheme = (choice) => {
      theme = choice;
      const system = contrast.matches ? "contrast" : dark.matches ? "dark" : "light";
      root.dataset.theme = ["light", "dark", "contrast"].includes(theme) ? theme : system;
    };
    for (const query of [dark, contrast]) query.addEventListener("change", () => setTheme(theme));

    const chosen = options();
    for (const [name, value] of Object.entries(chosen)) root.setAttribute(`data-${name}`, value);
    setTheme(chosen.theme);
    if (parameter("hide")) root.dataset.hide = wordsOf("hide").join(" ");
    root.toggleAttribute("data-framed", framed);

    window.pyramidPage = {
      setTheme,
      frame: frameKey(location.search),
      // Python cannot post this itself: Pyodide inspects each object that it is handed, and the
      // browser forbids that for another site's window.
      tellHost: (json) => parent.postMessage(JSON.parse(json), "*"),
    };
  }

  // Whether Python is going to open the game in this picture.
  function willOpen(picture) {
    // A tab that is reloaded, or returned to, remembers its own game.
    if (history.state?.game) return picture.game === history.state.game;
    if (!namesGame) return true;
    return picture.query === location.search && !MAY_START_AFRESH.test(location.search);
  }

  function withoutWords(scene) {
    const isWord = (name, value) =>
      name === "aria-label" || (name === "text" && /\p{L}/u.test(value));
    return JSON.parse(JSON.stringify(scene), (name, value) =>
      isWord(name, value) ? undefined : value,
    );
  }

  function findPicture() {
    const picture = stored(framed ? `2:picture:${window.pyramidPage.frame}` : "2:picture");
    if (picture && willOpen(picture)) {
      return (picture.language ?? "en") === root.lang ? picture.scene : withoutWords(picture.scene);
    }
    const first = document.getElementById("first-picture");
    const hasPlayed = ["2:recent:dealt", "dealt"].some((key) => stored(key) !== null);
    const isFirstVisit = !hasPlayed && !history.state?.game;
    const dealsEasy = (root.dataset.level ?? "easy") === "easy";
    if (!first || !isFirstVisit || namesGame || !dealsEasy) return null;
    return JSON.parse(first.textContent);
  }

  // With no picture the cards stay face down, on the table of the rules that the link names.
  function backs() {
    const layouts = JSON.parse(document.getElementById("layouts").textContent);
    const rules = new URLSearchParams(location.search.toLowerCase()).get("rules");
    return { game: { "data-layout": layouts[rules] ?? null } };
  }

  function draw(scene) {
    for (const [id, node] of Object.entries(scene ?? {})) {
      const element = document.querySelector(`#${CSS.escape(id)}:not(script)`);
      for (const [name, value] of Object.entries((element && node) ?? {})) {
        if (name === "text") {
          if (!element.firstElementChild) element.textContent = value;
        } else if (value === null) element.removeAttribute(name);
        else if (/^(data|aria)-[a-z]+$/.test(name)) element.setAttribute(name, value);
      }
    }
  }

  if (!window.pyramidPage) startLook();
  const board = document.getElementById("board");
  if (board) {
    try {
      draw(findPicture() ?? backs());
    } catch {
      draw(backs()); // A stored picture may hold anything.
    }
    board.dataset.drawn = "";
  }
})();
