"""The `next` command."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.commands.duels.waiting import reminder
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Group, command
from bot.commands.hero.pack import welcome
from bot.commands.hints.advice import advice
from bot.messages.reply import Reply, Section
from bot.messages.request import Speller
from bot.rules.character.recovery import until_next_torch
from bot.rules.dnethack.reshaping import collection_size
from bot.rules.forge.forging import NeedsDarkness, NoCharges
from bot.rules.making.aims import Aim, aims, in_reach
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.surplus.ranking import gear_in_use, surplus
from bot.text.grammar import duration, listed
from bot.text.render.item_names import the_item
from bot.text.render.monsters import bars_the_way
from bot.text.render.wants import wants

_IN_REACH_SHOWN = 5
_NEARLY_SHOWN = 3
_FRIENDS_ASKED = 12
_WAITS_FOR = {NeedsDarkness: "a dark forge", NoCharges: "a charge in the hammer"}


@command(
    "next",
    Group.FORGE,
    does="Say what to aim for: what is in reach, what nearly is, and where the missing piece lies.",
    examples=("next",),
    only_reads=True,
)
def next_(context: Context) -> Reply:
    hero = context.hero
    if context.made_hero and not hero.sandbox:
        return welcome(hero)
    # What could be made of the best gear, as well: whether that is worth it is the player's call.
    reached = {a.thing: a for uses in (True, False) for a in in_reach(hero, uses_gear=uses)}
    ready = sorted(reached.values(), key=lambda aim: (not aim.is_ready, bool(aim.costs)))
    near = list(islice((aim for aim in aims(hero) if aim.thing not in reached), _NEARLY_SHOWN))
    friends = list(_friends(context)) if near and not hero.sandbox else []
    more = len(ready) - _IN_REACH_SHOWN
    sections = (
        Section(
            "In reach", (*map(_ready, ready[:_IN_REACH_SHOWN]), *[f"{more} more"] * (more > 0))
        ),
        Section("Nearly", tuple(_near(hero, aim, friends) for aim in near)),
    )
    hints = advice(hero) or context.realm_hints()
    return Reply(
        " ".join([*_standing(hero, context.spell, is_done=not hints), *reminder(context)]),
        tuple(section for section in sections if section.entries),
        hints,
        title="What to aim for",
        narrated=True,
    )


def _friends(context: Context) -> Iterator[tuple[str, Hero]]:
    hero = context.hero
    for number in context.leaderboards.nearest_in_fame(hero.variant.key, hero.fame, _FRIENDS_ASKED):
        if number != context.player.id:
            player = context.tx.players.player_with_id(number)
            if friend := context.hero_of(player):
                yield player.name, friend


def _standing(hero: Hero, spell: Speller, *, is_done: bool) -> Iterator[str]:
    if hero.variant.switches.collects_forms:
        progress = f"has {len(hero.discoveries)} of {collection_size(hero)} forms"
    else:
        progress = f"has forged {len(hero.discoveries)} of {len(hero.variant.cookbook.results)}"
    yield f"{progress}, at depth {hero.depth}."
    if guardian := hero.guardian:
        yield f"{bars_the_way(hero.variant, guardian)} ({spell('scout')})."
    if is_done and not hero.sandbox:
        yield f"That is all for now; the next torch comes in {duration(until_next_torch(hero))}."


def _ready(aim: Aim) -> str:
    if aim.obstacle and (wait := _WAITS_FOR.get(type(aim.obstacle))):
        return f"{aim.thing.name} (given {wait})"
    if aim.costs:
        return f"{aim.thing.name} (uses up {listed(map(the_item, aim.costs))})"
    return aim.thing.name + f" ({aim.price} scrap)" * bool(aim.price)


def _near(hero: Hero, aim: Aim, friends: Sequence[tuple[str, Hero]]) -> str:
    lacking = wants(hero.variant, aim.lacking, hero.depth)
    text = f"{aim.thing.name} lacks {lacking}" if aim.steps else f"{lacking} to copy"
    for item in aim.lacking:
        for name, friend in friends:
            if _can_spare(friend, item):
                which = "that" if len(aim.lacking) == 1 else the_item(item)
                return f"{text}, and {name} can spare {which}"
    return text


def _can_spare(friend: Hero, wanted: Item) -> bool:
    """It is surplus to them, or an artifact that they neither use nor need."""
    letters = {
        letter
        for letter, item in friend.pack
        if item.thing is wanted.thing and item.forgeable and item.quantity >= wanted.quantity
    }
    if letters and wanted.artifact:
        needed = friend.variant.cookbook.needed_for(friend.undiscovered)
        return wanted.thing not in needed and letters.isdisjoint(gear_in_use(friend))
    return bool(letters) and not letters.isdisjoint(surplus(friend))
