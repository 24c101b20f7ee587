"""The notices that a game is won, or stuck."""
