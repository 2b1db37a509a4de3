"""Turns slash commands, clicks and messages into requests."""
