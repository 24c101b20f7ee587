"""What the player has achieved, and whether they are getting better."""

from game.features import Part

PARTS = [Part("screen:ProgressDialog", "open-progress")]
