"""What a move or a win sets off: flourishes, sounds and the celebration."""

from game.features import Part, always
from game.play.purposes import PurposeKind

PARTS = [Part("screen.director:Rewards", is_needed=always)]
