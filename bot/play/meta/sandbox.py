"""The `sandbox` and `set` commands."""

import re

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.gamedata.loader import all_variants
from bot.messages.buttons import Style, Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.rules.model.hero import new_hero
from bot.rules.model.roles import Requirement
from bot.rules.sandbox import Dial, dials
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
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
    slash="hero sandbox",
    does="Play a second, unranked hero with free wishes, to try a forging before risking it.",
    examples=("sandbox reset", "sandbox off", "sandbox on"),
    is_play=True,
)
def sandbox(context: Context, action: str = "") -> Reply:
    if not action:
        if context.in_sandbox:
            return _told(
                "is in the sandbox.",
                Suggestion("To leave:", "sandbox off", label="Leave the sandbox"),
            )
        return _told(
            "is not in the sandbox.",
            Suggestion("To enter:", "sandbox on", label="Enter the sandbox"),
        )
    context.switch_to(context.variant, sandbox=action != "off")
    if action == "off":
        return _told("leaves the sandbox.")
    context.ensure_hero()
    if action == "reset":
        context.replace_hero(new_hero(context.variant, context.now, sandbox=True))
    verb = "starts afresh in" if action == "reset" else "enters"
    wanted = "Fire Brand" if context.variant.brands else "2 mithril long swords"
    first = Suggestion("Try", f"wish {wanted}", label=f"Wish for {wanted}")
    if context.hero.pack.free_letters < 2:
        first = Suggestion(
            "To empty its full pack:", "sandbox reset", label="Empty the pack", style=Style.DESTROYS
        )
    return _told(
        f"{verb} the {context.hero.variant.title} sandbox, where wishes are free.",
        first,
        Suggestion("Or", "set luck 6", label="Set Luck to 6"),
    )


@command(
    "set",
    Group.META,
    Argument("setting", "What to change", Shape.CHOICE, required=True, choices=_DIAL_NAMES),
    Argument(
        "value", "A number, a word, or on or off", required=True, offers=completers.dial_values
    ),
    slash="hero set",
    does="Change the sandbox hero or their forge.",
    examples=("set hammer blessed", "set form fire elemental", "set lit off", "set luck 6"),
    setup=("sandbox on",),
    is_play=True,
)
def set_(context: Context, setting: str, value: str) -> Reply:
    if not context.in_sandbox:
        raise BadInput(f"Only the sandbox has settings; {as_command('sandbox on')} enters it.")
    dial = dials(context.variant).get(setting)
    if dial is None:
        raise BadInput(
            f"Only dNetHack has {setting}; {as_command('rules dnethack')} switches to it."
        )
    shown, chosen = _position(dial, setting, re.sub(r"(?i)^(?:to |= ?)", "", value))
    context.ensure_hero()
    context.replace_hero(dial.turn(context.hero, chosen))
    calling = context.hero.calling
    if calling and isinstance(chosen, Requirement):
        return _told(f"is now {with_article(calling_name(calling))}.")
    return _told(f"sets {setting} to {shown}.")


def _position(dial: Dial, setting: str, text: str) -> tuple[str, object]:
    """Returns the value as it is spelled, and what it stands for."""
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
