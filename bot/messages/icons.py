"""How an item looks, as a small icon and in a picture of its own."""

from typing import NamedTuple, TypeAlias

from bot.gamedata.loader import all_variants
from bot.rules.model.items import Beatitude, Item

Subject: TypeAlias = Item | None
"""The item that a line or a button is about. Adapters may not import the rules' own type."""

_SHAFTED = ("bow", "crossbow", "dart")


class Icon(NamedTuple):
    category: str
    material: str


class Look(NamedTuple):
    form: str
    """A weapon's skill, an armor's slot, `barding`, `missile`, or else the item's class."""
    material: str
    aura: str
    """What makes it glow, if anything: a property, an artifact's element, a blessing or a curse."""


def icon_of(item: Item) -> Icon:
    return Icon(item.kind.category.value, item.material.name)


def look_of(item: Item) -> Look:
    kind = item.kind
    if kind.barding:
        form = "barding"
    elif kind.missile and kind.skill in _SHAFTED:
        form = "missile"
    else:
        form = kind.skill or kind.slot or kind.category
    return Look(str(form), item.material.name, _aura(item))


def all_icons() -> list[Icon]:
    """Returns the pairs of class and material that the games' items can have."""
    icons: set[Icon] = set()
    for variant in all_variants():
        for kind in variant.kinds.values():
            icons.update(icon_of(Item(kind, material)) for material in kind.made_of)
        icons.update(icon_of(Item.plain(artifact)) for artifact in variant.artifacts.values())
    return sorted(icons)


def _aura(item: Item) -> str:
    if item.object_property:
        return item.object_property.name
    if item.artifact:
        return item.artifact.element or "artifact"
    return "" if item.beatitude is Beatitude.UNCURSED else item.beatitude.value
