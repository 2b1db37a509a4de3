"""Offering an item at an altar, for Luck and perhaps an artifact. An altar takes one offering."""

from dataclasses import replace
from fractions import Fraction

from bot.rules.character.equipment import part_with
from bot.rules.character.gear import is_own_work, take_up_best_gear
from bot.rules.character.travel import nearest_known
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.brands import gifted_brand
from bot.rules.dungeon.loot import draw_artifact, giftable, has_forged_an_artifact
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature
from bot.rules.model.turn import Turn
from bot.rules.surplus.ranking import gear_in_use
from bot.rules.surplus.room import receive

SINS_FORGIVEN = 5


class Offered(Event):
    item: Item
    luck: int


class Gifted(Event):
    letter: str
    item: Item


class Unworthy(Refusal):
    item: Item


class NothingToTrade(Refusal):
    item: Item


def gift_chance(hero: Hero, item: Item) -> Fraction:
    house = hero.variant.house
    if not giftable(hero) or hero.piety < 0:
        return Fraction(0)
    if item.artifact:
        return Fraction(1)
    if not has_forged_an_artifact(hero):
        return house.first_gift_chance
    percent = house.gift_percent_per_worth * hero.variant.cookbook.levels[item.thing]
    return min(Fraction(percent, 100), house.first_gift_chance)


def spare_offerings(hero: Hero) -> list[tuple[str, Fraction]]:
    """Returns the offerings that the hero can spare, with the likeliest to bring a gift first."""
    in_use = gear_in_use(hero)
    chances = [
        (letter, gift_chance(hero, item))
        for letter, item in hero.pack
        if letter not in in_use and not item.artifact and is_own_work(hero, item)
    ]
    wanted = hero.variant.cookbook.needed_for(hero.undiscovered)
    return sorted(chances, key=lambda found: (-found[1], hero.pack[found[0]].thing in wanted))


def offer(turn: Turn, letter: str) -> None:
    altar = nearest_known(turn.hero, DungeonFeature.ALTAR)
    item = turn.pack[letter]
    if not (item.artifact or is_own_work(turn.hero, item)):
        raise Unworthy(item)
    chance = gift_chance(turn.hero, item)
    if item.artifact and not chance:
        raise NothingToTrade(item)

    # The gift is drawn while the offering is still held, so that it is never the same artifact.
    gift = _gift(turn) if turn.dice.chance(chance, "gift") else None
    offering = part_with(turn, letter, 1)
    turn.hero = turn.hero.having_done(Deed.OFFER).luckier_by(1)
    turn.hero = replace(turn.hero, sins=max(0, turn.hero.sins - SINS_FORGIVEN))
    turn.atlas = turn.atlas.forget(altar, turn.now)
    turn.report(Offered(offering, turn.hero.luck))
    if gift:
        turn.report(Gifted(receive(turn, gift), gift))
    take_up_best_gear(turn)


def _gift(turn: Turn) -> Item | None:
    return gifted_brand(turn.hero, turn.dice) if turn.variant.brands else draw_artifact(turn)
