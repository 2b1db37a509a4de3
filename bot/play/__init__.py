"""The commands: each is declared once here, and appears on every surface."""
