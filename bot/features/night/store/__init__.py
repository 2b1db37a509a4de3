"""Stored game nights: their rounds, entries, announcements and careers."""
