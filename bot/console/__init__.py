"""The game in a terminal or a pipe."""
