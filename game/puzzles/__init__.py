"""Puzzles, as Practice and the Journey share them: what one is, why its answers are right or
wrong, and how it is played on the ordinary table. `make_puzzles` finds and proves them.
"""
