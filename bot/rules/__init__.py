"""The game's rules: a hero, dice and the time go in; a new hero and events come out.

Nothing here reads a clock, a file or a global generator, and nothing here chooses words.
"""
