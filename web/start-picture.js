// Play, on the start picture: goes on to the game, with the rest of the frame's query.
document.getElementById("play").addEventListener("click", () => {
  const game = new URL("index.html", location.href);
  game.search = location.search;
  game.searchParams.delete("start");
  location.replace(game);
});
