"""What a plan is for, and in which traits an item falls short of that."""

from dataclasses import replace
from typing import Any

from bot.features.answers.planning.goals import Need
from bot.rules.inventory.description import Description
from bot.rules.making.routes import possible_materials
from bot.rules.model.catalogue import Property, Thing
from bot.rules.model.items import Item, Quality

UNPLANNED = "rest"
"""This stands for all the traits that no plan sees to, such as rust."""

_PLANNED = ("material", "quality", "enchantment", "beatitude", "proofed", "stud", "object_property")


class Target:
    """A thing, and all that was said of it. A higher enchantment or quality will also do."""

    def __init__(self, thing: Thing, said: Description | None = None) -> None:
        self.thing = thing
        self.said = said = said or Description(thing.name, thing)
        self.powers: tuple[Property, ...] = tuple(
            filter(None, (said.object_property, *said.other_properties))
        )
        unsaid: dict[str, Any] = dict.fromkeys(_PLANNED)
        self._rest = replace(said, other_properties=(), **unsaid)
        self._has_rest = not self._rest.is_bare

    @property
    def need(self) -> Need:
        """The thing in its material. Other traits can be had in more ways than from a part."""
        material = self.said.material
        materials = frozenset([material]) if material else possible_materials(self.thing)
        return Need(self.thing, 1, materials, is_target=True)

    def unmet(self, item: Item) -> list[str]:
        """Names the item's fields that are not as asked."""
        said = self.said
        is_finer = (said.quality, item.quality) == (Quality.SUPERIOR, Quality.EXCEPTIONAL)
        are_met = {
            "material": said.material in (None, item.material),
            "quality": said.quality in (None, item.quality) or is_finer,
            "enchantment": said.enchantment is None or item.enchantment >= said.enchantment,
            "beatitude": said.beatitude in (None, item.beatitude),
            "proofed": item.proofed or not said.proofed,
            "stud": said.stud in (None, item.stud),
            "object_property": all(power in item.properties for power in self.powers),
            UNPLANNED: not self._has_rest or self._rest.fits(item),
        }
        return [trait for trait, is_met in are_met.items() if not is_met]
