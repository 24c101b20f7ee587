// What the player is told while Python starts, or when it cannot.

const SLOW_MS = 2000;
const PROGRESS_MS = 300;

const root = () => document.getElementById("game");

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
    if (root().dataset.state !== "loading") return;
    document.getElementById("boot-slow").textContent = sentence("slow");
  };
  setTimeout(report, SLOW_MS - performance.now());
}

let progressShownAt = -PROGRESS_MS;

export function showProgress(fraction) {
  // Each step has the page painted again, while the processor is needed to start Python.
  if (performance.now() < progressShownAt + PROGRESS_MS) return;
  progressShownAt = performance.now();
  const bar = document.getElementById("boot-progress");
  if (bar) bar.value = Math.max(bar.value, fraction);
}

/** Says why the page is not in the language that was asked for, if it is not. */
export function reportLanguage() {
  const { isMissing, offered, unknown } = window.pyramidLanguage;
  const values = { language: unknown.slice(0, 40), offered: offered.join(", ") };
  if (isMissing) warn(sentence("language-missing"));
  else if (unknown) warn(sentence("language-unknown", values));
}

/** Says that the site has moved to another origin, with a link that calls `leave`. */
export function reportMove(leave) {
  const link = document.createElement("a");
  link.href = window.pyramidLanguage.home;
  link.textContent = sentence("follow-move");
  link.addEventListener("click", (event) => {
    event.preventDefault();
    leave();
  });
  warn(sentence("moved"), document.createElement("br"), link);
}

function warn(...parts) {
  document.getElementById("warning").hidden = false;
  document.getElementById("warning-text").replaceChildren(...parts);
}

export function showFailure(error) {
  if (root().dataset.state !== "loading") return;
  const cause = String(error?.message ?? error)
    .trim()
    .split("\n")
    .at(-1);
  document.getElementById("boot-error-text").textContent =
    error instanceof CannotStart ? error.message : sentence("failed", { cause });
  root().dataset.state = "error";
}

/** Resolves once Python has taken over the table. */
export function whenLive() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (["loading", "error"].includes(root().dataset.state)) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(root(), { attributeFilter: ["data-state"] });
  });
}
