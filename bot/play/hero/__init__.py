"""Commands for a hero's own pack, gear and character."""
