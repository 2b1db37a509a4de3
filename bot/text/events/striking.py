"""Words for an attack on the practice dummy."""

from collections import Counter
from collections.abc import Iterator

from bot.rules.combat.fighters import Armament
from bot.rules.combat.striking import Nature, Part, Struck, Swing
from bot.text.events.registry import Told, narrate
from bot.text.grammar import counted, listed
from bot.text.render.item_names import a_thing, the_item


@narrate.register
def _(event: Struck) -> Told:
    dummy = event.dummy
    nature = None if dummy.nature is Nature.PLAIN else dummy.nature
    kind = " ".join(filter(None, (dummy.size, nature, dummy.foe)))
    blows = listed(f"with {_weapon(b, event.insight)} for {b.damage}" for b in event.blows)
    workings = " ".join(f"{'; '.join(_workings(blow))}." for blow in event.blows)
    cost = f"It costs {event.cost} movement."
    return Told(f"hits a {kind} dummy {blows}", f"{workings} {cost}{_opening(event.opening)}")


def _weapon(blow: Swing, insight: int) -> str:
    weapon = the_item(blow.weapon, insight) if blow.weapon else "a bare fist"
    return f"{a_thing(blow.shot.kind)} from {weapon}" if blow.shot else weapon


def _opening(opening: tuple[Armament, ...]) -> str:
    attacks = [
        f"{counted(count, 'attack')} with {the_item(held.weapon)}"
        for held, count in Counter(opening).items()
    ]
    return f" A fight would open at a distance: {listed(attacks)}." if attacks else ""


def _workings(blow: Swing) -> Iterator[str]:
    yield f"Damage: {', '.join(map(_term, blow.parts))}"
    if blow.weapon and blow.weapon.brand:
        yield "energy type, which no weapon resistance stops"
    if blow.tries > 1:
        yield f"{blow.hits} of {blow.tries} hit"
    if blow.study:
        yield f"+{blow.study} study"
    if blow.behind:
        yield f"{_term(blow.behind)} behind it"
    yield f"to hit {blow.to_hit:+}"


def _term(part: Part) -> str:
    amount = f"{part.throw}={part.amount}" if part.throw else f"{part.amount:+}"
    return f"{amount} {part.source}".strip()
