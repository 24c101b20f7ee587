// Hands the site to the service worker, and marks the page once it can do without the network.
import { reportMove } from "./report.js";

const HOUR = 60 * 60 * 1000;

function tell(worker, message, hear) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => hear(data);
  worker.postMessage(message, [port2]);
}

function ask(worker) {
  const { dataset } = document.documentElement;
  const leave = () => tell(worker, { retire: true }, () => location.reload());
  tell(worker, { release: SITE.release, language: window.pyramidLanguage.code }, (answer) => {
    if (answer === true) dataset.offline = "ready";
    else if (answer === "retired") dataset.offline = "moved";
    else if (answer === "moved") reportMove(leave);
  });
}

async function register() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(`${window.pyramidLanguage.site}sw.js`);
  if (!registration) return;
  if (registration.active) return ask(registration.active);
  // Not `serviceWorker.ready`: that may be the worker of another site, higher up the same origin.
  const worker = registration.installing ?? registration.waiting;
  worker.addEventListener("statechange", () => {
    if (worker.state === "activated") ask(worker);
  });
}

// A browser looks for a new release only when a page loads, and an app may stay open for weeks.
async function lookForRelease() {
  if (document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  // The update fails if the site has moved, which its worker can find out.
  await registration?.update().catch(() => ask(registration.active));
}

export function keepForOffline() {
  // A game in someone else's page leaves nothing installed behind.
  if (window.top !== window || !("serviceWorker" in navigator)) return;
  // Without storage or a connection the game plays on, and tries again when the network is back.
  const attempt = () => register().catch(() => {});
  addEventListener("online", attempt);
  // The release that was installed may have known nothing of this page, or of its language.
  navigator.serviceWorker.addEventListener("controllerchange", attempt);
  attempt();

  const look = () => lookForRelease().catch(() => {});
  document.addEventListener("visibilitychange", look);
  setInterval(look, HOUR);
}
