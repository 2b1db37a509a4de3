"""Words: reading what players type, and saying what the rules decided."""
