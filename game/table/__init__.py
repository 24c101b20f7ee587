"""The card table: its scene, input, speech and messages. Only `screen` touches the browser."""
