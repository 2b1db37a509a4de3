"""`mod inspect`, `mod grant` and `mod undo`, which work on the hero that a player plays now."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.commands.dungeon.wish import read_wish
from bot.commands.framework.bans import bans_on_player, moment
from bot.commands.framework.context import Context
from bot.commands.moderation.banning import ban_line
from bot.commands.moderation.cases import (
    Order,
    ask_first,
    case_lines,
    record,
    subject,
    subject_and_rest,
)
from bot.commands.resolve.player import players_named
from bot.gamedata.loader import load_variant
from bot.messages.reply import Reply, Section
from bot.rules.dnethack.brands import with_first_brand
from bot.rules.inventory import losses
from bot.rules.inventory.wishing import stacks_of
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.loss import Loss, Receiver
from bot.rules.model.pack import PackFull
from bot.store.records import HeroRecord, Player
from bot.text.bad_input import BadInput
from bot.text.grammar import listed
from bot.text.render.item_names import an_item, pack_entry

_CASES_SHOWN = 5


def inspect(context: Context, order: Order) -> Reply:
    player = subject(context, order)
    sections = [
        Section("Ban", tuple(ban_line(context, ban) for ban in bans_on_player(context, player)))
    ]
    state = "has no hero"
    if found := _find_hero(context, player):
        hero = found.hero
        state = f"plays {hero.variant.title} at depth {hero.depth}, with {hero.fame} fame"
        sections += _hero_sections(context, hero)
    sections += [Section("Log", case_lines(context, context.mod_log.latest(_CASES_SHOWN, player)))]
    record(context, order, player)
    summary = f"{player.tag}{', a guest,' * (not player.verified)} {state}."
    return Reply(summary, tuple(section for section in sections if section.entries))


def grant(context: Context, order: Order) -> Reply:
    before, to, name = order.text.rpartition(" to ")
    if to and players_named(context, name):
        player, text = subject(context, order._replace(text=name)), before
    else:
        player, text = subject_and_rest(context, order)
    if not text:
        example = context.spell("mod grant NAME +1 long sword")
        raise BadInput(f"The item is missing; write {example}.")
    found = _hero_of(context, player)
    hero = found.hero
    item, count = read_wish(context, hero, text)
    if item.artifact and (count != 1 or hero.pack.holds(item.artifact)):
        raise BadInput(f"There is one {item.thing.name} to a hero.")
    pack = hero.pack
    try:
        for stack in stacks_of(item, count):
            pack, _ = pack.add(stack)
    except PackFull:
        raise _no_room(context, player) from None
    what = an_item(item.times(count))
    ask_first(order, f"puts {what} in the {hero.variant.title} pack of {player.tag}")
    _save(context, player, found, with_first_brand(replace(hero, pack=pack), hero.pack))
    record(context, order, player, what)
    return Reply(f"grants {what} to {player.tag}.", narrated=True)


def undo(context: Context, order: Order) -> Reply:
    player = subject(context, order)
    found = _hero_of(context, player)
    loss = found.hero.last_loss
    if loss is None:
        raise _cannot_undo(context, f"{player.tag} has no loss on record")
    try:
        pack, undone = losses.undo(found.hero.pack, loss)
    except PackFull:
        raise _no_room(context, player) from None
    if not undone.exchanges:
        cause = f"What the {loss.cause} left {player.tag} with has changed since"
        raise _cannot_undo(context, cause)

    effect = f"{_cost(undone)} back"
    if undone.came:
        effect += f", in place of {_items(undone.came)}"
    if loss.receiver:
        effect += f" from {_take_back(context, found.hero, undone, loss.receiver).tag}"
    if len(undone.exchanges) < len(loss.exchanges):
        effect += "; the rest has changed since, and stays"
    when = moment(context, loss.at)
    ask_first(order, f"undoes the {loss.cause} of {when}: {player.tag} gets {effect}")
    mended = replace(found.hero, pack=pack, scrap=found.hero.scrap + undone.scrap, last_loss=None)
    _save(context, player, found, mended)
    record(context, order, player, f"({loss.cause}: {_cost(undone)})")
    return Reply(f"undoes a {loss.cause}: {player.tag} gets {effect}.", narrated=True)


def _take_back(context: Context, giver: Hero, gift: Loss, receiver: Receiver) -> Player:
    players = context.tx.players
    friend = players.find_with_id(context.request.realm, receiver.player_id)
    if friend is None or context.as_receiver(friend, giver.variant) != receiver:
        raise _cannot_undo(context, "The hero who got that gift is gone")
    theirs = _hero_of(context, replace(friend, variant=giver.variant.key))
    pack = losses.take_back(theirs.hero.pack, gift)
    if pack is None:
        raise _cannot_undo(context, f"{friend.tag} no longer has the gift as it was given")
    _save(context, friend, theirs, replace(theirs.hero, pack=pack))
    return friend


def _hero_sections(context: Context, hero: Hero) -> Iterator[Section]:
    if loss := hero.last_loss:
        line = f"{loss.cause}, {moment(context, loss.at)}: {_cost(loss)}"
        yield Section("Last loss", (line,))
    yield Section("Pack", tuple(pack_entry(hero.pack, letter) for letter, _ in hero.pack))


def _find_hero(context: Context, player: Player) -> HeroRecord | None:
    return context.tx.players.find_hero(player, load_variant(player.variant), sandbox=False)


def _hero_of(context: Context, player: Player) -> HeroRecord:
    if found := _find_hero(context, player):
        return found
    title = load_variant(player.variant).title
    raise BadInput(f"{player.tag} has no {title} hero outside the sandbox.")


def _save(context: Context, player: Player, found: HeroRecord, hero: Hero) -> None:
    """The count of actions stays, so no roll comes again."""
    context.tx.players.save_hero(player, found._replace(hero=hero))


def _items(items: Sequence[Item]) -> str:
    alike = Counter(items).items()
    return listed((an_item(item.times(item.quantity * count)) for item, count in alike), at_most=6)


def _cost(loss: Loss) -> str:
    return " and ".join(filter(None, (_items(loss.gone), f"{loss.scrap} scrap" * bool(loss.scrap))))


def _no_room(context: Context, player: Player) -> BadInput:
    return BadInput(
        f"{player.tag} has no room for that; they can {context.spell('drop junk')} first."
    )


def _cannot_undo(context: Context, cause: str) -> BadInput:
    return BadInput(
        f"{cause}, so nothing is undone; {context.spell('mod grant')} can replace an item."
    )
