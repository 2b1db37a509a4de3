"""The commands that show a hero: `inv`, `hero` and `rolls`."""

from collections.abc import Iterator
from datetime import datetime
from itertools import groupby

from bot.commands.context import Context
from bot.commands.declaration import Argument, Group, command
from bot.commands.hints import best_pairing
from bot.commands.picking import pick_one
from bot.reply import Reply, Section, Suggestion
from bot.rules.conditions import Condition
from bot.rules.gear import depth_limit, total_armor
from bot.rules.hero import Deed, Hero
from bot.rules.junk import junk
from bot.rules.pack import LETTERS
from bot.rules.recovery import relights_at
from bot.rules.supplies import needs_target
from bot.store.records import JournalEntry
from bot.text.grammar import counted, duration, with_article
from bot.text.item_names import an_item, pack_entry
from bot.text.item_notes import item_notes
from bot.text.places import site_name
from bot.text.typed import name_key

_CONDITION_NAMES = {
    Condition.FIRE_RESISTANCE: "fire resistant",
    Condition.AMULET: "carrying the Amulet",
}
_ACTIONS_SHOWN = 5
_THROWS_SHOWN = 5


def welcome(newcomer: Hero) -> Reply:
    home, pairing = newcomer.variant.home, best_pairing(newcomer)
    return Reply(
        f"finds a forge in {home}, and a chest with a hammer and a cookbook."
        if home
        else "finds a forge, and a hammer that somebody left beside it.",
        _pack_section(newcomer),
        (Suggestion("Try", f"forge {pairing.first} {pairing.second}"),) if pairing else (),
        narrated=True,
    )


@command(
    "inv",
    Group.HERO,
    Argument("item", "An item to look at closely, or: junk"),
    does="List the pack, or say what one item does.",
    aliases=("i",),
    examples=("inv", "inv junk", "inv d"),
)
def inv(context: Context, item: str = "") -> Reply:
    owner = context.hero
    if name_key(item) == "junk":
        return _junk(owner)
    if item:
        return _close_look(owner, pick_one(context, item), context.prefix)
    if context.made_hero and not owner.sandbox:
        return welcome(owner)
    where = " in the sandbox" if owner.sandbox else ""
    summary = f"has filled {len(owner.pack.items)} of {len(LETTERS)} letters{where}."
    return Reply(summary, _pack_section(owner), narrated=True)


@command("hero", Group.HERO, does="Show the hero's health, Luck and state.", examples=("hero",))
def hero(context: Context) -> Reply:
    shown = context.hero
    variant = shown.variant
    figures = (
        f"HP {shown.hp}/{shown.max_hp}",
        f"Luck {shown.luck}",
        f"strength {shown.strength}",
        f"nutrition {shown.nutrition}",
        f"armor {total_armor(shown)}",
        f"depth {shown.depth} (gear for {depth_limit(shown)})",
        counted(shown.torches, "torch"),
        f"cookbook {len(shown.discoveries)}/{len(variant.cookbook.results)}",
        counted(shown.times(Deed.DEATH), "death"),
    )
    sections = (
        Section("Figures", figures),
        Section("State", tuple(_state(shown))),
        Section("Skills", tuple(_skills(shown))),
    )
    return Reply(
        f"plays {variant.title}{' in the sandbox' if shown.sandbox else ''}, {_place(shown)}.",
        tuple(section for section in sections if section.entries),
        narrated=True,
    )


@command(
    "rolls", Group.COMMUNITY, does="Show the dice behind the last actions.", examples=("rolls",)
)
def rolls(context: Context) -> Reply:
    journal = context.ledger.read_journal(context.record.id) if context.existing_hero() else []
    entries = [_journal_line(entry) for entry in journal if entry.rolls][:_ACTIONS_SHOWN]
    if not entries:
        return Reply("No dice have been rolled lately.", suggestions=(Suggestion("Try", "dip a"),))
    return Reply(
        "Each roll is fixed by the hero's secret key and the action's number.",
        (Section("Newest first", tuple(entries)),),
    )


def _close_look(owner: Hero, letter: str, prefix: str) -> Reply:
    item = owner.pack[letter]
    summary = f"looks at {letter}) {an_item(item)}: {'; '.join(item_notes(item))}."
    if effect := item.kind.effect:
        summary += f" When it is wanted, {prefix}use {letter}{' on ITEM' * needs_target(effect)}."
    uses = (Suggestion("What it makes:", f"forge {letter}"),)
    is_ingredient = owner.variant.cookbook.using(item.thing)
    return Reply(summary, suggestions=uses if is_ingredient else (), narrated=True)


def _junk(owner: Hero) -> Reply:
    entries = tuple(pack_entry(owner.pack, letter) for letter in junk(owner))
    if not entries:
        return Reply("Nothing in the pack is junk.")
    return Reply(
        "Junk cannot be forged, leads to nothing new, or is one too many.",
        (Section("Junk", entries),),
        (Suggestion("To be rid of it:", "drop junk"),),
    )


def _pack_section(owner: Hero) -> tuple[Section, ...]:
    entries = tuple(pack_entry(owner.pack, letter) for letter, _ in owner.pack)
    return (Section("Pack", entries),) if entries else ()


def _place(shown: Hero) -> str:
    if site := shown.atlas.site:
        return f"at the {site_name(site)}"
    due = relights_at(shown)
    return f"with no forge for {duration(due - shown.as_of)}" if due else "with no forge"


def _state(shown: Hero) -> Iterator[str]:
    if shape := shown.polymorph:
        yield f"polymorphed into {with_article(shape.form.name)}{_lasting(shown, shape.until)}"
    for condition in filter(shown.has, Condition):
        until = shown.conditions.get(condition)
        yield _CONDITION_NAMES.get(condition, condition) + _lasting(shown, until)
    if shown.hungry:
        yield "hungry"
    if shown.wishes:
        yield f"owed {counted(shown.wishes, 'wish')}"
    if shown.pack.chained:
        yield "punished"
    if shown.demon_favours:
        yield "helped by a lava demon"


def _lasting(shown: Hero, until: datetime | None) -> str:
    runs_out = until and until > shown.as_of and not shown.sandbox
    return f" for {duration(until - shown.as_of)}" if until and runs_out else ""


def _skills(shown: Hero) -> Iterator[str]:
    by_level = sorted(shown.practice, key=shown.skill, reverse=True)
    for level, skills in groupby(by_level, key=shown.skill):
        if level:
            yield f"{level.name.lower()} at {', '.join(sorted(skills))}"


def _journal_line(entry: JournalEntry) -> str:
    throws = (
        f"{purpose} d{sides}={','.join(str(roll.face) for roll in alike)}"
        for (purpose, sides), alike in groupby(entry.rolls, key=lambda roll: roll[:2])
    )
    shown = list(throws)
    if len(shown) > _THROWS_SHOWN:
        shown[_THROWS_SHOWN:] = [f"{len(entry.rolls)} rolls in all"]
    return f"#{entry.action} {entry.command} ({'; '.join(shown)})"
