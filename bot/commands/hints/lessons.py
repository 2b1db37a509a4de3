"""A newcomer's first steps, which are taken by hand so that they see how the forge works."""

from collections.abc import Iterator

from bot.messages.reply import Suggestion
from bot.rules.dnethack.reshaping import is_reshaped_here, shapeable_forms
from bot.rules.forge.forging import pairings
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import UNERODED

BY_HAND = 2  # discoveries: a long sword and a katana, or a Brand and its first new form
DIPS_TO_MEND = 10


def is_newcomer(hero: Hero) -> bool:
    return not hero.times(Deed.EXPLORE)


def lessons(hero: Hero) -> Iterator[Suggestion]:
    if not (is_newcomer(hero) and len(hero.discoveries) < BY_HAND and hero.atlas.forge):
        return
    pack = hero.pack
    if hero.times(Deed.FORGE) and not hero.times(Deed.DIP):
        for letter, item in pack:
            if item.erosion != UNERODED and item.material.metal and letter not in pack.worn:
                yield Suggestion("The lava may mend rust:", f"dip {letter} {DIPS_TO_MEND}")
    new = [p for p in pairings(hero) if p.recipe.result.name not in hero.discoveries]
    if hero.discoveries:
        new.sort(key=lambda pairing: pack.newest not in pairing[:2])
    for first, second, recipe in new:
        if not (recipe.needs_darkness or recipe.makes_artifact):
            lead = f"New, {recipe.result.name}:" if hero.discoveries else "Try"
            yield Suggestion(lead, f"forge {first} {second}")
    for letter in pack.brands:
        if is_reshaped_here(hero, pack[letter]) and letter not in pack.worn:
            forms = (kind for kind in shapeable_forms(hero) if kind.name not in hero.discoveries)
            yield from (Suggestion("New:", f"reshape {letter} into {k.name}") for k in forms)
