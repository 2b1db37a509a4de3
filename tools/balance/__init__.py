"""Simulated players, who measure how the game and its nights play out."""
