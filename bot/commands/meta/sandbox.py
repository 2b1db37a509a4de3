"""The `sandbox` and `set` commands."""

import re

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.gamedata.loader import all_variants
from bot.messages.reply import Reply, Suggestion
from bot.rules.model.hero import new_hero
from bot.rules.model.roles import Requirement
from bot.rules.sandbox import Dial, dials
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import listed, with_article
from bot.text.parse.cleanup import name_key
from bot.text.roles import calling_name

_DIAL_NAMES = tuple(dict.fromkeys(name for variant in all_variants() for name in dials(variant)))
_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


@command(
    "sandbox",
    Group.META,
    Argument(
        "action", "Enter, leave or start afresh", Shape.CHOICE, choices=("on", "off", "reset")
    ),
    does="Play a second, unranked hero with free wishes, to try a forging before risking it.",
    examples=("sandbox reset", "sandbox off", "sandbox on"),
    is_play=True,
)
def sandbox(context: Context, action: str = "") -> Reply:
    if not action:
        if context.in_sandbox:
            return _told("is in the sandbox.", Suggestion("To leave:", "sandbox off"))
        return _told("is not in the sandbox.", Suggestion("To enter:", "sandbox on"))
    context.switch_to(context.variant, sandbox=action != "off")
    if action == "off":
        return _told("leaves the sandbox.")
    context.ensure_hero()
    if action == "reset":
        context.replace_hero(new_hero(context.variant, context.now, sandbox=True))
    verb = "starts afresh in" if action == "reset" else "enters"
    wish = "wish Fire Brand" if context.variant.brands else "wish 2 mithril long swords"
    first = Suggestion("Try", wish)
    if context.hero.pack.free_letters < 2:
        first = Suggestion("To empty its full pack:", "sandbox reset")
    return _told(
        f"{verb} the {context.hero.variant.title} sandbox, where wishes are free.",
        first,
        Suggestion("Or", "set luck 6"),
    )


@command(
    "set",
    Group.META,
    Argument("setting", "What to change", Shape.CHOICE, required=True, choices=_DIAL_NAMES),
    Argument("value", "A number, a word, or on or off", required=True, offers=Offers.DIAL_VALUES),
    does="Change the sandbox hero or their forge.",
    examples=("set hammer blessed", "set form fire elemental", "set lit off", "set luck 6"),
    setup=("sandbox on",),
    is_play=True,
)
def set_(context: Context, setting: str, value: str) -> Reply:
    if not context.in_sandbox:
        raise BadInput(f"Only the sandbox has settings; {context.spell('sandbox on')} enters it.")
    dial = dials(context.variant).get(setting)
    if dial is None:
        raise BadInput(
            f"Only dNetHack has {setting}; {context.spell('rules dnethack')} switches to it."
        )
    shown, chosen = _position(dial, setting, re.sub(r"(?i)^(?:to |= ?)", "", value))
    context.ensure_hero()
    context.replace_hero(dial.turn(context.hero, chosen))
    calling = context.hero.calling
    if calling and isinstance(chosen, Requirement):
        return _told(f"is now {with_article(calling_name(calling))}.")
    return _told(f"sets {setting} to {shown}.")


def _position(dial: Dial, setting: str, text: str) -> tuple[str, object]:
    """The value as it is spelled, and what it stands for."""
    if isinstance(dial.values, range):
        if re.fullmatch(r"[+-]?[0-9]+", text) and int(text) in dial.values:
            return str(int(text)), int(text)
        allowed = f"a whole number from {dial.values[0]} to {dial.values[-1]}"
    else:
        key = _SYNONYMS.get(name_key(text), name_key(text))
        for word, meaning in dial.values.items():
            if name_key(word) == key:
                return word, meaning
        allowed = listed(dial.values, "or")
    raise BadInput(f"{echo(text)} will not do for {setting}; choose {allowed}.")


def _told(summary: str, *suggestions: Suggestion) -> Reply:
    return Reply(summary, suggestions=suggestions, narrated=True)
