"""What every command shares: its declaration, arguments, context and dispatch."""
