"""The database as a whole: opening, upgrading, inspecting and backing it up."""
