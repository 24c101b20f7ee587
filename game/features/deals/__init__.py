"""This is now part of `choosing`."""
