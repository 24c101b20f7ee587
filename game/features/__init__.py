"""One folder for each feature. Only its screen module touches the browser."""
