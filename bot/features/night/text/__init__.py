"""The wording of a game night's announcements."""
