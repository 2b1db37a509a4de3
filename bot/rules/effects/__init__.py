"""Using items and casting spells, step by step as their rows of data say."""
