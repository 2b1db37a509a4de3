"""Questions in a player's own words: turning one into a command or a topic, by tables alone."""
