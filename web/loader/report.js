// What the player is told while Python starts, or when it cannot.

const root = document.getElementById("game");

/** A failure to start whose message is meant for the player. */
export class CannotStart extends Error {}

export function showProgress(fraction) {
  const bar = document.getElementById("boot-progress");
  if (bar) bar.value = Math.max(bar.value, fraction);
}

export function showFailure(error) {
  if (root.dataset.state !== "loading") return;
  const cause = String(error?.message ?? error)
    .trim()
    .split("\n")
    .at(-1);
  document.getElementById("boot-error-text").textContent =
    error instanceof CannotStart
      ? error.message
      : `The game could not start (${cause}). Reload the page. If that does not help, ` +
        "close some other tabs, or update your browser.";
  root.dataset.state = "error";
}

/** Resolves once Python has taken over the table. */
export function whenLive() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (["loading", "error"].includes(root.dataset.state)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(root, { attributeFilter: ["data-state"] });
  });
}
