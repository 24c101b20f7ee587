// With start=click, the game's page gives way to the start picture. This runs first in <head>, so
// that neither the rest of the page, nor its language, nor Python is fetched.
import { parameter } from "./choices.js";

if (parameter("start") === "click") {
  const { lang } = document.documentElement;
  const picture = `start.html${location.search}`;
  window.stop();
  // Of two values for `lang=`, the first counts.
  location.replace(lang === "en" ? picture : `../${picture}&lang=${lang}`);
}
