"""Game night: the same hand for everyone, one line to enter, and a gamble on the dip table.

`forgebot verify` deals and scores an exported night again. So a change to anything here that alters
a hand or a score needs a new export format: see `docs/players/game-night.md`.
"""
