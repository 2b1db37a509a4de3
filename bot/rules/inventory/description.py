"""An item as someone described it: only what was said, with None for what was not."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.rules.core.outcomes import Refusal
from bot.rules.dnethack.brands import in_form
from bot.rules.model.catalogue import Kind, Material, Property, Thing, Trait, together
from bot.rules.model.items import MAX_ENCHANTMENT, Beatitude, Item, Phase, Quality, Size
from bot.rules.model.variant import Variant

T = TypeVar("T")


class IllegalMaterial(Refusal):
    thing: Thing
    material: Material


class CannotErode(Refusal):
    material: Material


class CannotHave(Refusal):
    variant: Variant
    thing: Thing
    trait: str


class OutOfRange(Refusal):
    what: str
    lowest: int
    highest: int


@dataclass(frozen=True, slots=True)
class Description:
    name: str
    """The words that were left once the others had been understood."""
    thing: Thing | None = None
    """What `name` means, if anything."""
    plural: bool = False
    count: int | None = None
    beatitude: Beatitude | None = None
    enchantment: int | None = None
    quality: Quality | None = None
    material: Material | None = None
    rust: int | None = None
    corrosion: int | None = None
    proofed: bool | None = None
    object_property: Property | None = None
    other_properties: tuple[Property, ...] = ()
    """The properties after the first. A real game's item can have several, a hero's only one."""
    charges: int | None = None
    poisoned: bool | None = None
    heads: int | None = None
    phase: Phase | None = None
    stud: Kind | None = None
    size: Size | None = None
    cracks: int | None = None
    form: Kind | None = None
    """The form of a Brand."""
    candidates: tuple[str, ...] = ()
    """The names of the items that it may be, if `name` is an unidentified appearance."""
    dragon_scaled: bool = False
    """Armor can be dragon-scaled in the real games, but a hero's never is."""

    @property
    def is_recognised(self) -> bool:
        return self.thing is not None or bool(self.candidates)

    @property
    def is_bare(self) -> bool:
        """Whether nothing was said but a name and perhaps a count."""
        return self == Description(
            self.name, self.thing, self.plural, self.count, candidates=self.candidates
        )

    def possible_things(self, variant: Variant) -> list[Thing]:
        """Returns the thing that was named, or else all that have the look."""
        if self.thing:
            return [self.thing]
        return [variant.things[name] for name in self.candidates if name in variant.things]

    def fits(self, item: Item) -> bool:
        """Whether all that was said, the name and count aside, is true of the item."""
        is_possible = not (self.dragon_scaled or self.other_properties)
        return is_possible and self._applied_to(item) == item

    def build(self, variant: Variant, thing: Thing) -> Item:
        """Builds one such item, plain in whatever was left unsaid."""
        plain = Item.plain(thing)
        item = self._applied_to(in_form(plain, self.form) if self.form else plain)
        if item.stud and not item.object_property:
            item = replace(item, object_property=variant.gems[item.stud].gives)
        if variant.switches.has_sizes:
            # The tables count a hero's charges, of which a real item can hold more.
            item = item.charged_by(0) if item.kind.max_charges else replace(item, charges=None)
        else:
            _check_material(item)
        _check_traits(variant, item)
        check_range("enchantment", item.enchantment, -MAX_ENCHANTMENT, MAX_ENCHANTMENT)
        check_range("charges", item.charges or 0, 0, item.kind.max_charges or 0)
        return item

    def build_real(self, variant: Variant, thing: Thing) -> Item:
        """Builds it as a real game's item, which keeps all of its properties."""
        return self.with_all_properties(self.build(variant, thing))

    def with_all_properties(self, item: Item) -> Item:
        if item.object_property and self.other_properties:
            powers = together(item.object_property, *self.other_properties)
            return replace(item, object_property=powers)
        return item

    def _applied_to(self, item: Item) -> Item:
        return replace(
            item,
            beatitude=_said(self.beatitude, item.beatitude),
            enchantment=_said(self.enchantment, item.enchantment),
            quality=_said(self.quality, item.quality),
            material=_said(self.material, item.material),
            erosion=(_said(self.rust, item.erosion[0]), _said(self.corrosion, item.erosion[1])),
            proofed=_said(self.proofed, item.proofed),
            object_property=_said(self.object_property, item.object_property),
            charges=_said(self.charges, item.charges),
            poisoned=_said(self.poisoned, item.poisoned),
            heads=_said(self.heads, item.heads),
            phase=_said(self.phase, item.phase),
            stud=_said(self.stud, item.stud),
            size=_said(self.size, item.size),
            cracks=_said(self.cracks, item.cracks),
            kind=_said(self.form, item.kind),
        )


def check_range(what: str, number: int, lowest: int, highest: int) -> int:
    if not lowest <= number <= highest:
        raise OutOfRange(what, lowest, highest)
    return number


def _said(value: T | None, otherwise: T) -> T:
    return otherwise if value is None else value


def _check_material(item: Item) -> None:
    if item.material not in item.thing.made_of:
        raise IllegalMaterial(item.thing, item.material)
    for level, possible in zip(item.erosion, item.material.erodes, strict=True):
        if level and not possible:
            raise CannotErode(item.material)


def _check_traits(variant: Variant, item: Item) -> None:
    kind = item.kind
    takes_any = variant.switches.has_sizes
    takes_property = takes_any or ((kind.enchantable or kind.missile) and not item.artifact)
    for trait, present, possible in (
        ("enchantment", item.enchantment != 0, kind.enchantable),
        ("quality", item.quality is not Quality.NORMAL, variant.has_quality(item.thing)),
        ("property", item.object_property is not None, takes_property),
        ("charges", item.charges is not None, kind.max_charges is not None),
        ("poison", item.poisoned, takes_any or Trait.POISONABLE in kind.traits),
        ("gem", item.stud is not None, kind.skill is not None and not item.artifact),
        ("heads", item.heads != 1, Trait.MANY_HEADED in kind.traits),
        ("phase", item.phase is not None, Trait.LUNAR in kind.traits),
    ):
        if present and not possible:
            raise CannotHave(variant, item.thing, trait)
