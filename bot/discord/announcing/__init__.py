"""Posts announcements, keeps a status message up to date, and lists events."""
