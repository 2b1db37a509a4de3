"""Commands about other players and the past: fame, graves and rolls."""
