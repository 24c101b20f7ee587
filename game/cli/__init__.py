"""The `pyramid-solitaire` command. Never shipped to the browser."""
