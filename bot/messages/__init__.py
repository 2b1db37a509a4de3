"""What passes between the game and an adapter: requests, replies and announcements."""
