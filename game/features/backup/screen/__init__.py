"""Guarding and moving the player's data, in the browser."""
