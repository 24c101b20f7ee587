"""The Options screen."""
