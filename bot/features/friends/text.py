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
from bot.text.render.item_names import a_piece, an_item, item_name, the_item


def in_words(variant: Variant, terms: Terms, whose: str) -> str:
    """Says what is asked of the helper, in words that follow the asker's name."""
    piece = terms.piece(variant)
    asks = f"asks for {whose} {item_name(terms.helpers_part)}, to forge and keep {a_piece(piece)}."
    recipe = variant.cookbook.combining(*(part.thing for part in terms.parts))
    forge = f"{whose} forge{', which must be dark' * bool(recipe and recipe.needs_darkness)}"
    if piece.item.artifact:
        return f"{asks} It takes a charge of the asker's hammer, and cools {forge}."
    may_cool = piece.item.object_property or any(part.stud for part in terms.parts)
    return f"{asks} It may cool {forge}." if may_cool else asks


def ways_to_answer(name: str = "") -> str:
    return " or ".join(as_command(f"forge {word}{name}") for word in ("accept", "decline"))


@narrate.register
def _(event: ForgedTogether) -> Told:
    progress = f" {narrate(event.discovery).then}" if event.discovery else ""
    return Told(
        f"puts in {the_item(event.part)}, and forges {a_piece(event.piece)} for {event.name}",
        f"Both get the page.{progress}",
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
        f"A hero can forge with friends {MOST_IN_A_WEEK} times a week, so {refusal.name or 'you'} "
        f"must wait {duration(refusal.ends_in)}; {as_command('give')} still hands over a part."
    )
