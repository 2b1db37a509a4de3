"""Forgebot. The command line and settings are its interface; these modules are internal."""
