"""Duels between two players: challenging, answering, and hearing of either."""
