"""Commands about the player rather than the hero: variant, sandbox, accounts and privacy."""
