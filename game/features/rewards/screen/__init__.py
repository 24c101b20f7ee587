"""The rewards, in the browser."""
