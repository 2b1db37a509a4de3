"""Answers for someone at a dNetHack forge, which is a smithy and has no recipes of pairs."""
