"""How items enter and leave a pack: finds, wishes, gifts and scrap."""
