"""Sends a game night's announcements, and acknowledges entries in few lines."""
