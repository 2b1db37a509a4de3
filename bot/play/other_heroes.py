"""Reads and changes the heroes of players other than the speaker."""

from bot.framework.context import Context
from bot.rules.character.recovery import recovered
from bot.rules.model.hero import Hero
from bot.rules.model.loss import Receiver
from bot.rules.model.variant import Variant
from bot.store.records import Player


def hero_of(context: Context, other: Player, *, sandbox: bool = False) -> Hero | None:
    """Returns another player's hero in the speaker's variant."""
    record = context.tx.players.find_hero(other, context.variant, sandbox=sandbox)
    return recovered(record.hero, context.now) if record else None


def replace_hero_of(context: Context, other: Player, hero: Hero) -> None:
    """Changes a hero that `hero_of` gave. Their dice stay where they are."""
    record = context.tx.players.find_hero(other, hero.variant, sandbox=hero.sandbox)
    if record is None or other.id == context.player.id:
        raise LookupError("that is not another player's hero")
    context.tx.players.save_hero(other, record._replace(hero=hero))


def as_receiver(context: Context, other: Player, variant: Variant) -> Receiver | None:
    """Returns how a gift's record names the other player's hero, if they have one."""
    record = context.tx.players.find_hero(other, variant, sandbox=False)
    return record and Receiver(other.id, context.digest("seal", record.dice_key)[:8].hex())
