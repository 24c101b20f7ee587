// A page that has not been built loads this file, and can only say so.
// The build puts web/loader/ in its place.
document.getElementById("boot-error-text").textContent =
  "This is the game's source, which has to be built first. In this folder, run " +
  "“python3 run.py” (on Windows, “py run.py”): it builds the game and opens it.";
document.getElementById("game").dataset.state = "error";
