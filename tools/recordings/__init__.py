"""Compares Forgebot's answers with recordings of the real games.

`recorded/` has what running builds of EvilHack 0.9.3 (c444f6a) and Hack'EM 1.3.0 (cebe2f3) did when
their own functions were called, for a Valkyrie. Read one with `xzcat`.
"""
