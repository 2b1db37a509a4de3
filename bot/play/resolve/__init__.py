"""Works out which items a command's words mean: in a pack, a paste or the tables."""
