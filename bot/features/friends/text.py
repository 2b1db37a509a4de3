"""Words for a joint forging."""

from bot.features.friends.rules import (
    MOST_IN_A_WEEK,
    AskerCannot,
    EnoughThisWeek,
    ForgedTogether,
    NoRoomForPiece,
    PartGone,
    Terms,
)
from bot.rules.model.variant import Variant
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import duration
from bot.text.render.item_names import a_piece, an_item, the_item


def cost_at_the_forge(variant: Variant, terms: Terms, whose: str) -> str:
    """Returns a sentence, after a space, on what the work asks of the helper's forge."""
    piece = terms.piece(variant)
    recipe = variant.cookbook.combining(*(part.thing for part in terms.parts))
    forge = f"{whose} forge{', which must be dark' * bool(recipe and recipe.needs_darkness)}"
    if piece.item.artifact:
        return f" It takes a charge of the asker's hammer, and cools {forge}."
    may_cool = piece.item.object_property or any(part.stud for part in terms.parts)
    return f" It may cool {forge}." if may_cool else ""


@narrate.register
def _(event: ForgedTogether) -> Told:
    progress = f" {narrate(event.discovery).then}" if event.discovery else ""
    return Told(
        f"puts in {the_item(event.part)}, and forges {a_piece(event.piece)} with {event.name}",
        f"Both get the page, and the piece goes to {event.name}.{progress}",
    )


@explain.register
def _(refusal: PartGone, voice: Voice) -> str:
    return (
        f"The request was for {an_item(refusal.part)}, and yours is now gone, changed or worn. "
        "Nothing else is taken in its place, so they must ask again."
    )


@explain.register
def _(refusal: AskerCannot, voice: Voice) -> str:
    return (
        f"Since asking, {refusal.name} has become unable to forge it as promised. "
        "Nothing is used up, and they can ask again."
    )


@explain.register
def _(refusal: NoRoomForPiece, voice: Voice) -> str:
    return f"The asker's pack has no room for the piece; {as_command('drop')} makes some."


@explain.register
def _(refusal: EnoughThisWeek, voice: Voice) -> str:
    return (
        f"A hero forges with friends {MOST_IN_A_WEEK} times a week, and "
        f"{refusal.name or 'yours'} can again in {duration(refusal.ends_in)}; "
        f"{as_command('give')} still hands over a part."
    )
