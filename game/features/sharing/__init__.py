"""Sharing a deal, and challenging a friend."""
