"""A profile: which hero stands for a player, and what it adds to that hero's own sheet."""

from collections.abc import Iterator

from bot.commands.framework.bans import bans_on_player
from bot.commands.framework.context import Context
from bot.gamedata.loader import all_variants
from bot.messages.reply import Section
from bot.rules.character.recovery import recovered
from bot.rules.model.hero import Deed, Hero
from bot.store.records import Player
from bot.text.bad_input import BadInput
from bot.text.grammar import counted
from bot.text.render.item_names import item_name


def public_heroes(context: Context, player: Player) -> list[Hero]:
    """Those outside the sandbox, with the one that is being played first."""
    if bans_on_player(context, player):
        raise BadInput("That player is banned from the game, and has no profile meanwhile.")
    records = (context.tx.players.find_hero(player, v, sandbox=False) for v in all_variants())
    heroes = [recovered(record.hero, context.now) for record in records if record]
    if not heroes:
        raise BadInput(f"There is no hero for {player.name} outside the sandbox.")
    return sorted(heroes, key=lambda hero: hero.variant.key != player.variant)


def profile_sections(
    context: Context, player: Player, hero: Hero, others: list[Hero]
) -> tuple[Section, ...]:
    in_use = hero.pack.in_use
    carried = [item for _, item in hero.pack if item.artifact and item not in in_use]
    elsewhere = (f"{other.variant.title} to depth {other.deepest}" for other in others)
    return (
        Section("Standing", tuple(_standing(context, player, hero))),
        Section("Gear", tuple(map(item_name, (*in_use, *carried)))),
        Section("Also plays", tuple(elsewhere)),
    )


def _standing(context: Context, player: Player, hero: Hero) -> Iterator[str]:
    yield f"fame {hero.fame}"
    if not player.verified:
        yield "a guest"
    elif hero.fame and (rank := context.leaderboards.rank_of(hero.variant.key, hero.fame)):
        yield f"rank {rank}"
    yield counted(hero.times(Deed.FIRST), "first")
    if felled := hero.times(Deed.BOSS):
        yield f"{counted(felled, 'boss')} felled"
