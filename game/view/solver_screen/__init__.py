"""The solver screen as scenes and words. No suit is ever shown or named."""
