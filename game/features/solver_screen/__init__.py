"""The solver screen: for someone who is stuck in another app, or with real cards."""
