"""`mod inspect`, `mod grant` and `mod undo`, which work on the hero that a player plays now."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.features.moderation.commands.banning import ban_line
from bot.features.moderation.commands.cases import (
    Order,
    ask_first,
    case_lines,
    record,
    subject,
    subject_and_rest,
)
from bot.features.moderation.undo import take_back, undo_loss, undo_share
from bot.framework.bans import bans_on_player
from bot.framework.context import Context
from bot.gamedata.loader import load_variant
from bot.messages.blocks import Section, non_empty
from bot.messages.reply import Reply
from bot.play.dungeon.wish import read_wish
from bot.play.other_heroes import as_receiver
from bot.play.resolve.player import players_named
from bot.rules.dnethack.brands import with_first_brand
from bot.rules.inventory.wishing import stacks_of
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item
from bot.rules.model.loss import Loss, Receiver
from bot.rules.model.pack import PackFull
from bot.store.records import HeroRecord, Player
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.render.item_names import an_item, pack_entry

_CASES_SHOWN = 5
_FIGURES = {"depth": "depth", "luck": "Luck"}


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
    sections.append(Section("Log", case_lines(context, _CASES_SHOWN, player)))
    record(context, order, player)
    summary = f"{player.tag}{', a guest,' * (not player.verified)} {state}."
    return Reply(summary, non_empty(*sections))


def grant(context: Context, order: Order) -> Reply:
    before, to, name = order.text.rpartition(" to ")
    if to and players_named(context, name):
        player, text = subject(context, order._replace(text=name)), before
    else:
        player, text = subject_and_rest(context, order)
    if not text:
        example = as_command("mod grant NAME +1 long sword")
        raise BadInput(f"The item is missing; write {example}.")
    found = _hero_of(context, player)
    hero = found.hero
    item, count = read_wish(hero, text)
    if item.artifact and (count != 1 or hero.pack.holds(item.artifact)):
        raise BadInput(f"There is one {item.thing.name} to a hero.")
    pack = hero.pack
    try:
        for stack in stacks_of(item, count):
            pack, _ = pack.add(stack)
    except PackFull:
        raise _no_room(player) from None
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
        raise _cannot_undo(f"{player.tag} has no loss on record")
    try:
        mended, undone = (undo_share if loss.partners else undo_loss)(found.hero, loss)
    except PackFull:
        raise _no_room(player) from None
    if not (undone.exchanges or undone.falls):
        cause = f"What the {loss.cause} left {player.tag} with has changed since"
        raise _cannot_undo(cause)

    effect = f"{_cost(undone)} back"
    if returned := listed(filter(None, (_items(undone.came), _scrap(-undone.scrap)))):
        effect += f", in place of {returned}"
    if loss.receiver and loss.partners:
        effect += _undo_for_partner(context, found.hero, loss.partners, loss.receiver)
    elif loss.receiver:
        effect += f" from {_take_back(context, found.hero, undone, loss.receiver).tag}"
    if len(undone.exchanges) < len(loss.exchanges):
        effect += "; the rest has changed since, and stays"
    when = context.time_of(loss.at)
    ask_first(order, f"undoes the {loss.cause} of {when}: {player.tag} gets {effect}")
    _save(context, player, found, mended)
    _withdraw_records(context, player, undone)
    record(context, order, player, f"({loss.cause}: {_cost(undone)})")
    return Reply(f"undoes a {loss.cause}: {player.tag} gets {effect}.", narrated=True)


def _withdraw_records(context: Context, player: Player, undone: Loss) -> None:
    for page in undone.pages:
        for merit in page.records_set:
            context.tx.finest(player.realm).withdraw(player, page.name, merit)


def _friend_of(context: Context, hero: Hero, receiver: Receiver, who: str) -> Player:
    """Returns the other player in a loss, as they play the hero's variant."""
    friend = context.tx.players.find_with_id(context.request.realm, receiver.player_id)
    if friend is None or as_receiver(context, friend, hero.variant) != receiver:
        raise _cannot_undo(f"The hero who {who} is gone")
    return replace(friend, variant=hero.variant.key)


def _undo_for_partner(context: Context, hero: Hero, share: Loss, receiver: Receiver) -> str:
    """Undoes the other side of a joint forging, and returns a clause on it."""
    friend = _friend_of(context, hero, receiver, "shared that forging")
    theirs = _hero_of(context, friend)
    try:
        mended, undone = undo_share(theirs.hero, share)
    except PackFull:
        raise _no_room(friend) from None
    if not undone.exchanges:
        raise _cannot_undo(f"{friend.tag}'s pack has changed too much since")
    _save(context, friend, theirs, mended)
    _withdraw_records(context, friend, undone)
    piece = f", in place of {_items(undone.came)}" * bool(undone.came)
    return f"; {friend.tag} gets {_cost(undone)} back{piece}"


def _take_back(context: Context, giver: Hero, gift: Loss, receiver: Receiver) -> Player:
    friend = _friend_of(context, giver, receiver, "got that gift")
    theirs = _hero_of(context, friend)
    without = take_back(theirs.hero, gift)
    if without is None:
        raise _cannot_undo(f"{friend.tag} no longer has the gift as it was given")
    _save(context, friend, theirs, without)
    return friend


def _hero_sections(context: Context, hero: Hero) -> Iterator[Section]:
    if loss := hero.last_loss:
        line = f"{loss.cause}, {context.time_of(loss.at)}: {_cost(loss)}"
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
    """Saves the hero with the same count of actions, so that no roll comes again."""
    context.tx.players.save_hero(player, found._replace(hero=hero))


def _items(items: Sequence[Item]) -> str:
    alike = Counter(items).items()
    return listed((an_item(item.times(item.quantity * count)) for item, count in alike), at_most=6)


def _cost(loss: Loss) -> str:
    falls = (f"{_FIGURES[fall.of]} {fall.was}" for fall in loss.falls)
    return listed(filter(None, (_items(loss.gone), _scrap(loss.scrap), *falls)))


def _scrap(amount: int) -> str:
    return f"{amount} scrap" * (amount > 0)


def _no_room(player: Player) -> BadInput:
    return BadInput(f"{player.tag} has no room for that; they can {as_command('drop junk')} first.")


def _cannot_undo(cause: str) -> BadInput:
    return BadInput(
        f"{cause}, so nothing is undone; {as_command('mod grant')} can replace an item."
    )
