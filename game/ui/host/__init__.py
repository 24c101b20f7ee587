"""What is around the game: the address, storage, other tabs, files, and a page that frames it."""
