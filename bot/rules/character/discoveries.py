"""The hero's progress: results forged, and in dNetHack the forms that their Brands have taken."""

from dataclasses import replace

from bot.rules.core.outcomes import Event
from bot.rules.model.hero import SMITHED
from bot.rules.model.turn import Turn


class Discovered(Event):
    name: str
    known: int
    of_total: int
    is_form: bool


class Rediscovered(Event):
    """Something that was discovered in an earlier season has been made again in this one."""

    name: str


class FirstInRealm(Event):
    """Nobody in the realm made it before. The caller reports this, as the rules cannot know."""

    is_a_record: bool = False


def discover(turn: Turn, name: str, of_total: int) -> None:
    if name not in turn.hero.discoveries:
        turn.hero = replace(turn.hero, discoveries=turn.hero.discoveries | {name}, dry_spell=0)
        is_form = turn.variant.switches.collects_forms and not name.startswith(SMITHED)
        known = len(turn.hero.shaped if is_form else turn.hero.forged)
        turn.report(Discovered(name, known, of_total, is_form))
    elif name in turn.hero.past_discoveries:
        turn.hero = replace(turn.hero, past_discoveries=turn.hero.past_discoveries - {name})
        turn.report(Rediscovered(name))
