"""Stages that teach the game, in chapters along the Nile."""
