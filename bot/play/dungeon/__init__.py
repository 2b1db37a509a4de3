"""Commands for finding things: exploring, travel, altars and wishes."""
