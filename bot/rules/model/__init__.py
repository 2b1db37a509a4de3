"""The types that the rules work on: tables, items, packs, heroes and turns."""
