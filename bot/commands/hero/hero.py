"""The `hero` command."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import groupby

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, command
from bot.messages.reply import Reply, Section
from bot.rules.character.defence import total_armor, total_defence
from bot.rules.character.gear import depth_limit
from bot.rules.character.recovery import relights_at
from bot.rules.dnethack.reshaping import collection_size
from bot.rules.dnethack.retraining import retrain
from bot.rules.model.conditions import Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.roles import Requirement
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import counted, duration, listed, with_article
from bot.text.render.places import site_name
from bot.text.roles import calling_name, read_calling

_CONDITION_NAMES = {
    Condition.FIRE_RESISTANCE: "fire resistant",
    Condition.AMULET: "carrying the Amulet",
}


@command(
    "hero",
    Group.HERO,
    Argument("change", "In dNetHack: new, then a role, race and alignment"),
    does="Show the hero's health, Luck and state; or in dNetHack choose their role and race.",
    examples=("hero", "hero new chaotic elven Kensei"),
    setup=("rules dnethack",),
)
def hero(context: Context, change: str = "") -> Reply:
    shown = context.hero
    if change:
        return _retrain(context, re.sub(r"(?i)^new\b", "", change))
    sections = (
        Section("Figures", tuple(_figures(shown))),
        Section("State", tuple(_state(shown))),
        Section("Skills", tuple(_skills(shown))),
    )
    calling = f" as {with_article(calling_name(shown.calling))}" if shown.calling else ""
    sandbox = " in the sandbox" if shown.sandbox else ""
    return Reply(
        f"plays {shown.variant.title}{calling}{sandbox}, {_place(shown)}.",
        tuple(section for section in sections if section.entries),
        narrated=True,
    )


def _retrain(context: Context, text: str) -> Reply:
    variant, prefix = context.variant, context.prefix
    if not variant.callings:
        raise BadInput(
            f"A hero of {variant.title} has no role to choose; write {prefix}hero alone."
        )
    wanted, rest = read_calling(variant, text)
    if rest or wanted == Requirement():
        cause = f"{echo(rest)} is no role, race or alignment" if rest else "The role is missing"
        raise BadInput(f"{cause}; choose {listed(sorted(variant.callings), 'or')}.")
    return context.act(partial(retrain, wanted=wanted))


def _figures(shown: Hero) -> Iterator[str]:
    variant = shown.variant
    yield f"HP {shown.hp}/{shown.max_hp}"
    yield f"Luck {shown.luck}"
    yield f"strength {shown.strength}"
    yield f"nutrition {shown.nutrition}"
    if variant.switches.has_damage_reduction:
        yield "AC {}, DR {}, MC {}".format(*total_defence(shown))
    else:
        yield f"armor {total_armor(shown)}"
    yield f"depth {shown.depth} (gear for {depth_limit(shown)})"
    yield counted(shown.torches, "torch")
    if not variant.switches.collects_forms:
        yield f"cookbook {len(shown.discoveries)}/{len(variant.cookbook.results)}"
    else:
        yield f"forms {len(shown.discoveries)}/{collection_size(shown)}"
        yield f"insight {shown.insight}"
    yield counted(shown.times(Deed.DEATH), "death")


def _place(shown: Hero) -> str:
    if site := shown.atlas.site:
        return f"at the {site_name(site)}"
    due = relights_at(shown)
    return f"with no forge for {duration(due - shown.as_of)}" if due else "with no forge"


def _state(shown: Hero) -> Iterator[str]:
    if shape := shown.polymorph:
        yield f"polymorphed into {with_article(shape.form.name)}{_shared(shown, shape.until)}"
    for condition in filter(shown.has, Condition):
        until = shown.conditions.get(condition)
        yield _CONDITION_NAMES.get(condition, condition) + _shared(shown, until)
    worn = (shown.pack[letter].kind for letter in sorted(shown.pack.worn))
    powers = dict.fromkeys(power for kind in worn for power in kind.powers)
    yield from (power for power in powers if power.replace(" ", "-") not in set(Condition))
    if shown.hungry:
        yield "hungry"
    if shown.wishes:
        yield f"owed {counted(shown.wishes, 'wish')}"
    if shown.pack.chained:
        yield "punished"
    if shown.demon_favours:
        yield f"helped by {with_article(shown.variant.lava.demon)}"


def _shared(shown: Hero, until: datetime | None) -> str:
    runs_out = until and until > shown.as_of and not shown.sandbox
    return f" for {duration(until - shown.as_of)}" if until and runs_out else ""


def _skills(shown: Hero) -> Iterator[str]:
    if shown.sandbox and len(set(shown.practice.values())) == 1 and len(shown.practice) > 1:
        yield f"{shown.skill(next(iter(shown.practice))).name.lower()} at everything"
        return
    by_level = sorted(shown.practice, key=shown.skill, reverse=True)
    for level, skills in groupby(by_level, key=shown.skill):
        if level:
            yield f"{level.name.lower()} at {', '.join(sorted(skills))}"
