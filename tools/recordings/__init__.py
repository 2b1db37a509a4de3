"""Compares Forgebot's answers with recordings of the real games."""
