"""The IRC protocol itself: the connection, logging in, channels, modes and nicks."""
