// The commands that a page which frames the game may give it. docs/embedding.md describes them.

const BUTTONS = { newGame: "new-game", replay: "replay" };

/** What comes before the game is `live`, as when the player has changed the language, waits. */
export function obeyHost(live) {
  addEventListener("message", async ({ source, data }) => {
    if (source !== parent || parent === window || data?.source !== "pyramid-solitaire") return;
    await live;
    if (data.type === "look") takeLook(data.query);
    else if (Object.hasOwn(BUTTONS, data.type)) press(BUTTONS[data.type]);
  });
}

/** A command presses the game's own button, so it does just what the player's press would. */
function press(action) {
  document.querySelector(`#game [data-action="${action}"]`).click();
}

/** Opens the page again with another query for the same game. */
function takeLook(query) {
  if (typeof query !== "string") return;
  window.pyramidPage.carryRecords();
  window.pyramidLanguage.changeQuery(
    Object.assign(new URL(location.href), { search: query }).search,
  );
}
