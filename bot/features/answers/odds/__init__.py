"""Exact odds, from playing an action out on a stand-in hero."""
