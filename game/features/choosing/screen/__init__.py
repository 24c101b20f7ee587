"""Play, and the screens that are one step further in."""
