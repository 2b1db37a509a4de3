"""Lays a reply out as embeds, buttons, menus and forms."""
