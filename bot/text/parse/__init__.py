"""Reads what players type."""
