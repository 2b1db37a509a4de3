"""Chooses the commands that a reply suggests next."""
