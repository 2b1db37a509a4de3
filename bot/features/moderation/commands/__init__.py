"""Commands for moderators: a realm's settings, and the care of its players."""
