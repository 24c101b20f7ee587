"""Choosing a deal by its level or its number."""
