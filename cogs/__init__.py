"""The discord.py extensions. Each has some groups' slash commands, buttons, forms and listeners.

A cog names commands and imports no feature, so one whose commands are absent does no harm.
"""
