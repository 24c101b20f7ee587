"""Hint, “Show me”, the way back from a lost game, and whether it can still be won."""
