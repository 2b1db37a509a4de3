"""The reference behind `item`: what is known of each thing, and how to find, rank and tell it."""
