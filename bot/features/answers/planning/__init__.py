"""The way from a pack to a target: what to find, and what to forge."""
