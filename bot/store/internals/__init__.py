"""What makes a transaction quick and safe. Only the rest of the store uses it."""
