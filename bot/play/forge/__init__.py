"""Commands that a hero gives at a forge."""
