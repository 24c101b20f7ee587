// What a page that frames the game may ask of it. docs/embedding.md describes both.

const BUTTONS = { newGame: "new-game", replay: "replay" };

/** With start=click, goes to the start picture and gives true: nothing more should be loaded. */
export function showsStartPicture() {
  const isAsked = new URLSearchParams(location.search).get("start")?.toLowerCase() === "click";
  if (isAsked) location.replace(`start.html${location.search}`);
  return isAsked;
}

/** Each command presses the game's own button, so it does just what the player's press would. */
export function obeyHost() {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || parent === window || data?.source !== "pyramid-solitaire") return;
    if (!Object.hasOwn(BUTTONS, data.type)) return;
    document.querySelector(`#game [data-action="${BUTTONS[data.type]}"]`).click();
  });
}
