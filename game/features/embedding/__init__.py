"""The game inside other sites: the snippets, and what a frame tells its host."""
