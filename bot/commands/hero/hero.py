"""The `hero` command."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import groupby
from math import ceil

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Picker, Shape, command
from bot.commands.hero.profile import profile_sections, public_heroes
from bot.commands.resolve.player import players_named, the_only
from bot.messages.reply import Labelled, Reply, Section
from bot.rules.character.attributes import charisma_of, dexterity_of
from bot.rules.character.defence import total_armor, total_defence
from bot.rules.character.energy import energy, max_energy
from bot.rules.character.recovery import relights_at
from bot.rules.dnethack.reshaping import collection_size
from bot.rules.dnethack.retraining import retrain
from bot.rules.model.conditions import Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.roles import Requirement
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import capitalised, counted, duration, listed, with_article
from bot.text.render.duel_record import duel_record
from bot.text.render.effect_notes import spell_name
from bot.text.render.places import site_name
from bot.text.roles import calling_name, read_calling

_NEW = re.compile(r"(?i)^new\b")
_BAR_LENGTH = 10
_CONDITION_NAMES = {
    Condition.FIRE_RESISTANCE: "fire resistant",
    Condition.AMULET: "carrying the Amulet",
}


@command(
    "hero",
    Group.HERO,
    Argument("change", "A player's name; or in dNetHack: new, then a role, race and alignment"),
    Argument("user", "Whose profile to show", Shape.OPTION_ONLY, picker=Picker.USER),
    does="Show your hero or a player's profile; or in dNetHack choose a role and race.",
    examples=("hero", "hero bob", "hero new chaotic elven Kensei"),
    setup=("rules dnethack", "<bob> inv"),
)
def hero(context: Context, change: str = "", user: str = "") -> Reply:
    if change and user:
        raise BadInput("Only your own hero can be changed; give either change or user.")
    if user:
        return _profile(context, players_named(context, user), user)
    if not change:
        return _own_sheet(context.hero)
    named = players_named(context, change)
    if _is_a_calling(context, change, is_a_name=bool(named)):
        return _retrain(context, _NEW.sub("", change))
    return _profile(context, named, change)


def _is_a_calling(context: Context, text: str, *, is_a_name: bool) -> bool:
    """A whole calling beats a name, so a player called Monk is `@Monk`. A name beats a part."""
    if text.startswith(("@", "<@")) or (is_a_name and "#" in text):
        return False
    variant, words = context.variant, _NEW.sub("", text).strip()
    if not variant.callings:
        return words != text and not is_a_name
    wanted, rest = read_calling(variant, words)
    return not rest or (not is_a_name and (words != text or wanted != Requirement()))


def _profile(context: Context, named: list[Player], text: str) -> Reply:
    """An account beats a guest of the same name."""
    player = the_only(context, [player for player in named if player.verified] or named, text)
    shown, *others = public_heroes(context, player)
    sections = (_figures(shown), *profile_sections(context, player, shown, others))
    return Reply(
        f"Player {player.tag} plays {_game(shown)}.",
        tuple(section for section in sections if section.entries),
        title=f"Profile of {player.name}",
    )


def _own_sheet(shown: Hero) -> Reply:
    sections = (
        _figures(shown),
        Section("State", tuple(_state(shown))),
        Section("Skills", tuple(_skills(shown))),
    )
    sandbox = " in the sandbox" if shown.sandbox else ""
    return Reply(
        f"plays {_game(shown)}{sandbox}, {_place(shown)}.",
        tuple(section for section in sections if section.entries),
        title=f"{shown.variant.title} hero",
        narrated=True,
    )


def _game(shown: Hero) -> str:
    calling = f" as {with_article(calling_name(shown.calling))}" if shown.calling else ""
    return shown.variant.title + calling


def _retrain(context: Context, text: str) -> Reply:
    variant, spell = context.variant, context.spell
    if not variant.callings:
        raise BadInput(
            f"A hero of {variant.title} has no role to choose; write {spell('hero')} alone."
        )
    wanted, rest = read_calling(variant, text)
    if rest or wanted == Requirement():
        cause = f"{echo(rest)} is no role, race or alignment" if rest else "The role is missing"
        raise BadInput(f"{cause}; choose {listed(sorted(variant.callings), 'or')}.")
    return context.act(partial(retrain, wanted=wanted))


def _figures(shown: Hero) -> Section:
    variant, discovered = shown.variant, len(shown.discoveries)
    figures: dict[str, object] = {
        "HP": f"{shown.hp}/{shown.max_hp}",
        "Luck": shown.luck,
        "strength": shown.strength,
        "nutrition": shown.nutrition,
    }
    if variant.switches.has_damage_reduction:
        figures |= {"dexterity": dexterity_of(shown), "charisma": charisma_of(shown)}
        figures["AC"] = "{}, DR {}, MC {}".format(*total_defence(shown))
    else:
        figures["armor"] = total_armor(shown)
    figures["depth"] = shown.depth
    figures["level"] = shown.level
    figures["torches"] = shown.torches
    if variant.switches.collects_forms:
        figures |= {"forms": f"{discovered}/{collection_size(shown)}", "insight": shown.insight}
        figures["energy"] = f"{energy(shown)}/{max_energy(shown)}"
    else:
        figures["cookbook"] = f"{discovered}/{len(variant.cookbook.results)}"
    figures["deaths"] = deaths = shown.times(Deed.DEATH)

    counts = {"torches": counted(shown.torches, "torch"), "deaths": counted(deaths, "death")}
    if record := duel_record(shown):
        figures["duels"] = record
    entries = tuple(counts.get(label, f"{label} {value}") for label, value in figures.items())
    figures["HP"] = f"{_bar(shown.hp, shown.max_hp)} {figures['HP']}"
    labelled = (Labelled(capitalised(label), str(value)) for label, value in figures.items())
    return Section("Figures", entries, tuple(labelled))


def _bar(part: int, whole: int) -> str:
    return ("▰" * ceil(_BAR_LENGTH * part / whole)).ljust(_BAR_LENGTH, "▱")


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
    yield from _magic(shown)
    if shown.hungry:
        yield "hungry"
    if shown.wishes:
        yield f"owed {counted(shown.wishes, 'wish')}"
    if shown.pack.chained:
        yield "punished"
    if shown.demon_favours:
        yield f"helped by {with_article(shown.variant.lava.demon)}"


def _magic(shown: Hero) -> Iterator[str]:
    yield from (name + _shared(shown, until) for name, until in shown.boons.items())
    if shown.readied:
        yield f"the {spell_name(shown.readied.name)} readied"
    if shown.wards:
        yield f"knows the {listed(sorted(shown.wards))}"
    if shown.sins:
        yield f"{counted(shown.sins, 'sin')} weighing on energy"
    if shown.piety < 0:
        yield f"out of favour at altars (piety {shown.piety})"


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
