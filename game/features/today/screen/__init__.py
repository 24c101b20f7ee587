"""Today, in the browser."""
