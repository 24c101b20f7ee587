// Play, on the start picture: goes on to the game, with the rest of the frame's query.
document.getElementById("play").addEventListener("click", () => {
  const game = new URL("index.html", location.href);
  game.search = location.search;
  for (const name of [...game.searchParams.keys()]) {
    if (/^(amp;)?start$/i.test(name)) game.searchParams.delete(name);
  }
  location.replace(game);
});
