"""Playing: one game with its history and clock, and all that a player keeps between visits."""
