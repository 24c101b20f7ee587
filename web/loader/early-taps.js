// The table shows before Python is live, so a player may tap it. Each such tap is marked and
// recorded here, and Python plays them once it has started. This file knows no rules.
import { whenLive } from "./report.js";

const MAX_TAPS = 100;
const NEEDS_PYTHON = ":is(#game button, [data-action]):not([commandfor], [aria-disabled=true])";

const isLoading = () => document.getElementById("game").dataset.state === "loading";
const cards = () => [...document.querySelectorAll("#game [data-card]")];

/** Adds `takeEarlyTaps` to `window.pyramidPage`. It stops the recording, and returns JSON. */
export function recordEarlyTaps() {
  const root = document.getElementById("game");
  const taps = [];

  function record({ target }) {
    // With no picture to draw, every card is face down, and nobody knows which game will open.
    const hasPicture = root.querySelector("[data-card][data-face=up]");
    if (!isLoading() || !hasPicture || taps.length === MAX_TAPS) return;
    const tapped = target.closest("[data-stock]")
      ? root.querySelector("[data-stock]")
      : target.closest("[data-card][data-face=up]:not([data-place=gone])");
    if (!tapped) return;
    tapped.dataset.tapped = "";
    taps.push(tapped.dataset.card ?? "stock");
  }

  root.addEventListener("click", record);
  holdLastButton();
  hideUnfinishedPresses();
  window.pyramidPage.takeEarlyTaps = () => {
    root.removeEventListener("click", record);
    for (const element of root.querySelectorAll("[data-tapped]")) delete element.dataset.tapped;
    const spots = Object.fromEntries(cards().map(({ dataset }) => [dataset.card, dataset.spot]));
    return JSON.stringify({ cards: spots, taps: taps.splice(0) });
  };
}

/** A button that needs Python is pressed once that is live, unless the player has moved on. */
async function holdLastButton() {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let held;
  function hold(button) {
    held?.removeAttribute("data-held");
    held = button;
    held?.setAttribute("data-held", "");
  }
  addEventListener("click", ({ target }) => hold(target.closest(NEEDS_PYTHON)), options);
  for (const type of ["pointerdown", "blur"]) addEventListener(type, () => hold(null), options);
  addEventListener("keydown", ({ key }) => key === "Escape" && hold(null), options);
  await whenLive();
  listening.abort();
  const button = held;
  hold(null);
  // A link may have opened a screen over it. In a frame, the player may be typing elsewhere by now.
  const isInFront = button?.closest("dialog") === document.querySelector("dialog[open]");
  if (isInFront && button.getClientRects().length && document.hasFocus()) button.click();
}

/** Python never sees the end of a press whose beginning it missed. */
function hideUnfinishedPresses() {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let wasPressedEarly = false;

  function begin() {
    wasPressedEarly = isLoading();
    if (!wasPressedEarly) listening.abort();
  }

  function end(event) {
    // A click that a key or a screen reader makes has no press before it, and a `detail` of 0.
    if (!wasPressedEarly || (event.type === "click" && event.detail === 0)) return;
    if (!isLoading()) event.stopImmediatePropagation();
    if (event.type === "click") wasPressedEarly = false;
  }

  addEventListener("pointerdown", begin, options);
  for (const type of ["pointerup", "pointercancel", "click"]) addEventListener(type, end, options);
}
