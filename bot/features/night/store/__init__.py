"""Stored game nights: their rounds, entries, schedules and careers."""
