"""What a move or a win sets off: flourishes, sounds and the celebration."""
