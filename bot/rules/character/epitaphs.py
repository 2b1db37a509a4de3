"""Chooses an epitaph that fits a death, favouring those that the hero has yet to collect."""

from collections.abc import Callable

from bot.rules.core.dice import Dice
from bot.rules.model.catalogue import Condition, Epitaph, Slot
from bot.rules.model.effects import Action, does
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Beatitude, Item

_DEEP = 15
_LUCKY = 6
_OFTEN = 4
# The moment for a particular epitaph may not come again, and a general one can wait.
_WEIGHT_IF_PARTICULAR = 20

OF_THE_HERO: dict[str, Callable[[Hero], bool]] = {
    "never_forged": lambda hero: not hero.times(Deed.FORGE),
    "died_before": lambda hero: hero.times(Deed.DEATH) > 0,
    "died_often": lambda hero: hero.times(Deed.DEATH) >= _OFTEN,
    "drank_before": lambda hero: any(name.startswith("drinking_lava") for name in hero.epitaphs),
    "deep": lambda hero: hero.depth >= _DEEP,
    "lucky": lambda hero: hero.luck >= _LUCKY,
    "hungry": lambda hero: hero.hungry,
    "chained": lambda hero: hero.pack.chained is not None,
    "owed_a_wish": lambda hero: hero.wishes == 1,
    "carries_polymorph": lambda hero: any(
        item.kind.stacks and does(item.kind.effect, Action.POLYMORPH) for _, item in hero.pack
    ),
}
OF_THE_ITEM: dict[str, Callable[[Item], bool]] = {
    "dipped_rusty": lambda item: item.material.rusts and item.erosion[0] > 0,
    "dipped_hammer": lambda item: item.kind.name.endswith("hammer"),
    "dipped_blessed": lambda item: item.beatitude is Beatitude.BLESSED,
    "dipped_cursed": lambda item: item.beatitude is Beatitude.CURSED,
    "dipped_artifact": lambda item: item.artifact is not None and not item.kind.slot,
    "dipped_helmet": lambda item: item.kind.slot is Slot.HELM,
    "dipped_boots": lambda item: item.kind.slot is Slot.BOOTS,
    "dipped_gloves": lambda item: item.kind.slot is Slot.GLOVES,
}


def choose_epitaph(hero: Hero, killer: str, dipped: Item | None, dice: Dice) -> Epitaph:
    circumstances = {
        None,
        *filter(hero.has, Condition),
        *(name for name, holds in OF_THE_HERO.items() if holds(hero)),
        *(name for name, holds in OF_THE_ITEM.items() if dipped and holds(dipped)),
    }
    forms = {None, hero.form.name if hero.form else None}
    fitting = [
        each
        for each in hero.variant.epitaphs.values()
        if each.killer == killer and each.when in circumstances and each.form in forms
    ]
    choices = [each for each in fitting if each.name not in hero.epitaphs] or fitting
    weights = {each: _WEIGHT_IF_PARTICULAR if each.when or each.form else 1 for each in choices}
    return dice.pick(weights, "epitaph")
