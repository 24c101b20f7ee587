// The commands that a page which frames the game may give it. docs/embedding.md describes them.

const BUTTONS = { newGame: "new-game", replay: "replay" };

/** Each command presses the game's own button, so it does just what the player's press would. */
export function obeyHost() {
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || parent === window || data?.source !== "pyramid-solitaire") return;
    if (!Object.hasOwn(BUTTONS, data.type)) return;
    document.querySelector(`#game [data-action="${BUTTONS[data.type]}"]`).click();
  });
}
