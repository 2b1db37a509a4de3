"""The real games' artifacts that no recipe uses, known only so as not to pass for their base items.

They are from each game's artifact table. Those whose base item no forge could take are left out.
"""

from functools import cache

from bot.rules.catalogue import Kind
from bot.rules.description import Description
from bot.rules.variant import Variant
from bot.text.typed import BadInput, name_key

_Table = dict[str, tuple[str, ...]]

_IN_BOTH: _Table = {
    "broadsword": ("Luck Blade",),
    "katana": ("Snickersnee",),
    "long sword": ("Dirge", "Excalibur"),
    "orcish dagger": ("Grimtooth",),
    "rod": ("The Sceptre of Might", "Wand of Orcus"),
    "tsurugi": ("The Tsurugi of Muramasa",),
    "two-handed sword": ("Lifestealer", "The Sword of Kas"),
}
_IN_EVILHACK: _Table = {"quarterstaff": ("The Staff of Aesculapius",)}
_IN_HACKEM: _Table = {
    "athame": ("Deep Freeze",),
    "battle-axe": ("Cleaver",),
    "broadsword": ("Balmung", "Sword of Justice"),
    "club": ("Skullcrusher",),
    "crossbow": ("The Crossbow of Carl",),
    "dagger": ("Serpent's Tongue",),
    "dwarvish bearded axe": ("Dramborleg",),
    "dwarvish spear": ("Gungnir",),
    "elven broadsword": ("Orcrist",),
    "elven dagger": ("Sting",),
    "elven short sword": ("Quick Blade",),
    "executioner's mace": ("Mortality Dial",),
    "glaive": ("Imhullu",),
    "grappling hook": ("Gleipnir",),
    "great dagger": ("The Great Dagger of Glaurgnaa",),
    "halberd": ("Reaper",),
    "heavy mace": ("Demonbane",),
    "heavy war hammer": ("Mjollnir", "Ogresmasher"),
    "knife": ("Carnwennan", "Secespita"),
    "lance": ("Bradamante's Fury",),
    "large shield": ("Pridwen",),
    "long sword": ("Giantslayer", "The Master Sword", "Sunsword", "Thiefbane", "Vorpal Blade"),
    "mace": ("Disrupter", "Sunspot"),
    "morning star": ("Thunderstruck", "Trollsbane"),
    "orcish short sword": ("Doomblade",),
    "orcish spear": ("Elfrist",),
    "runesword": ("Stormbringer",),
    "saber": ("Grayswandir", "Werebane"),
    "shield of reflection": ("Mirrorbright",),
    "short sword": ("Fire Brand", "Frost Brand", "Luckless Folly", "Sword of Balance"),
    "spear": ("Spear of Light",),
    "spiked chain": ("Chains of Malcanthet",),
    "trident": ("Angelslayer", "Poseidon's Trident"),
    "two-handed sword": ("Deathsword",),
}
_TABLES = {"evilhack": (_IN_BOTH, _IN_EVILHACK), "hackem": (_IN_BOTH, _IN_HACKEM)}


class UnplayedArtifact(BadInput):
    def __init__(self, variant: Variant, name: str, kind: Kind, base: Description) -> None:
        super().__init__(
            f"{name} is an artifact, and no {variant.title} recipe uses it; "
            f"for an ordinary {kind.name}, leave out the name."
        )
        self.name = name
        self.kind = kind
        self.base = base
        """The same words read as an ordinary item, for where that makes no difference."""


def check_not_unplayed(variant: Variant, base: Description, named: str) -> None:
    """A `long sword named Excalibur` is the artifact, but a `mace named Excalibur` is a mace."""
    if found := unplayed_artifacts(variant).get(_key(named)):
        name, kind = found
        if base.thing is kind or kind.name in base.candidates:
            raise UnplayedArtifact(variant, name, kind, base)


@cache
def unplayed_artifacts(variant: Variant) -> dict[str, tuple[str, Kind]]:
    """Each one's name and base item."""
    return {
        _key(name): (name, variant.kinds[base])
        for table in _TABLES.get(variant.key, ())
        for base, names in table.items()
        for name in names
    }


def _key(name: str) -> str:
    return name_key(name.casefold().removeprefix("the "))
