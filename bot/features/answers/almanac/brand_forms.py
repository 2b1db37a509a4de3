"""Ranks the forms that a real dNetHack character can give a Brand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from bot.features.answers.almanac.damage import average
from bot.features.answers.almanac.entries import Almanac
from bot.features.answers.character import Character, for_whom
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.rules.dnethack import build
from bot.rules.dnethack.brands import in_form
from bot.rules.model.catalogue import Kind, Trait
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.items import Item
from bot.rules.model.roles import IllegalCalling, all_callings
from bot.text.grammar import joined, listed
from bot.text.roles import read_calling

_SKILL_DAMAGE = {"basic": 0, "skilled": 2, "expert": 5}
_UNARMED_DAMAGE = {"basic": 0, "skilled": 1, "expert": 2, "master": 3, "grand master": 5}
_MARTIAL_DAMAGE = {"basic": 3, "skilled": 4, "expert": 5, "master": 7, "grand master": 9}
_GRIPS = ("One-handed", "Two-handed", "At reach")
_MOST_OF_A_GRIP = 4


class RankedForm(NamedTuple):
    brand: Item
    """The Brand in this form."""
    damage: float
    """The mean hit on small and large foes that resist nothing, with the bonus for `cap`."""
    cap: str | None
    """The highest level of the form's skill, or None if the character's skills are unknown."""
    is_martial: bool


def ranked_forms(almanac: Almanac, character: Character, brand: Item) -> list[RankedForm]:
    """Returns the melee forms that are open to the character and within their skills, best first.

    Polearms come last, as they only bash up close.
    The Brand keeps its enchantment, size and material. `almanac` is the real game's.
    """
    caps, role = almanac.game.skill_caps(character), almanac.game.role_of(character)
    forms = [
        _rated(in_form(brand, kind), caps.get(kind.skill or ""), bool(role and role.martial))
        for kind in _open_forms(almanac, character)
        if kind.is_for_melee
        if kind.skill in caps or not caps
    ]
    return sorted(forms, key=lambda f: (_only_reaches(f.brand), -f.damage, f.brand.kind.name))


def ranking(
    almanac: Almanac, character: Character, brands: Sequence[Item], among: set[Kind]
) -> Reply | None:
    """Ranks by the first Brand, with any other's damage beside it. None means that no form fits."""
    first, *others = brands
    forms = [form for form in ranked_forms(almanac, character, first) if form.brand.kind in among]
    if not forms:
        return None
    role = almanac.game.role_of(character)
    at_cap = ", at the highest skill that can be trained" if forms[0].cap else ""
    names = listed((brand.thing.name for brand in others), "and")
    summary = joined(
        f"In {almanac.variant.title}, the best form of {first.thing.name}{for_whom(character)} "
        f"is the {forms[0].brand.kind.name}, at {average(forms[0].damage)} a hit.",
        f"That is the average on small and large foes at {first.enchantment:+}{at_cap}, with the "
        "Brand's bonus and without Strength.",
        f"The second figure is {names}'s." * bool(others),
        role.on_weapons if role else "",
    )
    return Reply(summary, tuple(_by_grip(forms, others)))


def form_line(form: RankedForm, others: Sequence[Item] = ()) -> str:
    """Returns a form's line in a ranking, with the damage of any other Brands beside its own."""
    kind = form.brand.kind
    each = (form, *(_rated(in_form(other, kind), form.cap, form.is_martial) for other in others))
    damage = "/".join(average(rated.damage) for rated in each)
    return f"{kind.name} {damage}" + f" ({form.cap})" * bool(form.cap)


def _open_forms(almanac: Almanac, character: Character) -> list[Kind]:
    """Returns the forms that are open whatever the character has left unsaid."""
    variant = almanac.variant
    wanted = read_calling(variant, character.role or "")[0]
    wanted = replace(wanted, race=character.race, alignment=character.alignment)
    callings = list(filter(wanted.is_met_by, all_callings(variant.callings)))
    if not callings:
        raise IllegalCalling(wanted, variant.callings)
    return [
        kind
        for kind, form in variant.brand_forms.items()
        if all(form.allows(BrandSource.SHAPE, calling) for calling in callings)
    ]


def _rated(brand: Item, cap: str | None, is_martial: bool) -> RankedForm:
    unarmed = _MARTIAL_DAMAGE if is_martial else _UNARMED_DAMAGE
    by_skill = unarmed if brand.kind.skill == "bare-handed combat" else _SKILL_DAMAGE
    mean = fmean(build.mean_damage(brand, large=large) for large in (False, True))
    return RankedForm(brand, mean + (by_skill[cap] if cap else 0), cap, is_martial)


def _only_reaches(brand: Item) -> bool:
    return Trait.REACH_ONLY in brand.kind.traits


def _grip(brand: Item) -> str:
    return _GRIPS[2 if _only_reaches(brand) else build.needs_both_hands(brand)]


def _by_grip(forms: Sequence[RankedForm], others: Sequence[Item]) -> Iterator[Section]:
    for grip in _GRIPS:
        if top := [form for form in forms if _grip(form.brand) == grip][:_MOST_OF_A_GRIP]:
            yield Section(grip, tuple(form_line(form, others) for form in top))
