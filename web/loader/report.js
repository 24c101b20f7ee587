// What the player is told while Python starts, or when it cannot.

const SLOW_MS = 2000;

const root = document.getElementById("game");

/** The sentence of that name in templates/loader_words.html, with its {placeholders} filled. */
function sentence(name, values) {
  const { content } = document.getElementById("loader-words");
  const { textContent } = content.querySelector(`[data-name="${name}"]`);
  return textContent.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

/** A failure to start that has a sentence of its own for the player. */
export class CannotStart extends Error {
  constructor(name, values) {
    super(sentence(name, values));
  }
}

/** Says so in words if the game is still loading two seconds after the page was opened. */
export function reportSlowStart() {
  const report = () => {
    if (root.dataset.state !== "loading") return;
    document.getElementById("boot-slow").textContent = sentence("slow");
  };
  setTimeout(report, SLOW_MS - performance.now());
}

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
    error instanceof CannotStart ? error.message : sentence("failed", { cause });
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
