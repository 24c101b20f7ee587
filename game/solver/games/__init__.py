"""The exact solver of Tut's Tomb, Apophis and Giza. docs/games.md explains the method."""
