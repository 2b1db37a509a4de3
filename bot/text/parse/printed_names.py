"""The names that the games print for a thing other than its own, such as `newt corpse`."""

import re

# Each pattern with the name that stands for it. They are tried only on a name that is unknown.
_FORMS = tuple(
    (re.compile(pattern), name)
    for pattern, name in (
        (r"(.+) with (?:text .*|.* motif)", r"\1"),
        (r".+ (corpses?|eggs?)", r"\1"),
        (r"(?:[a-z]+ )?(tins?|statues?|figurines?|masks?) of .+", r"\1"),
        (r"(?:small|large|very large) (globs? of .+)", r"\1"),
        (r"(.+) stone(s?)", r"\1\2"),
        (r"scrolls (labeled .+)", r"scroll \1"),
        # A Pirate's potions, and a Cartomancer's scrolls and spellbooks.
        (r"(.* )?bottle(s?)( of .+)?", r"\1potion\2\3"),
        (r"(.* )?rulebook(s?)( of .+)?", r"\1spellbook\2\3"),
        (r"summon card(s?)(?: .+)?", r"scroll\1 of create monster"),
        (r"zap card(s?)(?: .+)?", r"scroll\1 of zapping"),
        (r"(?:(?:common|uncommon|rare|legendary) )?cards?( of .+| labeled .+)?", r"scroll\1"),
    )
)


def plain_name(name: str) -> str | None:
    """The name under which the tables would have it, if it has one of these forms."""
    matches = ((pattern.fullmatch(name), plain) for pattern, plain in _FORMS)
    return next((match.expand(plain) for match, plain in matches if match), None)
