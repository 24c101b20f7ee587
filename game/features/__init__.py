"""One folder for each feature. None imports another, and game/app.py names them all."""
