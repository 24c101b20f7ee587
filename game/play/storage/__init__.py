"""Records in the browser's storage. It knows their shapes, and nothing of what they are for."""
