"""Posts a game night's announcements, and takes entries by form."""
