"""The `hero` command: a player's own sheet, another's profile, and a change of role."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import groupby
from math import ceil

from bot.framework.bans import bans_on_player
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Picker, Shape, command
from bot.gamedata.loader import all_variants
from bot.messages.blocks import Figure, Figures, MemberPicker, Section, non_empty
from bot.messages.reply import Reply
from bot.play.actions import act
from bot.play.resolve.player import players_named, the_only
from bot.rules.character.attributes import charisma_of, dexterity_of, energy, max_energy
from bot.rules.character.defence import total_armor, total_defence
from bot.rules.character.recovery import recovered, relights_at
from bot.rules.dnethack.reshaping import collection_size
from bot.rules.dnethack.retraining import retrain
from bot.rules.dnethack.smithy import page_count, skill_of
from bot.rules.model.catalogue import Condition
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.roles import Requirement
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.events.honours import titles_of
from bot.text.events.smithy import level_name
from bot.text.grammar import capitalised, counted, duration, listed, with_article
from bot.text.render.effect_notes import spell_name
from bot.text.render.item_names import item_name
from bot.text.render.places import site_name
from bot.text.roles import calling_name, read_calling

_NEW = re.compile(r"(?i)^new\b")
_BAR_LENGTH = 10
_A_FRIENDS = MemberPicker("See a friend's hero…", "hero")
_CONDITION_NAMES = {
    Condition.FIRE_RESISTANCE: "fire resistant",
    Condition.AMULET: "carrying the Amulet",
}


@command(
    "hero",
    Group.HERO,
    Argument("change", "A player's name; or in dNetHack: new, then a role, race and alignment"),
    Argument("user", "Whose profile to show", Shape.OPTION_ONLY, picker=Picker.USER),
    slash="hero show",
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
        return _own_sheet(context)
    named = players_named(context, change)
    if _is_a_calling(context, change, is_a_name=bool(named)):
        return _retrain(context, _NEW.sub("", change))
    return _profile(context, named, change)


def _is_a_calling(context: Context, text: str, *, is_a_name: bool) -> bool:
    """Tells a role from a player's name. A whole role wins, so a player called Monk is `@Monk`."""
    if text.startswith(("@", "<@")) or (is_a_name and "#" in text):
        return False
    variant, words = context.variant, _NEW.sub("", text).strip()
    if not variant.callings:
        return words != text and not is_a_name
    wanted, rest = read_calling(variant, words)
    return not rest or (not is_a_name and (words != text or wanted != Requirement()))


def _profile(context: Context, named: list[Player], text: str) -> Reply:
    player = the_only(named, text)
    shown, *others = _public_heroes(context, player)
    in_use = shown.pack.in_use
    carried = [item for _, item in shown.pack if item.artifact and item not in in_use]
    elsewhere = (f"{other.variant.title} to depth {other.deepest}" for other in others)
    sections = non_empty(
        Section("Standing", tuple(_standing(context, player, shown))),
        Section("Gear", tuple(map(item_name, (*in_use, *carried)))),
        Section("Also plays", tuple(elsewhere)),
        *_honours(context, player),
    )
    return Reply(
        f"Player {player.tag} plays {_game(shown)}.",
        (_figures(shown), *sections, _A_FRIENDS),
        title=f"Profile of {player.name}",
    )


def _own_sheet(context: Context) -> Reply:
    shown = context.hero
    sections = non_empty(
        Section("State", tuple(_state(shown))),
        Section("Skills", tuple(_skills(shown))),
        *_honours(context, context.player),
    )
    sandbox = " in the sandbox" if shown.sandbox else ""
    return Reply(
        f"plays {_game(shown)}{sandbox}, {_place(shown)}.",
        (_figures(shown), *sections, _A_FRIENDS),
        title=f"{shown.variant.title} hero",
        narrated=True,
    )


def _honours(context: Context, player: Player) -> Iterator[Section]:
    for feature in context.registry.features:
        yield from feature.honours(context.tx, player)


def _game(shown: Hero) -> str:
    calling = f" as {with_article(calling_name(shown.calling))}" if shown.calling else ""
    titles = f", as {listed(titles_of(shown))}" if shown.endings else ""
    return shown.variant.title + calling + titles


def _retrain(context: Context, text: str) -> Reply:
    variant = context.variant
    if not variant.callings:
        raise BadInput(
            f"A hero of {variant.title} has no role to choose; write {as_command('hero')} alone."
        )
    wanted, rest = read_calling(variant, text)
    if rest or wanted == Requirement():
        cause = f"{echo(rest)} is no role, race or alignment" if rest else "The role is missing"
        raise BadInput(f"{cause}; choose {listed(sorted(variant.callings), 'or')}.")
    return act(context, partial(retrain, wanted=wanted))


def _shows_everything(shown: Hero) -> bool:
    """Tells whether every figure is the player's to choose, as in the sandbox or with a role."""
    return shown.sandbox or shown.calling is not None


