"""Shows, sounds and shakes what game/rewards decides."""
