"""Reads the player's character from status lines, a dumplog, the attributes or the skills."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from bot.features.answers.character import (
    ALIGNMENTS,
    ROLES,
    Character,
    described,
    read_field,
)
from bot.gamedata.reference import read_almanac
from bot.rules.model.house_rules import Skill
from bot.rules.model.variant import Variant
from bot.text.parse import screen_marks
from bot.text.parse.screen_rows import rows_of

_ALIGNED = "|".join(ALIGNMENTS)
_ROLE = rf"(?:Dark )?(?P<role>{'|'.join(ROLES)}|Cavewoman|Priestess|(?:Mad|Noble)(?:wo)?man)\b"
_RACE = r"(?:(?:fe)?male )?(?P<race>(?:dark )?[a-z]{3,14})"
_YOU_ARE = r"You (?:are|were) "
_HEADINGS = "|".join(screen_marks.CLASSES)

# A menu can cover a status line from any column on, so a number counts only if its end shows.
_STATEMENTS = tuple(
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"St:(?P<strength>[0-9/*]{1,6}) +Dx:",
        r"Dx:(?P<dexterity>[0-9]{1,2})(?: +Co:|$)",
        rf"Ch:[0-9]{{1,2}}\W+(?:S:[0-9]+\W+)?(?P<alignment>{_ALIGNED.title()})\b",
        rf"(?:Xp|Exp):(?P<xl>[0-9]{{1,2}})(?=/|$|  | T:| [0-9]| (?!{_HEADINGS})[A-Z]\w)",
        # The curses interface can put the status beside the map, with a row for each figure.
        r"Strength *: +(?P<strength>[0-9/*]{1,6})",
        r"Dexterity *: +(?P<dexterity>[0-9]{1,2})",
        rf"Alignment *: +(?P<alignment>{_ALIGNED.title()})",
        r"Experience *: +(?P<xl>[0-9]{1,2})\b",
        # The first message of a game, the head of a dumplog, and the attributes.
        rf"(?:You are an?|,) (?P<alignment>{_ALIGNED}) {_RACE} {_ROLE}",
        rf", a level (?P<xl>[0-9]{{1,2}}) {_RACE} {_ROLE}",
        rf"{_YOU_ARE}(?:actually )?an? {_ROLE}, level (?P<xl>[0-9]{{1,2}}) {_RACE}",
        rf"{_YOU_ARE}(?P<alignment>{_ALIGNED}), (?:\w+ )?on a mission",
        r"\brace *:\s(?P<race>[A-Za-z-]{3,14})",
        rf"\brole *:\s{_ROLE}",
        r"Your strength (?:is|was) (?P<strength>[0-9/*]{1,6})",
        r"Your dexterity (?:is|was) (?P<dexterity>[0-9]{1,2})",
        r"lucky \((?P<luck>-?[0-9]{1,2})\)",
        r"Your luck (?:is|was) (?P<luck>zero)",
    )
)
_TITLE = re.compile(r" the (?=([A-Z][A-Za-z -]{2,30}?)(?: *\]| +St:))")
_LUCK_IN_WORDS = re.compile(rf"{_YOU_ARE}((very |extremely )?(un)?lucky)\.")
_LEAST_LUCK = {"": 1, "very ": 5, "extremely ": 10}
_WIELDED_SKILL = re.compile(
    r"You (?:have|had|are|were) (?P<level>no|unskilled|basic|skilled|expert) (?:skill with|in) "
    r"(?P<skill>[a-z -]{3,20}?)(?:\.| and )"
)
_SKILLS = {skill.name.lower(): skill for skill in Skill} | {
    "no": Skill.UNSKILLED,
    **dict.fromkeys(("master", "grand master"), Skill.EXPERT),
}
_SMITHING = "smithing"


def character_in(variant: Variant, paste: str) -> Character:
    """Returns what the paste shows of the character. Of two statements, the later counts."""
    text = "\n".join(row.rstrip() for row in rows_of(paste))
    said: dict[str, Any] = {}
    latest = (match for each in _STATEMENTS for match in list(each.finditer(text))[-1:])
    for match in sorted(latest, key=re.Match.start):
        stated = match.groupdict().items()
        values = {name: read_field(name, words.replace("zero", "0")) for name, words in stated}
        said |= {name: value for name, value in values.items() if value is not None}
    if said.get("role") not in _ranks(variant.key):
        said["role"] = None
    character = Character(**said)
    character = character.over(Character(role=_role_by_title(variant, text, character.xl)))
    told = {name: described(character, name) for name in character.known()}
    if "luck" not in said and (found := _LUCK_IN_WORDS.findall(text)):
        words, degree, is_bad = found[-1]
        character = replace(character, luck=_LEAST_LUCK[degree] * (-1 if is_bad else 1))
        told["luck"] = f"Luck {character.luck} or {'worse' if is_bad else 'better'} ({words})"
    skills = dict(_skills(variant, text))
    if _SMITHING in skills:
        character = replace(character, smithing=skills.pop(_SMITHING))
        told[_SMITHING] = described(character, _SMITHING)
    if skills:
        character = replace(character, skills=tuple(skills.items()))
        told["skills"] = "weapon skills"
    return replace(character, from_paste=told)


def _role_by_title(variant: Variant, text: str, level: int | None) -> str | None:
    """Returns the role, unless two share the title or it is that of a polymorphed form."""
    titles = _TITLE.findall(text)
    if not titles or "HD:" in text:
        return None
    holders = [
        (role, rank)
        for role, ranks in _ranks(variant.key).items()
        for rank, names in enumerate(ranks)
        if titles[-1].strip() in names.split("/")
    ]
    if level and len({role for role, _ in holders}) > 1:
        holders = [(role, rank) for role, rank in holders if rank == (level + 2) // 4]
    roles = {role for role, _ in holders}
    return roles.pop() if len(roles) == 1 else None


@cache
def _ranks(game: str) -> Mapping[str, list[str]]:
    return dict(read_almanac(game).tables.get("ranks", {}))


def _skills(variant: Variant, text: str) -> Iterator[tuple[str, Skill]]:
    # The games write `firearms` where the tables have `firearm`.
    names = {
        kind.skill.removesuffix("s"): kind.skill for kind in variant.kinds.values() if kind.skill
    }
    if variant.smithing:
        bare_hands = dict.fromkeys(("bare handed combat", "martial art"), "bare-handed combat")
        names |= {_SMITHING: _SMITHING, **bare_hands}
    for match in (*screen_marks.SKILL.finditer(text), *_WIELDED_SKILL.finditer(text)):
        name, level = match["skill"].removesuffix("s"), match["level"].lower()
        if name in names and level in _SKILLS:
            yield names[name], _SKILLS[level]
