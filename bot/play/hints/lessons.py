"""A newcomer's first steps, which are taken by hand so that they see how the forge works."""

from collections.abc import Iterable, Iterator

from bot.messages.buttons import Suggestion
from bot.play.hints.lava import style_of
from bot.rules.character.death import may_be_cursed
from bot.rules.dnethack.reshaping import is_reshaped_here, shapeable_forms
from bot.rules.forge.forging import Pairing, pairings
from bot.rules.forge.quaffing import quaff
from bot.rules.forge.stars import foreseen
from bot.rules.lava_odds import batch_odds
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import UNERODED, Item
from bot.rules.stakes import stakes_of
from bot.text.grammar import rough_chance
from bot.text.render.item_names import a_thing, in_short

BY_HAND = 2  # discoveries: a long sword and a katana, or a Brand and its first new form
DIPS_TO_MEND = 10


def is_newcomer(hero: Hero) -> bool:
    return not hero.times(Deed.EXPLORE)


def side_lessons(hero: Hero, forged: Item) -> Iterator[Suggestion]:
    """Yields the commands that no work calls for, each at the forging that gives it a point."""
    forgings, uses = hero.times(Deed.FORGE), hero.variant.cookbook.using(forged.thing)
    if forgings == BY_HAND and uses:
        yield Suggestion(
            "To plan ahead:",
            f"recipe {uses[0].result.name}",
            label=f"How to make {a_thing(uses[0].result)}",
        )
    if forgings == BY_HAND + 1:
        yield Suggestion("Your pages and stars:", "cookbook", label="Cookbook")
        if hero.atlas.forge and not (hero.times(Deed.QUAFF) or stakes_of(hero, quaff)):
            yield Suggestion(
                "Thirsty? Lava kills, but it earns an epitaph:", "quaff", label="Drink the lava"
            )


def lessons(hero: Hero) -> Iterator[Suggestion]:
    if not (is_newcomer(hero) and len(hero.discoveries) < BY_HAND and hero.atlas.forge):
        return
    pack = hero.pack
    if hero.times(Deed.FORGE) and not (hero.times(Deed.DIP) or hero.variant.smithing):
        for letter, item in pack:
            if item.erosion != UNERODED and item.material.metal and letter not in pack.worn:
                odds = batch_odds(hero, letter, DIPS_TO_MEND)
                is_free = not any(may_be_cursed(hero, held) for _, held in pack)
                risk = f" ({rough_chance(odds.death)} death{', which costs nothing yet' * is_free})"
                yield Suggestion(
                    f"Lava may mend the rust{risk * bool(odds.death)}:",
                    f"dip {letter} {DIPS_TO_MEND}",
                    label=f"Mend {in_short(item)}",
                    style=style_of(odds),
                    item=item,
                )
    new: Iterable[Pairing] = (
        p for p in pairings(hero) if p.recipe.result.name not in hero.discoveries
    )
    if hero.discoveries:
        new = sorted(new, key=lambda pairing: pack.newest not in pairing[:2])
    for first, second, recipe in new:
        if not (recipe.needs_darkness or recipe.makes_artifact):
            lead = f"For {a_thing(recipe.result)}:" if hero.discoveries else "Try"
            made = foreseen(hero.variant, pack[first], pack[second]).item
            label = f"Forge {a_thing(recipe.result)}"
            yield Suggestion(lead, f"forge {first} {second}", label=label, item=made)
    for letter in pack.brands:
        if is_reshaped_here(hero, pack[letter]) and letter not in pack.worn:
            forms = (kind for kind in shapeable_forms(hero) if kind.name not in hero.discoveries)
            yield from (
                Suggestion(
                    "New:", f"reshape {letter} into {k.name}", label=f"Reshape into {a_thing(k)}"
                )
                for k in forms
            )
