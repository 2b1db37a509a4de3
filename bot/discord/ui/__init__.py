"""Lays a reply out as text, pictures, buttons, menus and forms."""
