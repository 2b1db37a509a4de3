"""Words for a game night entry that cannot be forged."""

from bot.rules.forge.combining import NoLegalMaterial, NoRecipe, NotForgeable, TooFew
from bot.rules.night.forge_round.commissions import Aim
from bot.rules.night.forge_round.entry import NotInHand, StepFails, UsedTwice
from bot.rules.night.forge_round.scoring import NotAsked
from bot.text.events.registry import Voice, explain
from bot.text.grammar import counted
from bot.text.render.item_names import a_thing, an_item

_ASKED_FOR = {
    Aim.WEAPON: "a weapon",
    Aim.MONSTER: "a weapon",
    Aim.ARMOR: "armor",
    Aim.PRICE: "a piece with a price",
}


@explain.register
def _(refusal: NotInHand, voice: Voice) -> str:
    return f"The hand has no {refusal.letter}; it goes from a to {refusal.last}."


@explain.register
def _(refusal: UsedTwice, voice: Voice) -> str:
    return f"That uses {refusal.letter} twice, and each letter can be forged only once."


@explain.register
def _(refusal: NotAsked, voice: Voice) -> str:
    return f"That makes {an_item(refusal.item)}, but this round is for {_ASKED_FOR[refusal.aim]}."


@explain.register
def _(refusal: StepFails, voice: Voice) -> str:
    match refusal.cause:
        case NoRecipe(first, second):
            why = f"nothing comes of {first.kind.name} + {second.kind.name}"
        case NotForgeable(item):
            why = f"{an_item(item)} is of {item.material.name}, which no forge works"
        case TooFew(item, needed):
            why = f"it takes {counted(needed, item.kind.name)}, and has {item.quantity}"
        case NoLegalMaterial(result, first, second):
            metals = " or ".join(dict.fromkeys((first.name, second.name)))
            why = f"{a_thing(result)} cannot be made of {metals}"
    return f"In {refusal.step}, {why}."
