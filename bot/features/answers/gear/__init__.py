"""What a character can wear and wield in the real games, and at what cost."""
