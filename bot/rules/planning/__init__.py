"""The fewest forgings from a pack to a target."""
