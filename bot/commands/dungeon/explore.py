"""The `explore`, `map` and `goto` commands."""

from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, command
from bot.commands.resolve.times import read_times
from bot.messages.reply import Reply, Section, Suggestion
from bot.rules.batches import ends_exploring
from bot.rules.character import travel
from bot.rules.dungeon import exploring
from bot.rules.model.known_map import Feature, KnownMap
from bot.text.bad_input import BadInput, echo
from bot.text.events.batches import tell_explorations
from bot.text.parse.cleanup import name_key
from bot.text.render.places import site_name
from bot.text.vocabulary import is_part_of


@command(
    "explore",
    Group.DUNGEON,
    Argument("times", "How many levels, or: all"),
    does="Search levels, at a torch each. Monsters roam them, and guardians bar the way.",
    examples=("explore", "explore 5", "explore all"),
)
def explore(context: Context, times: str = "1") -> Reply:
    sum_up = partial(tell_explorations, context.hero, spell=context.spell)
    return context.act_repeatedly(exploring.explore, read_times(times), ends_exploring, sum_up)


@command("map", Group.DUNGEON, does="List the known forges and other features.", examples=("map",))
def map_(context: Context) -> Reply:
    hero = context.hero
    entries = tuple(
        f"{number}) {site_name(site)}{' (here)' if number == hero.atlas.here else ''}"
        for number, site in sorted(hero.atlas.sites.items())
    )
    elsewhere = [number for number in hero.atlas.sites if number != hero.atlas.here]
    return Reply(
        f"is exploring depth {hero.depth}.",
        (Section("Map", entries),) if entries else (),
        (Suggestion("To go there:", f"goto {min(elsewhere)}"),) if elsewhere else (),
        narrated=True,
    )


@command(
    "goto",
    Group.DUNGEON,
    Argument(
        "place",
        "A number from the map, or words such as: dark forge",
        required=True,
        offers=Offers.PLACES,
    ),
    does="Walk to a feature on the map, for free.",
    examples=("goto home", "goto forge", "goto 1"),
)
def goto(context: Context, place: str) -> Reply:
    hero, key = context.hero, name_key(place).strip(")#")
    atlas = hero.atlas
    if key in set(Feature):
        number = travel.nearest_known(hero, Feature(key))
    elif key == "home":
        homes = [n for n, site in atlas.sites.items() if site == hero.variant.home_forge]
        number = homes[0] if homes else travel.nearest_known(hero, Feature.FORGE)
    elif matches := _sites_called(atlas, key, place):
        number = matches[0]
    else:
        raise BadInput(f"The map has no {echo(place)}; {context.spell('map')} lists what it has.")
    return context.act(partial(travel.go_to, number=number))


def _sites_called(atlas: KnownMap, key: str, words: str) -> list[int]:
    if key.isdigit():
        return [number for number in atlas.sites if str(number) == key]
    return [
        number
        for number, site in atlas.sites.items()
        if is_part_of(words, f"{'lit' if site.lit else 'unlit'} {site_name(site)}")
    ]
