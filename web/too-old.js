// Tells a browser that is too old for the game so. Such a browser may be unable to read any other
// script or style of the page, so this one stands alone, uses nothing newer than Internet
// Explorer 11 has, and shows its message on a bare page. The build fails on newer syntax.
import { isIos } from "./ios.js";

/** The newest features that the game needs. They set the versions that README.md states. */
function isNewEnough() {
  return (
    typeof DecompressionStream === "function" && // Safari 16.4
    CSS.supports("selector(:has(*))") && // Firefox 121
    CSS.supports("color", "color-mix(in srgb, red, blue)") // Chrome 111
  );
}

function showOnly(element) {
  var sibling = element.parentNode.firstElementChild;
  for (; sibling; sibling = sibling.nextElementSibling) {
    if (sibling !== element) sibling.style.display = "none";
  }
  if (element.parentNode !== document.body) showOnly(element.parentNode);
}

function refuse() {
  var words = document.getElementById("loader-words");
  // Every browser on iOS is built on the system's own, so installing another would not help.
  var name = isIos() ? "old-ios" : "old-browser";
  var sentence = (words.content || words).querySelector(`[data-name="${name}"]`);
  document.getElementById("boot-error-text").textContent = sentence.textContent;
  document.getElementById("game").setAttribute("data-state", "error");
  showOnly(document.getElementById("boot-error"));
  [].forEach.call(document.styleSheets, (sheet) => {
    sheet.disabled = true;
  });
  document.body.style.font = "1.25rem/1.5 sans-serif";
  document.body.style.margin = "1em";
}

window.pyramidTooOld = !isNewEnough();
if (window.pyramidTooOld) refuse();
