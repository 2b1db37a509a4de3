"""What size and material do to a real dNetHack item's weight, dice, AC and DR.

Heroes' items keep the catalogue's figures, so play uses only the weight.
"""

from fractions import Fraction

from bot.rules.character.defence import Defence
from bot.rules.core.dice import DiceSpec
from bot.rules.core.odds import ways_to_throw
from bot.rules.model.catalogue import Category, Material, Slot, Trait
from bot.rules.model.items import Item, Size

_BLUNT, _PIERCING, _SLASHING = "bludgeoning", "piercing", "slashing"
_FEWEST_FACES = 2
_PLUSES_TO_A_CRYSTAL_POINT = 3


def weight_of(item: Item) -> int:
    """Returns the stack's weight, which is also the ingots that it takes or yields."""
    kind = item.kind
    if not kind.weight:
        return 0
    each = kind.weight * item.material.density // kind.usual_material.density
    if Trait.LUNAR in kind.traits and item.phase is not None:
        each = each // 4 * max(1, item.phase)
    scale = (abs(item.size - Size.MEDIUM) + 1) ** (1 if kind.is_gear else 2)
    each = max(1, each // scale) if item.size < Size.MEDIUM else each * scale
    return each * item.quantity or (item.quantity + 1) // 2


def needs_both_hands(item: Item, wielder: int = Size.MEDIUM) -> bool:
    kind = item.kind
    bulk = max(kind.size, Size.HUGE) if kind.two_handed else kind.size
    return (2 * item.size + bulk - Size.MEDIUM) // 2 > wielder


def damage_types(item: Item) -> tuple[str, ...]:
    """Frost Brand's ice adds the first way of striking that its form lacks."""
    own = item.kind.damage_types
    if not item.brand:
        return own
    lacking = [way for way in (_BLUNT, _PIERCING, _SLASHING) if way not in own]
    return (*own, *lacking[:1]) if item.brand.physical else tuple(dict.fromkeys((*own, "energy")))


def dice_of(item: Item, *, large: bool) -> DiceSpec | None:
    kind = item.kind
    if kind.damage is None:
        return None
    throw, by_size = kind.damage[large], item.size - Size.MEDIUM
    if Trait.LUNAR in kind.traits and item.phase is not None:
        faces = 4 + 2 * item.phase if item.phase or large else 12
        # The game counts a moon axe's size twice.
        throw = _stepped(DiceSpec((faces, faces)), by_size)
    ways = set(damage_types(item)) or {_BLUNT}
    ways |= {"any", *["sharp"] * bool(ways & {_PIERCING, _SLASHING})}
    return _stepped(
        throw, by_size + _steps(item.material, ways) - _steps(kind.usual_material, ways)
    )


def damage_bonus(item: Item) -> int:
    """Returns what enchantment adds, less erosion. Erosion does not blunt what is blunt."""
    is_crystal = Trait.CRYSTAL in item.kind.traits
    extra = int(item.enchantment / _PLUSES_TO_A_CRYSTAL_POINT) * is_crystal
    return item.enchantment + extra - _worst_erosion(item) * (_BLUNT not in damage_types(item))


def mean_damage(item: Item, *, large: bool) -> Fraction:
    """Returns the mean hit on a foe that resists nothing, with a Brand's bonus but no other."""
    throw = dice_of(item, large=large)
    if throw is None:
        return Fraction(0)
    ways = ways_to_throw(DiceSpec(throw.sides, throw.bonus + damage_bonus(item)))
    base = Fraction(sum(max(1, total) * count for total, count in ways.items()), ways.total())
    if brand := item.brand:
        return 2 * base + brand.elemental.mean + (brand.physical.mean if brand.physical else 0)
    return base


def defence_of(item: Item) -> Defence:
    kind, plus = item.kind, item.enchantment
    if kind.category is not Category.ARMOR:
        return Defence()
    material, usual = item.material, kind.usual_material
    flat_ac, flat_dr = material.flat_ac, material.flat_dr
    if usual.soft and not material.soft:
        # What should bend protects less when it is stiff.
        flat_ac, flat_dr = (flat_ac + 1) // 2, (3 * flat_dr + 3) // 4
    ac = _protection(item, kind.armor, flat_ac - usual.flat_ac)
    dr = _protection(item, kind.dr, flat_dr - usual.flat_dr)
    whole = plus * (2 if Trait.CRYSTAL in kind.traits else 1)
    if kind.slot is Slot.SHIELD:
        return Defence(ac + whole, 0, kind.mc)
    half = int(whole / 2)
    return Defence(ac + half, dr + whole - half, kind.mc)


def _protection(item: Item, listed: int, from_material: int) -> int:
    """Scales a listed AC or DR by the material. Where none is listed, the material gives some."""
    kind, usual = item.kind, item.kind.usual_material.defence
    if listed:
        points = (listed * item.material.defence + usual // 2) // usual
    else:
        points = max(0, from_material if kind.slot is Slot.SUIT else (from_material + 1) // 2)
    return max(0, points - _worst_erosion(item)) + kind.magic_defence


def _worst_erosion(item: Item) -> int:
    return max(*item.erosion, item.cracks)


def _steps(material: Material, ways: set[str]) -> int:
    return sum(steps for way, steps in material.die_steps.items() if way in ways)


def _stepped(throw: DiceSpec, steps: int) -> DiceSpec:
    """Adds two faces to each die for each step, and a point to any flat bonus."""
    if not steps:
        return throw
    sides = tuple(max(_FEWEST_FACES, faces + 2 * steps) for faces in throw.sides)
    if throw.bonus == 1 and len(set(throw.sides)) == 1:
        # A lone +1 stands for a die of no faces.
        return DiceSpec((*sides, 2 * steps) if steps > 0 else sides)
    return DiceSpec(sides, throw.bonus and max(0, throw.bonus + steps))
