"""Short rounds of puzzles, and the player's own mistakes."""
