"""Announces what is worth a realm's notice: firsts, artifacts, endings, victories and deaths."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from bot.framework.channel_policy import must_answer_privately
from bot.framework.context import Context
from bot.messages.reply import Reply
from bot.rules.character.death import Died
from bot.rules.character.discoveries import Discovered, FirstInRealm, Rediscovered
from bot.rules.endings import AMULET, Finished
from bot.rules.guardians.challenge import GuardianBeaten
from bot.rules.model.hero import SMITHED, Ending, Hero
from bot.text.events.honours import TITLES
from bot.text.grammar import listed

# Dying is free, so a player could otherwise fill a channel from a direct message.
QUIET_AFTER_A_DEATH = timedelta(hours=1)
_NAMED = 4
_ENDINGS = {Ending.COOKBOOK: "finishes the cookbook", Ending.AMULET: f"finds {AMULET}"}


def announce_feats(context: Context, before: Hero | None, reply: Reply) -> None:
    """Announces the reply's feats. A guest's are not, as anyone can be any number of guests."""
    hero, request = context.existing_hero(), context.request
    if not reply.events or hero is None or hero.sandbox or not request.identity.verified:
        return
    feats = list(_feats(context, before, hero, reply))
    if feats and context.tx.leaderboards(context.request.realm).is_rival(context.player):
        told_in = None if reply.private or must_answer_privately(context) else request.place
        context.announce(
            f"{{name}} {listed(feats)} in {hero.variant.title}.", context.player, but=told_in
        )


def _feats(context: Context, before: Hero | None, hero: Hero, reply: Reply) -> Iterator[str]:
    firsts = [
        made.name
        for made, following in pairwise(reply.events)
        if isinstance(made, Discovered | Rediscovered) and isinstance(following, FirstInRealm)
    ]
    if firsts:
        is_form = hero.variant.switches.collects_forms and firsts[0] in hero.shaped
        what = "shape a Brand as" if is_form else "forge"
        names = (name.removeprefix(SMITHED) for name in firsts)
        named = (name if name in hero.variant.artifacts else f"the {name}" for name in names)
        yield f"is the first here to {what} {listed(named, at_most=_NAMED)}"
    if (
        before
        and before.pack is not hero.pack
        and (gained := _artifacts(hero) - _artifacts(before) - {*firsts, AMULET})
    ):
        yield f"gains {listed(sorted(gained), at_most=_NAMED)}"
    for event in reply.events:
        if isinstance(event, GuardianBeaten):
            yield f"beats {event.guardian.monster.called} at depth {event.guardian.depth}"
        elif isinstance(event, Finished):
            yield f"{_ENDINGS[event.what]} and becomes {TITLES[event.what]}"
    death = next((event for event in reply.events if isinstance(event, Died)), None)
    since = context.now - QUIET_AFTER_A_DEATH
    boards = context.tx.leaderboards(context.request.realm)
    if death and boards.deaths_between(context.player, since, context.now) == 1:
        yield f"dies at depth {death.depth}"


def _artifacts(hero: Hero) -> set[str]:
    return {item.artifact.name for item in hero.pack.items.values() if item.artifact}
