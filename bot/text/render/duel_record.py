"""A hero's record in duels."""

from bot.rules.model.hero import Deed, Hero


def duel_record(hero: Hero) -> str:
    """Empty for a hero who has fought none."""
    won, lost, drawn = map(hero.times, (Deed.DUEL_WON, Deed.DUEL_LOST, Deed.DUEL_DRAWN))
    record = f"{won} won, {lost} lost" + f", {drawn} drawn" * bool(drawn)
    return record if won or lost or drawn else ""
