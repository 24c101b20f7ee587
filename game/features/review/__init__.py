"""Looking back on a game, to tell a mistake from bad luck."""
