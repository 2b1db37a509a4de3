"""The Discord adapter: slash commands and `!` messages in, layouts out."""
