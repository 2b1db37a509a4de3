"""What a hero's own pack and scrap can make, what it nearly can, and the making of it."""
