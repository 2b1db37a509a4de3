"""The choice of "a" or "an". It is here because a monster's name goes into events with one."""

import re

_VOWEL_SOUND = re.compile(
    r"uruk|heir|hour|(?!uni[cfhoqtv]|u[rst][aeiu]|eu|one\b)[aeiou]", re.IGNORECASE
)


def indefinite_article(phrase: str) -> str:
    return "an" if _VOWEL_SOUND.match(phrase) else "a"
