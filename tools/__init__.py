"""Programs for developers, run from a clone. They are not installed with the bot."""
