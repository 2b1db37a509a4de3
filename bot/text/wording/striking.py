"""Words for a blow at the practice dummy."""

from bot.rules.striking import Nature, Part, Struck
from bot.text.item_names import the_item
from bot.text.wording.dispatch import Told, narrate


@narrate.register
def _(event: Struck) -> Told:
    dummy = event.size if event.nature is Nature.PLAIN else f"{event.size}, {event.nature}"
    weapon = the_item(event.weapon) if event.weapon else "a bare fist"
    return Told(
        f"hits a {dummy} dummy with {weapon} for {event.damage}",
        f"Damage: {', '.join(map(_term, event.parts))}. "
        f"To hit {event.to_hit:+}; the attack costs {event.attack_cost} movement.",
    )


def _term(part: Part) -> str:
    amount = f"{part.throw}={part.amount}" if part.throw else f"{part.amount:+}"
    return f"{amount} {part.source}".strip()
