"""Turns what people say into requests: who spoke, and whether to the bot."""
