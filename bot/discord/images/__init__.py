"""Draws crafting trees and podiums, and attaches them to a message."""
