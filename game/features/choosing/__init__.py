"""Play: the one place to choose a game."""
