"""Finds the monsters that a name means, as players type it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.features.answers.almanac.search import ARTICLE
from bot.gamedata.reference import load_monsters
from bot.rules.model.monsters import LARGE_FOE, SMALL_FOE, Monster
from bot.rules.model.variant import Variant
from bot.text.grammar import plural
from bot.text.parse.cleanup import name_key
from bot.text.vocabulary import is_part_of

_FORM_FILLER = re.compile(r"[(),]|\b(?:in|as|an?|its|form)\b")
_HUMANOID_FORMS = {"@": "human", "&": "demon"}
_LETTERS_PER_SLIP = 5
_MOST_SLIPS = 2
# Both games have dropped the gendered titles that players still use.
_OTHER_WORDS = {
    "noble": ("lord", "lady"),
    "royal": ("king", "queen"),
    "elven": ("elf", "elvish"),
    "gray": ("grey",),
    "grey": ("gray",),
    "priest": ("priestess",),
    "vampire": ("vamp",),
}
_IRREGULAR_PLURALS = (
    ("f$", "ves"),
    ("man$", "men"),
    ("us$", "i"),
    ("um$", "a"),
    ("ex$", "ices"),
    ("ouse$", "ice"),
    ("(?<=mumak)$", "il"),
    ("(?<=eriny)s$", "es"),
    ("(?<=djinn)i$", ""),
)
_NICKNAMES = {"rodney": "Wizard of Yendor", "woy": "Wizard of Yendor", "demo": "Demogorgon"}


def form_of(monster: Monster) -> str | None:
    """Names a were-creature's form. Other monsters have none."""
    return monster.symbol and _HUMANOID_FORMS.get(monster.symbol, "animal")


def monsters_named(variant: Variant, text: str) -> list[Monster]:
    """Returns the monster that the text spells, or both forms of a were-creature."""
    return _index(variant).get(_key(text), [])


def monsters_containing(variant: Variant, text: str) -> list[Monster]:
    """Finds monsters by a part of the name (`dragons`, `Vlad`) or by a trait (`undead`)."""
    words = ARTICLE.sub("", text.casefold())
    monsters = load_monsters(variant)
    found = [monster for monster in monsters if words in monster.traits]
    found = found or [monster for monster in monsters if is_part_of(words, monster.name)]
    return sorted(found, key=lambda monster: len(monster.name))


def monsters_near(variant: Variant, text: str, rivals: Iterable[str]) -> list[Monster]:
    """Finds the monsters that are fewest typos away, if they are nearer than every rival."""
    key, index = _key(text), _index(variant)
    nearer = (OSA.distance(key, name_key(rival)) - 1 for rival in rivals)
    slips = max(0, min(_MOST_SLIPS, len(key) // _LETTERS_PER_SLIP, *nearer))
    near = process.extract(key, list(index), scorer=OSA.distance, score_cutoff=slips)
    nearest = (index[name] for name, distance, _ in near if distance == near[0][1])
    return list(dict.fromkeys(monster for monsters in nearest for monster in monsters))


def _key(text: str) -> str:
    return name_key(_FORM_FILLER.sub("", ARTICLE.sub("", text.casefold())))


@cache
def _index(variant: Variant) -> dict[str, list[Monster]]:
    """A monster's own name wins over another's other spelling: Hack'EM has a `ghoul queen`."""
    monsters = load_monsters(variant)
    own: defaultdict[str, list[Monster]] = defaultdict(list)
    other: defaultdict[str, list[Monster]] = defaultdict(list)
    for monster in monsters:
        own[_key(monster.name)].append(monster)
        for key in set(map(_key, _other_spellings(monster))):
            other[key].append(monster)
    other |= {nickname: own[_key(name)] for nickname, name in _NICKNAMES.items()}
    for size, foe in (("small", SMALL_FOE), ("large", LARGE_FOE)):
        other |= {size + noun: [foe] for noun in ("", "monster", "monsters", "foe", "foes")}
    return {**other, **own} if monsters else {}


def _other_spellings(monster: Monster) -> Iterator[str]:
    names = [monster.name.casefold()]
    for word, others in _OTHER_WORDS.items():
        names += [name.replace(word, other) for name in names if word in name for other in others]
    for name in names:
        yield from (name, plural(name))
        for ending, replacement in _IRREGULAR_PLURALS:
            if re.search(ending, name):
                yield re.sub(ending, replacement, name)
    if monster.symbol:
        for form in (form_of(monster), monster.symbol):
            yield from (f"{monster.name} {form}", f"{form} {monster.name}")
