"""Embedding, in the browser."""
