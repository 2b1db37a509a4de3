"""What concerns other players and the past: proposals, fame, graves and rolls."""
