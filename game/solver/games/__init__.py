"""The exact solver of Tut's Tomb, Apophis and Giza. docs/solver.md explains the method."""
