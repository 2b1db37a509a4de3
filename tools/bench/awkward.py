"""Families of input that are hard on a parser, each of which can be made any length."""

from itertools import count, cycle
from string import ascii_letters

_NEAR_MISSES = ("lnog sword", "dager", "katanna", "shrot swrod", "elvn dagger", "mase", "speer")

# A start, a part that repeats and an end. `{n}`, `{letter}` and `{miss}` differ in each repeat,
# so that remembering an answer does not hide what it costs.
FAMILIES = {
    "articles": ("", "a ", "a"),
    "articles first": ("", "a ", "dagger long sword"),
    "articles between": ("dagger ", "a ", "long sword"),
    "fillers": ("", "and ", "x"),
    "adjectives": ("", "very rusty blessed ", "long sword + long sword"),
    "of": ("dagger", " of fire", " x"),
    "and": ("long sword of fire", " and frost", " x"),
    "plus": ("", "{letter}+", "a"),
    "names": ("", "long sword + ", "long sword"),
    "commas": ("", "{letter},", "a"),
    "short names": ("", "sword,", "sword"),
    "brackets": ("", "(", "a+b"),
    "notes": ("dagger ", "({n}) ", "long sword"),
    "letters": ("", "{letter} ", "a"),
    "lines": ("", "{letter} - a +{n} long sword (x)\n", ""),
    # Wide enough that a whole screen of them stays within the limit on entries.
    "long lines": ("", "# - " + "very rusty " * 18 + "{miss}{n}\n", ""),
    "bag lines": (
        "Contents of the sack:\n",
        "  a blessed greased poisoned tainted very rusty very corroded +3 superior magical empty "
        "broken wet stale iron newt corpse named spare {n} (1 aum) (lit) (unpaid)\n",
        "",
    ),
    "cut lines": ("", " " * 1100 + "| #) blessed very rusty +{n} orcish short sword o|\n", ""),
    "padded lines": ("", "# - a {miss} {letter}{letter}" + " " * 190 + "\n", ""),
    "map": ("", "|.....| ### " * 6 + "\n", "a - a dagger"),
    "logged lines": (
        "",
        "> [20:15:00] <ann> {letter}\t-\ta +{n} {miss}" + "\u00a0" * 140 + "\n",
        "",
    ),
    "wrapped lines": ("", "# - " + "very rusty " * 14 + "{n} elven\nshort sword\n", ""),
    "bag beside a map": ("Contents of the sack:\n", "|.a.| |a |" * 16 + "  {n} apples\n", ""),
    "status lines": ("a - a dagger\n", "Ann the Digger St:{n} Dx:9 Co:9 axe [ Basic Xp:1 ", ""),
    "tags": ("<html>", "<b a={n}>&lt;", "a - a dagger"),
    "open tags": ("<html>", "<a ", ""),
    "counts": ("", "{n} daggers, ", ""),
    "digits": ("", "1", ""),
    "named": ("dagger named ", "a ", "long sword"),
    "both named": ("b - dagger ", "sword named {letter} ", "+ sword"),
    "variants": ("dagger named ", "hackem from ", "hackem"),
    "near misses": ("", "{miss}{n}, ", ""),
    "callings": ("", "lawful elven ", "x"),
    "filters": ("", "all the items ", "by weight"),
    "one word": ("", "x", ""),
    "spaces": ("a", " ", "b"),
    "non-ASCII": ("", "\u00df\u200b\u2019\ufb03{n} \U0001f5e1 ", ""),
    "one pair": ("long sword + long sword", " ", ""),
    "one result": ("katana", " ", ""),
}
# What a typed line must start with to reach the rest of a command's parsing.
LEADS = {
    "plan": ("katana from ",),
    "odds": ("dip ",),
    "item": ("katana vs ",),
    "give": ("bob ",),
    "use": ("a on ",),
    "reshape": ("a into ",),
    "night": ("start ", "extend "),
    "set": ("luck ", "form "),
}


def stretched(family, length, lead=""):
    """As many whole repeats as fit in the length."""
    start, part, end = FAMILIES[family]
    room = length - len(lead + start + end)
    if "{" not in part:
        return lead + start + part * (room // len(part)) + end
    parts = []
    for n, letter, miss in zip(count(1), cycle(ascii_letters), cycle(_NEAR_MISSES)):
        repeat = part.format(n=n, letter=letter, miss=miss)
        if (room := room - len(repeat)) < 0:
            break
        parts.append(repeat)
    return lead + start + "".join(parts) + end
