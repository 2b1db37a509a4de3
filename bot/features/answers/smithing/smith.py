"""What a real dNetHack character is at the forge, from whatever is known of them."""

from dataclasses import dataclass
from functools import cached_property

from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.character import Character, taken_from_paste
from bot.features.answers.gear.use import as_skill
from bot.gamedata.loader import real_game
from bot.gamedata.reference import load_appearances
from bot.rules.dnethack import build, smithing
from bot.rules.model.catalogue import Category, Kind, Material
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Item, Size
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.grammar import joined, listed, with_article
from bot.text.roles import read_calling

_SIZES = {"gnome": Size.SMALL, "chiropteran": Size.LARGE}
_IRON = ("iron", "green steel")
_HATED = {"elf": _IRON, "drow": _IRON, "yuki-onna": _IRON, "vampire": ("silver",)}
_KNOWN_AT_START = {
    Category.WEAPON: ("Barbarian", "Kensei", "Knight", "Samurai", "Valkyrie"),
    Category.ARMOR: ("Barbarian", "Kensei", "Knight", "Samurai"),
}
_DWARVISH = ("dwarvish helm", "dwarvish mattock", "dwarvish cloak")
# By race or role, as u_init.c has them. Things that never look like anything else are left out.
_KINDS_KNOWN_AT_START = {
    "dwarf": (*_DWARVISH, "dwarvish spear", "dwarvish short sword", "dwarvish roundshield"),
    "gnome": (*_DWARVISH, "gnomish pointy hat", "aklys"),
    "elf": (
        *("elven short sword", "elven arrow", "elven bow", "elven spear", "elven dagger"),
        *("elven broadsword", "elven mace", "elven lance", "elven helm", "elven shield"),
        *("elven boots", "elven cloak"),
    ),
    "drow": (
        *("droven short sword", "droven bolt", "droven crossbow", "droven dagger", "droven lance"),
        *("droven greatsword", "droven spear", "droven chain mail", "droven plate mail"),
        *("droven cloak", "noble's dress", "consort's suit"),
    ),
    "orc": (
        *("orcish short sword", "orcish arrow", "orcish bow", "orcish spear", "orcish dagger"),
        *("orcish chain mail", "orcish ring mail", "orcish helm", "orcish shield"),
        *("orcish cloak", "Uruk-hai shield"),
    ),
    "Anachrononaut": ("flintlock", "bullet", "silver bullet"),
    "Convict": ("grappling hook",),
    "Monk": ("quarterstaff", "khakkhara", "chakram", "set of crow talons", "nunchaku", "shuriken"),
    "Pirate": ("grappling hook", "oilskin cloak"),
    "Undead Hunter": ("bullet", "silver bullet"),
}


@dataclass(frozen=True)
class Player:
    variant: Variant
    character: Character
    armor_size: Size | None = None
    """The size to make armor in, if it is for another creature."""

    def __post_init__(self) -> None:
        role = self.character.role
        if role and not read_calling(self.variant, role)[0].role:
            raise BadInput(f"{self.variant.title} has no {role}; give another role, or none.")

    @cached_property
    def is_a_smith(self) -> bool | None:
        """None means that too little was said to tell."""
        who, smiths = self.character, smithing.tables_of(self.variant).highest
        if who.smithing is not None or who.race in smiths or who.role in smiths:
            return True
        role = read_calling(self.variant, who.role or "")[0].role
        races = self.variant.callings[role] if role else smiths
        # A smith's list of skills would have shown smithing.
        return False if who.race or who.skills or smiths.keys().isdisjoint(races) else None

    @cached_property
    def smithing(self) -> Skill | None:
        """Someone who may be a smith is taken for one, at the level of `skill=` or Unskilled."""
        who = self.character
        if who.smithing is not None or self.is_a_smith is False:
            return who.smithing
        highest = smithing.highest_skill(self.variant, who.race, who.role) or Skill.EXPERT
        return min(who.skill or Skill.UNSKILLED, highest)

    @property
    def highest(self) -> Skill | None:
        """An Undead Hunter's limit rises in the course of a game."""
        if self.smithing is None:
            return None
        by_race = smithing.highest_skill(self.variant, self.character.race, None)
        is_a_hunter = self.character.role in smithing.tables_of(self.variant).highest
        return Skill.EXPERT if by_race is None or is_a_hunter else max(by_race, self.smithing)

    @property
    def size(self) -> Size:
        return _SIZES.get(self.character.race or "", Size.MEDIUM)

    def skill_with(self, kind: Kind) -> Skill | None:
        """Returns the level given for the weapon, as far as the role can train it."""
        level = self.character.wielding(kind.skill).skill
        if level is None or self.character.skill is None or not self._caps:
            return level
        return min(level, as_skill(self._caps.get(kind.skill or "")))

    @cached_property
    def skilled_in(self) -> frozenset[str]:
        weapons = {kind.skill: kind for kind in self.variant.kinds.values() if kind.skill}
        return frozenset(
            name for name, kind in weapons.items() if (self.skill_with(kind) or 0) >= Skill.SKILLED
        )

    def knows_from_the_start(self, kind: Kind) -> bool:
        race, role = self.character.race or "", self.character.role or ""
        return (
            role in _KNOWN_AT_START.get(kind.category, ())
            or any(kind.name in _KINDS_KNOWN_AT_START.get(each, ()) for each in (race, role))
            or kind.name not in self._disguised
        )

    def hates(self, metal: Material) -> bool:
        return metal.name in _HATED.get(self.character.race or "", ())

    def needs_both_hands(self, item: Item) -> bool:
        return build.needs_both_hands(item, self.size + (self.character.role == "Caveman"))

    def fitted(self, kind: Kind, metal: Material) -> Item:
        """Returns the plain product. Armor is made to fit, and all else is of medium size."""
        size = self.size if self.armor_size is None else self.armor_size
        return Item(kind, metal, size=size if kind.slot else Size.MEDIUM)

    def basis(self) -> str:
        """Says what was taken from a paste, and what was assumed of the character's smithing."""
        pasted = taken_from_paste(self.character, "race", "role", "smithing")
        if self.character.smithing is not None or self.smithing is None:
            return pasted
        level = f"{self.smithing.name.title()} smithing"
        if self.is_a_smith:
            return joined(pasted, f"Assumed: {level}; smithing=expert changes that.")
        assumed = f"Assumed: {level}, which takes {smiths(self.variant)}; add race= or smithing=."
        return joined(pasted, assumed)

    @cached_property
    def _caps(self) -> dict[str, str]:
        return load_almanac(real_game(self.variant)).game.skill_caps(self.character)

    @cached_property
    def _disguised(self) -> frozenset[str]:
        return frozenset(n for names in load_appearances(self.variant).values() for n in names)


def smiths(variant: Variant) -> str:
    return with_article(listed(smithing.tables_of(variant).highest, "or"))
