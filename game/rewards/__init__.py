"""What a move or a win earns the player to see, hear and feel. game/ui/rewards carries it out."""
