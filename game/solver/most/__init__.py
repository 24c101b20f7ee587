"""The most that a position allows: of score, of cards gone, or of cards of one rank gone."""
