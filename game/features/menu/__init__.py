"""The menu and Help."""
