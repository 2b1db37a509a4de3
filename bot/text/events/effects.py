"""Words for using potions, scrolls and tools, and for what comes of any effect."""

from bot.rules.combat.encounter import Unleashed
from bot.rules.effects import using
from bot.rules.effects.steps import AlreadyReadied, Destroyed, MadeReady, TookEffect
from bot.rules.effects.with_dice import Identified, Quaked, WardDrawn
from bot.rules.model.catalogue import Category
from bot.rules.model.effects import Action, Step
from bot.rules.model.items import Item
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, explain_as, narrate, narrate_as
from bot.text.grammar import capitalised, listed, with_article
from bot.text.render.effect_notes import spell_name, step_note, steps_note
from bot.text.render.item_names import a_thing, an_item, the_item

_VERBS = {
    Category.POTION: "drinks",
    Category.SCROLL: "reads",
    Category.SPELLBOOK: "studies",
    Category.FOOD: "eats",
    Category.WAND: "zaps",
}
# Any other action is told as `!item` describes it.
_RESULTS = {
    Action.HEAL: "Wounds close.",
    Action.CURE: "The trouble passes.",
    Action.RESTORE: "Strength returns.",
    Action.FEED: "That will last a while.",
    Action.LEVEL: "By rare luck, it is worth a whole experience level.",
    Action.UNCURSE: "No curse holds any longer.",
    Action.UNCHAIN: "The chain falls away.",
    Action.LIGHT: "Light floods the forge.",
    Action.DARKEN: "The forge sinks into darkness.",
    Action.WISH: "It crumbles, and leaves one wish to be made.",
}


narrate_as(Quaked, then="The whole dungeon shakes, and the drum splits.")
explain_as(
    using.NoWindfalls,
    "Nothing in the pack is a plain gain to use at once, such as a chest or a new spellbook; "
    f"{as_command('inv supplies')} lists the rest.",
)


@narrate.register
def _(event: using.Used) -> Told:
    kind, item = event.item.kind, an_item(event.item)
    if event.down_a_sink:
        return Told(f"pours {item} down a sink")
    usual = _VERBS.get(kind.category, "uses")
    if event.is_readied and kind.category is not Category.SCROLL:
        usual = "readies"
    spent = f" (using up {with_article(event.spent.name)})" if event.spent else ""
    return Told(f"{(kind.effect and kind.effect.verb) or usual} {item}{spent}")


@narrate.register
def _(event: TookEffect) -> Told:
    step = Step(event.step.action, event.step.amount, event.step.what)
    return Told(then=_RESULTS.get(step.action, f"It {step_note(step)}."))


@narrate.register
def _(event: MadeReady) -> Told:
    guardian = event.unfelt_by
    warning = f" The {guardian.monster.name} will not feel it, so it will keep." if guardian else ""
    does = listed(map(step_note, event.steps))
    return Told(then=f"At the next guardian or boss it {does}.{warning}")


@narrate.register
def _(event: Unleashed) -> Told:
    damage = f" for {event.damage} damage" if event.damage else ""
    return Told(f"opens with the {spell_name(event.name)}{damage}")


@narrate.register
def _(event: WardDrawn) -> Told:
    if not event.strength:
        return Told(then=f"The {event.name} that it draws is only an illusion.")
    return Told(then=f"The {event.name} is learnt, and ready for the next guardian or boss.")


@narrate.register
def _(event: Identified) -> Told:
    return Told(then=f"A Brand can now be given the form of {a_thing(event.kind)}.")


@narrate.register
def _(event: Destroyed) -> Told:
    return Told(then=f"{the_item(event.item)} crumbles to dust.")


@explain.register
def _(refusal: using.NotUsable, voice: Voice) -> str:
    if refusal.item.kind.works_carried:
        return f"{capitalised(the_item(refusal.item))} works while it is in the pack; just keep it."
    return (
        f"There is nothing to do with {an_item(refusal.item)} that way; "
        f"{as_command('use')} takes what {as_command('inv supplies')} lists."
    )


@explain.register
def _(refusal: using.NeedsTarget, voice: Voice) -> str:
    line = as_command(f"use {refusal.item.kind.name if voice.by_touch else refusal.letter} on ITEM")
    return f"{_purpose(refusal.item, refusal.steps)}; write {line}."


@explain.register
def _(refusal: using.TakesNoTarget, voice: Voice) -> str:
    return f"{_purpose(refusal.item, refusal.steps)}; use it without naming another item."


@explain.register
def _(refusal: using.WouldDoNothing, voice: Voice) -> str:
    where = f"to {the_item(refusal.target)}" if refusal.target else "here and now"
    purpose = _purpose(refusal.item, refusal.steps)
    return f"{purpose}, which would do nothing {where}; keep it for later."


@explain.register
def _(refusal: using.NeedsAnother, voice: Voice) -> str:
    other = with_article(refusal.other.name)
    return f"{capitalised(an_item(refusal.item))} takes {other}, and the pack has none."


@explain.register
def _(refusal: using.OutOfCharges, voice: Voice) -> str:
    return f"The {refusal.item.kind.name} has no charge left; it regains one a day."


@explain.register
def _(refusal: AlreadyReadied, voice: Voice) -> str:
    return (
        f"The {spell_name(refusal.readied.name)} is readied, and only one thing can be; "
        "add the word confirm to give it up for this."
    )


def _purpose(item: Item, steps: tuple[Step, ...]) -> str:
    return f"{capitalised(an_item(item))} {steps_note(steps)}"
