"""Game night, between its rules and its storage: moving a night on, and telling of it."""
