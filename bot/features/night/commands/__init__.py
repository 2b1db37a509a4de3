"""Commands for game night and the daily."""
