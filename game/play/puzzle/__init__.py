"""The solver screen without the page: cards as they are entered, a goal, and its answer."""
