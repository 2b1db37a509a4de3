"""Acknowledges a game night's entries in few lines, and reminds players of it."""
