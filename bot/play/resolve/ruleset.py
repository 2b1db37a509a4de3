"""The arguments that name a variant and a version, and the ruleset that they choose."""

import re

from bot.framework.context import Context
from bot.framework.declaration import Argument, Shape
from bot.gamedata.loader import REAL_RULESETS, VARIANT_KEYS, all_variants, load_ruleset, real_game
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.parse.screen_marks import is_dnethack
from bot.text.parse.variant_names import OTHER_VARIANTS, SHORT_NAMES

WIKI = "wiki"

VARIANT = Argument(
    "variant",
    "Answer for this game instead of yours",
    Shape.CHOICE,
    choices=VARIANT_KEYS,
    synonyms=SHORT_NAMES,
    form=OTHER_VARIANTS,
    if_unknown="Forgebot covers EvilHack, Hack'EM and dNetHack, not {word}; choose {choices}.",
)
VERSION = Argument(
    "version",
    "Answer for this version of the game, or by the wiki; the newest unless given",
    Shape.CHOICE,
    choices=(*REAL_RULESETS, WIKI),
    form=re.compile(r"v?[0-9]\.[0-9]+(?:\.[0-9]+)?"),
    synonyms={"3.25": "3.25.0", **{f"v{version}": version for version in REAL_RULESETS}},
    if_unknown=(
        "Forgebot lacks version {word}; it has EvilHack 0.9.3, Hack'EM 1.3.0 and 1.2.2, "
        "and dNetHack 3.25.0."
    ),
)


def asked_ruleset(context: Context, variant: str, version: str) -> Variant:
    """Returns the ruleset of the version named, or else the game's newest."""
    asked = context.asked_variant(variant)
    if version not in REAL_RULESETS:
        return asked if version == WIKI else real_game(asked)
    ruleset = load_ruleset(REAL_RULESETS[version])
    if variant and ruleset.key != variant:
        raise BadInput(f"{asked.title} has no version {version}; that is {ruleset.title}.")
    return ruleset


def pasted_ruleset(context: Context, variant: str, version: str) -> Variant:
    """Returns the ruleset that the speaker's last paste was read by, unless another is named."""
    paste = context.request.last_paste
    if paste and paste.ruleset and not version:
        read_by = load_ruleset(paste.ruleset)
        if variant in ("", read_by.key):
            return read_by
    return ruleset_for(context, variant, version, paste.text if paste else "")


def ruleset_for(context: Context, variant: str, version: str, pack: str) -> Variant:
    """Returns the ruleset named, or else dNetHack's for a pack that is plainly from there."""
    is_plain = not variant and version not in REAL_RULESETS and is_dnethack(pack)
    return asked_ruleset(context, "dnethack" if is_plain else variant, version)


def with_recipes(variant: Variant) -> Variant:
    if not variant.cookbook.recipes:
        keys = listed((other.key for other in all_variants() if other.cookbook.recipes), "or")
        raise BadInput(
            f"In {variant.title}, a forge joins no two items, and a smith makes things of ingots; "
            f"try {as_command(f'recipe {variant.key} plate mail')}, or put {keys} after the "
            "command's name."
        )
    return variant
