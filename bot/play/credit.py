"""Enters what a turn did on the realm's leaderboards: graves, firsts and records."""

from dataclasses import replace

from bot.framework.context import Context
from bot.rules.character.death import Died
from bot.rules.character.discoveries import Discovered, FirstInRealm, Rediscovered
from bot.rules.core.outcomes import Event
from bot.rules.forge.forging import Forged
from bot.rules.forge.pages import RecordTaken, Refined
from bot.rules.model.hero import Deed
from bot.rules.model.pieces import Piece
from bot.rules.model.turn import Turn
from bot.store.records import Player
from bot.text.render.item_names import an_item


def enter_on_leaderboards(context: Context, turn: Turn, player: Player) -> None:
    """Credits the turn to the player. One other than the speaker is as verified as the speaker."""
    boards = context.tx.leaderboards(context.request.realm)
    is_verified = context.request.identity.verified
    events: list[Event] = []
    for event in turn.events:
        events.append(event)
        match event:
            case Died():
                boards.bury(player, event.epitaph.name, event.depth, context.now)
            case Discovered() | Rediscovered() if is_verified:
                if boards.claim_first(player, event.name, context.now):
                    turn.hero = turn.hero.having_done(Deed.FIRST)
                    is_a_record = any(isinstance(each, RecordTaken) for each in events)
                    events.append(FirstInRealm(is_a_record))
            case Forged() | Refined() if is_verified and event.piece.stars:
                if taken := _claim_record(context, player, event.piece):
                    pages = turn.hero.records_taken | {event.piece.page}
                    turn.hero = replace(turn.hero, records_taken=pages)
                    events[-1:] = (replace(event, record=True), taken)
    turn.events = events


def _claim_record(context: Context, player: Player, piece: Piece) -> RecordTaken | None:
    finest = context.tx.finest(player.realm)
    standing = finest.record(player.variant, piece.page)
    if not piece.merit.beats(standing.merit if standing else None):
        return None
    if not finest.is_open_to(player):
        return None
    finest.enter(player, piece, an_item(piece.item), context.now, standing)
    was_own = standing is not None and standing.is_held_by(player)
    return RecordTaken(piece, standing.smith if standing and not was_own else "", was_own)
