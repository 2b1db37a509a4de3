"""The front door: the welcome that a server gets, and the screen that sets the game up."""
