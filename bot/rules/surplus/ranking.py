"""What a hero can spare, in the order in which it leaves a full pack."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Set
from enum import IntEnum, auto
from functools import lru_cache

from bot.rules.character.attributes import held_powers
from bot.rules.character.gear import best_armor, weapons_by_might
from bot.rules.combat.arming import specialist_weapon
from bot.rules.combat.fighters import monster_fighter
from bot.rules.model.catalogue import Category, Kind, Thing
from bot.rules.model.cookbook import Cookbook
from bot.rules.model.hero import SMITHED, Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item, census
from bot.rules.surplus.worth import Worth, is_fine, is_fine_but_for_metal, is_plain, worth

FEWEST_KEPT = 2  # stacks of an ingredient: both parts of a recipe may be of one kind
MOST_KEPT = 4


class Standing(IntEnum):
    """Why an item is carried, from the weakest reason."""

    USELESS = auto()
    ONE_TOO_MANY = auto()
    KEEPSAKE = auto()
    """It is better than plain, or the best of its kind, but no recipe needs it."""
    SECOND_INGREDIENT = auto()
    SUPPLY = auto()
    INGREDIENT = auto()
    GEAR = auto()

    @property
    def is_surplus(self) -> bool:
        return self < Standing.KEEPSAKE


def surplus(hero: Hero) -> list[str]:
    spare = {letter for letter, standing in standings(hero).items() if standing.is_surplus}
    return [letter for letter, _ in hero.pack if letter in spare]


def gear_in_use(hero: Hero) -> set[str]:
    """Returns the letters of what is in use, a hammer, and the best gear for each purpose."""
    pack, weapons = hero.pack, weapons_by_might(hero)
    best = {pack[letter].kind.two_handed: letter for letter in reversed(weapons)}
    foil = (
        specialist_weapon(hero, monster_fighter(hero.guardian.monster)) if hero.guardian else None
    )
    hammers = [letter for letter, item in pack if hero.variant.forges_with(item)]
    chosen = (*best.values(), *best_armor(hero).values(), *hammers[:1], *filter(None, [foil]))
    return {*pack.letters_in_use, *chosen}


def would_miss(hero: Hero, going: Iterable[Item], gear: Set[str]) -> list[Item]:
    """Returns those of `going` that are fine or the last of some `gear`, best first."""
    lost, owned = census(going), census(hero.belongings)
    in_use = {hero.pack[letter].times(1) for letter in gear}
    missed = (
        item.times(count)
        for item, count in lost.items()
        if is_fine(hero.variant, item) or (item in in_use and count >= owned[item])
    )
    return sorted(missed, key=lambda item: worth(hero.variant, item), reverse=True)


def standings(hero: Hero) -> dict[str, Standing]:
    """Ranks every item that is not in use, starting with the first that should leave the pack."""
    pack, gear = hero.pack, gear_in_use(hero) | hero.pack.declined
    wanted = wanted_stacks(hero.variant.cookbook, hero.discoveries)
    worths = {letter: worth(hero.variant, item) for letter, item in pack}
    # Fine stacks are counted apart, as `make` leaves them alone and needs plain ones too.
    stashed: dict[tuple[Kind, bool], list[Worth]] = defaultdict(list)
    for item in hero.stash:
        stashed[item.kind, is_fine(hero.variant, item)].append(worth(hero.variant, item))
    seen = Counter[tuple[Kind, bool]]()
    ranks = {}
    for letter in sorted(worths, key=worths.__getitem__, reverse=True):
        if letter in gear or pack[letter].artifact:
            ranks[letter] = (Standing.GEAR, 0)
            continue
        item = pack[letter]
        sort = item.kind, is_fine(hero.variant, item)
        rivals = sum(other >= worths[letter] for other in stashed[sort])
        carried = seen[sort]
        ranks[letter] = (_standing(hero, item, wanted, carried, carried + rivals), -carried)
        if is_ore(hero, letter) or (is_a_pattern(hero, item.kind) and not carried + rivals):
            ranks[letter] = max(ranks[letter], (Standing.INGREDIENT, 0))
        seen[sort] += 1
    for letter in _curios_to_spare(hero, ranks.keys() - gear):
        ranks[letter] = (Standing.ONE_TOO_MANY, 0)
    order = sorted(ranks.keys() - pack.letters_in_use, key=lambda k: (ranks[k], worths[k], k))
    return {letter: ranks[letter][0] for letter in order}


@lru_cache(maxsize=256)
def wanted_stacks(cookbook: Cookbook, discoveries: frozenset[str]) -> Mapping[Thing, int]:
    """Returns how many stacks to keep of each ingredient of anything undiscovered."""
    new = [thing for thing in cookbook.results if thing.name not in discoveries]
    uses = Counter(
        part.thing
        for thing in new
        for recipe in cookbook.making(thing)
        for part in (recipe.first, recipe.second)
    )
    return {t: min(MOST_KEPT, max(FEWEST_KEPT, uses[t])) for t in cookbook.needed_for(new)}


def _curios_to_spare(hero: Hero, letters: Set[str]) -> list[str]:
    """Returns the commonest curios beyond the number worth keeping. An unread book goes last."""
    pack, curios = hero.pack, hero.variant.curios
    held = [k for k in letters if pack[k].kind in curios and is_plain(hero.variant, pack[k])]
    held.sort(key=lambda k: (not _teaches(hero, pack[k].kind), pack[k].kind.frequency, k))
    room = max((power.holds for power, _ in held_powers(hero)), default=0) if held else 0
    return held[hero.variant.magic.curios.most_kept + room :]


def _teaches(hero: Hero, kind: Kind) -> bool:
    return kind.category is Category.SPELLBOOK and kind.name not in hero.spells


def is_ore(hero: Hero, letter: str) -> bool:
    """Whether it is found gear that a dNetHack smith would melt for its precious metal."""
    item, tables = hero.pack[letter], hero.variant.smithing
    if not (tables and item.material.precious and item.kind.is_gear):
        return False
    is_irreplaceable = item.powers and not tables.can_ever_make(item.kind)
    return not (is_irreplaceable or is_fine_but_for_metal(item) or hero.pack.own_work(letter))


def is_a_pattern(hero: Hero, kind: Kind) -> bool:
    """Whether a Skilled dNetHack smith could copy the weapon, on the way to a new page."""
    if (tables := hero.variant.smithing) is None or kind.skill is None:
        return False
    can_copy = (hero.smithing or 0) >= tables.practice_needed[Skill.SKILLED]
    is_wanted = kind.skill in skills_with_empty_pages(hero.variant.cookbook, hero.discoveries)
    is_a_page = kind in hero.variant.cookbook.things
    return can_copy and is_wanted and is_a_page and hero.skill(kind.skill) < Skill.SKILLED


@lru_cache(maxsize=256)
def skills_with_empty_pages(cookbook: Cookbook, discoveries: frozenset[str]) -> frozenset[str]:
    kinds = (kind for page in cookbook.pages for kind in page.smithed)
    return frozenset(k.skill for k in kinds if k.skill and SMITHED + k.name not in discoveries)


def _standing(
    hero: Hero, item: Item, wanted: Mapping[Thing, int], carried: int, owned: int
) -> Standing:
    """Ranks an item. `carried` counts better stacks of its kind, and `owned` adds stashed ones."""
    kind, weapon = item.kind, hero.pack.weapon
    if hero.variant.smithing and kind is hero.variant.smithing.ingot:
        return Standing.GEAR
    is_wanted = item.forgeable and kind in wanted
    if is_wanted and owned < wanted[kind]:
        return Standing.SECOND_INGREDIENT if carried else Standing.INGREDIENT
    is_ammunition = weapon is not None and kind.name in weapon.kind.fires
    is_supply = kind.effect or kind.grants or is_ammunition or kind in hero.variant.curios
    if is_supply and (kind.stacks or not carried):
        return Standing.SUPPLY
    is_the_best = not owned and kind in hero.variant.cookbook.results and item.forgeable
    if is_supply or is_the_best or kind in hero.variant.gems or not is_plain(hero.variant, item):
        return Standing.KEEPSAKE
    return Standing.ONE_TOO_MANY if is_wanted else Standing.USELESS
