"""Keeps games, options and results in the browser. docs/saves.md describes the records."""
