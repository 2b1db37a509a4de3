"""What an operator needs around the game: the doctor, health and metrics, logs and signals."""
