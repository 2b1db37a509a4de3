"""Fights. `fighters` describes the two sides, `hits` and `weapons` ready their attacks against each
other, and `fight` plays them out. `encounter` and `striking` do all that for a hero's turn."""
