"""The page: the only code that talks to PyScript and the browser."""
