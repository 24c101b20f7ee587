"""What the player does: taps, drags, keys and controls."""
