"""The `explore`, `map` and `goto` commands."""

from dataclasses import replace
from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, command
from bot.messages.blocks import ItemRow, Items, Section, non_empty
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act, act_repeatedly
from bot.play.resolve.times import read_times
from bot.rules.batches import ends_exploring
from bot.rules.character import travel
from bot.rules.dungeon import exploring
from bot.rules.model.items import Item, census
from bot.rules.model.known_map import DungeonFeature, KnownMap
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.events.exploring import loot, tell_explorations, why_no_deeper
from bot.text.parse.cleanup import name_key
from bot.text.render.item_names import item_name
from bot.text.render.places import site_name
from bot.text.vocabulary import is_part_of

_LOOT_ROWS = 4  # With the story, one hint and the buttons, they fill a phone's screen.


@command(
    "explore",
    Group.DUNGEON,
    Argument("times", "How many levels, or: all"),
    slash="explore",
    does="Search levels, at a torch each. Monsters roam them, and guardians bar the way.",
    examples=("explore", "explore 5", "explore all"),
)
def explore(context: Context, times: str = "1") -> Reply:
    lists_loot = context.request.is_by_touch
    sum_up = partial(tell_explorations, context.hero, names_finds=not lists_loot)
    reply = act_repeatedly(context, exploring.explore, read_times(times), ends_exploring, sum_up)
    reason = why_no_deeper(context.hero, reply.events)
    is_a_batch = sum(isinstance(event, exploring.Explored) for event in reply.events) > 1
    if lists_loot and is_a_batch and (rows := _loot_rows(*loot(context.hero, reply.events))):
        reply = replace(reply, blocks=(Items("Found", rows),), suggestions=reply.suggestions[:1])
    return reply.followed_by(reason)


def _loot_rows(good: list[Item], plain: list[Item]) -> tuple[ItemRow, ...]:
    finds = [*good, *(item.times(count) for item, count in census(plain).items())]
    rows = tuple(ItemRow(item_name(item), item) for item in finds)
    if len(rows) <= _LOOT_ROWS:
        return rows
    rest = "more" if len(good) >= _LOOT_ROWS else "plain things"
    return (*rows[: _LOOT_ROWS - 1], ItemRow(f"and {len(rows) - _LOOT_ROWS + 1} {rest}"))


@command(
    "map",
    Group.DUNGEON,
    slash="explore",
    does="List the known forges and other features.",
    examples=("map",),
)
def map_(context: Context) -> Reply:
    hero, sites = context.hero, sorted(context.hero.atlas.sites.items())
    entries = tuple(
        f"{number}) {site_name(site)}{' (here)' if number == hero.atlas.here else ''}"
        for number, site in sites
    )
    hints = tuple(
        Suggestion("To go there:", f"goto {number}", label=f"Go to the {site_name(site)}")
        for number, site in sites
        if number != hero.atlas.here
    )
    listing = non_empty(Section("Map", entries))
    return Reply(f"is exploring depth {hero.depth}.", listing, hints[:1], narrated=True)


@command(
    "goto",
    Group.DUNGEON,
    Argument(
        "place",
        "A number from the map, or words such as: dark forge",
        required=True,
        offers=completers.places,
    ),
    slash="explore",
    does="Walk to a feature on the map, for free.",
    examples=("goto home", "goto forge", "goto 1"),
)
def goto(context: Context, place: str) -> Reply:
    hero, key = context.hero, name_key(place).strip(")#")
    atlas = hero.atlas
    if key in set(DungeonFeature):
        number = travel.nearest_known(hero, DungeonFeature(key))
    elif key == "home":
        homes = [n for n, site in atlas.sites.items() if site == hero.variant.home_forge]
        number = homes[0] if homes else travel.nearest_known(hero, DungeonFeature.FORGE)
    elif matches := _sites_called(atlas, key, place):
        number = matches[0]
    else:
        raise BadInput(f"The map has no {echo(place)}; {as_command('map')} lists what it has.")
    return act(context, partial(travel.go_to, number=number))


def _sites_called(atlas: KnownMap, key: str, words: str) -> list[int]:
    if key.isdigit():
        return [number for number in atlas.sites if str(number) == key]
    return [
        number
        for number, site in atlas.sites.items()
        if is_part_of(words, f"{'lit' if site.lit else 'unlit'} {site_name(site)}")
    ]
