"""Takes a real game's screen from a form or a file."""
