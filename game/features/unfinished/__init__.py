"""The games that were left, to go back to or to delete."""
