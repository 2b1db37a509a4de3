def rows(table):
    """Splits lines of `question | expected` into pairs, leaving out comments."""
    lines = (line for line in table.splitlines() if line.strip() and not line.startswith("#"))
    return [tuple(map(str.strip, line.split(" | "))) for line in lines]
