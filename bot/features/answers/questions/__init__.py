"""Questions in a player's own words: each is answered as a typed query, or by a fact."""
