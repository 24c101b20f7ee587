"""The table in the browser: drawing it, and taking taps, drags and keys."""
