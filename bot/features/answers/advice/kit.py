"""What a real player brings to the forge: gear in use, spare parts, a hammer, water and gems."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.features.answers.paste.gear import HAND, Held, Place, Use, held_in, place_of
from bot.features.answers.paste.pasted_pack import PastedPack
from bot.rules.model.items import Beatitude
from bot.rules.model.variant import Variant


@dataclass(frozen=True)
class Kit:
    variant: Variant
    held: tuple[Held, ...]
    """What is in bags is left out."""
    is_whole: bool = True
    """Every line was read to its end, so a place that seems empty is so."""

    @cached_property
    def in_use(self) -> tuple[Held, ...]:
        return tuple(each for each in self.held if each.in_use)

    @cached_property
    def hammer(self) -> Held | None:
        """The one to forge with. In a typed list, a weapon is there to be forged."""
        hammers = (
            each
            for each in self.held
            if self.variant.forges_with(each.item) and (each.letter or each.item.kind.max_charges)
        )
        return min(
            hammers,
            key=lambda h: (h.is_cursed, not h.item.charges, not _is_blessed(h), not h.in_use),
            default=None,
        )

    @cached_property
    def parts(self) -> tuple[Held, ...]:
        using = self.variant.cookbook.using
        return tuple(
            h for h in self.held if using(h.item.thing) and h.is_known and h is not self.hammer
        )

    @cached_property
    def holy_water(self) -> tuple[Held, ...]:
        """One entry for each potion, up to the two that a cursed hammer takes."""
        stacks = (each for each in self.held if _is_holy_water(each))
        return tuple(each for each in stacks for _ in range(min(each.item.quantity, 2)))[:2]

    @cached_property
    def gems(self) -> tuple[Held, ...]:
        """One of each identified gem that gives a weapon a property, and will not shatter."""
        gems = self.variant.gems
        sound = (h for h in self.held if h.item.kind in gems and h.is_known and not h.is_cursed)
        return tuple({h.item.kind: h for h in sound if gems[h.item.kind].gives}.values())

    @property
    def has_letters(self) -> bool:
        return any(each.letter for each in self.held)

    def using(self, place: Place) -> Held | None:
        use = Use.WIELDED if place == HAND else Use.WORN
        return next((each for each in self.fitting(place) if each.use is use), None)

    def fitting(self, place: Place) -> Sequence[Held]:
        return self._by_place.get(place, ())

    @cached_property
    def _by_place(self) -> dict[Place | None, list[Held]]:
        places: dict[Place | None, list[Held]] = {}
        for each in self.held:
            is_a_smiths_tool = each.item.kind is self.variant.hammer and each.item.kind.max_charges
            place = None if is_a_smiths_tool else place_of(each.item.kind)
            places.setdefault(place, []).append(each)
        return places


def kit_of(variant: Variant, pack: PastedPack) -> Kit:
    return Kit(
        variant, tuple(held_in(variant, pack)), is_whole=not (pack.unread or pack.missing_pages)
    )


def _is_blessed(held: Held) -> bool:
    return held.item.beatitude is Beatitude.BLESSED


def _is_holy_water(held: Held) -> bool:
    name = held.item.kind.name
    is_holy = name == "potion of holy water" or (name == "potion of water" and _is_blessed(held))
    return is_holy and held.is_known
