"""What a hero can spare, and how a full pack makes room."""
