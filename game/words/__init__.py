"""The player's language, and the words that several parts share."""
