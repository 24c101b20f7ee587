// The start picture: its words in the chosen language, and its Play button.
const { code } = window.pyramidLanguage;
const { name, picture, play } = JSON.parse(document.getElementById("words").textContent)[code];
document.documentElement.lang = code;
document.title = document.querySelector("h1").textContent = name;
document.querySelector(".cards").setAttribute("aria-label", picture);
document.getElementById("play").textContent = play;

// Play goes on to the game, with the rest of the frame's query.
document.getElementById("play").addEventListener("click", () => {
  const game = new URL("index.html", location.href);
  game.search = location.search;
  for (const name of [...game.searchParams.keys()]) {
    if (/^(amp;)?start$/i.test(name)) game.searchParams.delete(name);
  }
  location.replace(game);
});
