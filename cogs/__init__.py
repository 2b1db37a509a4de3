"""One discord.py extension for each command group."""