def _figures(shown: Hero) -> Figures:
    variant, discovered = shown.variant, len(shown.forged)
    figures: dict[str, object] = {"HP": f"{shown.hp}/{shown.max_hp}", "Luck": shown.luck}
    if _shows_everything(shown) or shown.strength < variant.house.strength:
        figures["strength"] = shown.strength
    if _shows_everything(shown):
        figures |= {"nutrition": shown.nutrition, "level": shown.level}
    if variant.switches.has_damage_reduction:
        figures |= {"dexterity": dexterity_of(shown), "charisma": charisma_of(shown)}
        figures["AC"] = "{}, DR {}, MC {}".format(*total_defence(shown))
    else:
        figures["armor"] = total_armor(shown)
    figures["depth"] = shown.depth
    figures["torches"] = shown.torches
    if variant.switches.collects_forms:
        figures["cookbook"] = f"{discovered}/{page_count(shown)}"
        figures["forms"] = f"{len(shown.shaped)}/{collection_size(shown)}"
        figures |= {"smithing": level_name(skill_of(shown)), "insight": shown.insight}
        figures["energy"] = f"{energy(shown)}/{max_energy(shown)}"
    else:
        figures["cookbook"] = f"{discovered}/{len(variant.cookbook.results)}"
    if shown.stars:
        figures["stars"] = shown.stars
    if deaths := shown.times(Deed.DEATH):
        figures["deaths"] = deaths

    counts = {"torches": counted(shown.torches, "torch"), "deaths": counted(deaths, "death")}
    counts["stars"] = counted(shown.stars, "star")
    if record := duel_record(shown):
        figures["duels"] = record
    entries = tuple(counts.get(label, f"{label} {value}") for label, value in figures.items())
    figures["HP"] = f"{_bar(shown.hp, shown.max_hp)} {figures['HP']}"
    labelled = (Figure(capitalised(label), str(value)) for label, value in figures.items())
    return Figures("Figures", tuple(labelled), entries)


def _bar(part: int, whole: int) -> str:
    return ("▰" * ceil(_BAR_LENGTH * part / whole)).ljust(_BAR_LENGTH, "▱")


def _place(shown: Hero) -> str:
    if site := shown.atlas.site:
        return f"at the {site_name(site)}"
    due = relights_at(shown)
    return f"with no forge for {duration(due - shown.as_of)}" if due else "with no forge"


def _state(shown: Hero) -> Iterator[str]:
    if shape := shown.polymorph:
        yield f"polymorphed into {with_article(shape.form.name)}{_time_left(shown, shape.until)}"
    for condition in filter(shown.has, Condition):
        until = shown.conditions.get(condition)
        yield _CONDITION_NAMES.get(condition, condition) + _time_left(shown, until)
    worn = (shown.pack[letter].kind for letter in sorted(shown.pack.worn))
    powers = dict.fromkeys(power for kind in worn for power in kind.powers)
    yield from (power for power in powers if power.replace(" ", "-") not in set(Condition))
    yield from _magic(shown)
    if shown.hungry:
        yield "too hungry to heal"
    if shown.wishes:
        yield f"owed {counted(shown.wishes, 'wish')}"
    if shown.pack.chained:
        yield "punished"
    if shown.demon_favours:
        yield f"helped by {with_article(shown.variant.lava.demon)}"


def _magic(shown: Hero) -> Iterator[str]:
    yield from (name + _time_left(shown, until) for name, until in shown.boons.items())
    if shown.readied:
        yield f"the {spell_name(shown.readied.name)} readied"
    if shown.wards:
        yield f"knows the {listed(sorted(shown.wards))}"
    if shown.sins:
        yield f"{counted(shown.sins, 'sin')} weighing on energy"
    if shown.piety < 0:
        yield f"out of favour at altars (piety {shown.piety})"


def _time_left(shown: Hero, until: datetime | None) -> str:
    runs_out = until and until > shown.as_of and not shown.sandbox
    return f" for {duration(until - shown.as_of)}" if until and runs_out else ""


def _skills(shown: Hero) -> Iterator[str]:
    if shown.sandbox and len(set(shown.practice.values())) == 1 and len(shown.practice) > 1:
        yield f"{shown.skill(next(iter(shown.practice))).name.lower()} at everything"
        return
    by_level = sorted(shown.practice, key=shown.skill, reverse=True)
    for level, skills in groupby(by_level, key=shown.skill):
        if level >= (Skill.BASIC if _shows_everything(shown) else Skill.SKILLED):
            yield f"{level.name.lower()} at {', '.join(sorted(skills))}"


def _public_heroes(context: Context, player: Player) -> list[Hero]:
    """Returns the player's heroes outside the sandbox, the current one first."""
    if bans_on_player(context, player):
        raise BadInput("That player is banned from the game, and has no profile meanwhile.")
    records = (context.tx.players.find_hero(player, v, sandbox=False) for v in all_variants())
    heroes = [recovered(record.hero, context.now) for record in records if record]
    if not heroes:
        raise BadInput(f"There is no hero for {player.name} outside the sandbox.")
    return sorted(heroes, key=lambda hero: hero.variant.key != player.variant)


def _standing(context: Context, player: Player, hero: Hero) -> Iterator[str]:
    yield f"fame {hero.fame}"
    records = context.tx.finest(player.realm).records(hero.variant.key).values()
    if held := sum(record.is_held_by(player) for record in records):
        yield counted(held, "record")
    boards = context.tx.leaderboards(context.request.realm)
    if not (is_rival := boards.is_rival(player)):
        yield "unranked, in the terminal"
    elif not player.verified:
        yield "a guest"
    elif hero.fame and (rank := boards.rank_of(hero.variant.key, hero.fame)):
        yield f"rank {rank}"
    if is_rival:
        yield counted(hero.times(Deed.FIRST), "first")
    if felled := hero.times(Deed.BOSS):
        yield f"{counted(felled, 'boss')} felled"


def duel_record(hero: Hero) -> str:
    """Returns `3 won, 1 lost`, or nothing for a hero who has fought no duel."""
    won, lost, drawn = map(hero.times, (Deed.DUEL_WON, Deed.DUEL_LOST, Deed.DUEL_DRAWN))
    record = f"{won} won, {lost} lost" + f", {drawn} drawn" * bool(drawn)
    return record if won or lost or drawn else ""
