"""What a move or a win sets off: flourishes, sounds and the celebration."""

from game.features import Part, always

PARTS = [Part("screen.director:Rewards", is_needed=always)]
