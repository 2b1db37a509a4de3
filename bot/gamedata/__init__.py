"""Reads the files in `data/` into the tables that the rules run on."""
