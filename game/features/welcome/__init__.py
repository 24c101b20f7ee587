"""What a newcomer is offered, and the first sight of each game."""
