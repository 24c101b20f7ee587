"""Pyramid Solitaire: the rules, an exact solver, and the page that plays them."""
