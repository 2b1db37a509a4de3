"""How items enter and leave a pack outside the dungeon: wishes, gifts and junk."""
