"""Words for dNetHack's smithy."""

from bot.rules.dnethack import smithing, smithy
from bot.rules.dnethack.smithing import WontMake, WontMelt
from bot.rules.model.catalogue import Kind
from bot.rules.model.house_rules import Skill
from bot.rules.model.variant import Variant
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import capitalised, counted, listed
from bot.text.render.item_names import a_thing, an_item, in_short, item_name, slot, the_item

_NAMED = 4
WHY_UNMELTED = {
    WontMelt.NOT_METAL: "is no metal, and only metal melts into ingots",
    WontMelt.ARTIFACT: "is an artifact, which no forge melts",
    WontMelt.PROPERTY: "has a property, which keeps it from melting",
    WontMelt.TOO_ADVANCED: "is beyond any smith",
    WontMelt.ENCHANTED: "is too well enchanted for any smith to melt",
    WontMelt.WEIGHTLESS: "has too little metal for an ingot",
}


def level_name(skill: Skill | None) -> str:
    return "no smith" if skill is None else skill.name.title()


def skill_needed(variant: Variant, kind: Kind) -> str:
    """Returns `Basic smithing`, or what else it takes to make the kind."""
    if kind.skill:
        return f"being Skilled at {kind.skill}, or Skilled smithing and one in the pack to copy"
    level = smithing.armor_skill(variant, kind) if kind.slot else None
    if level is None:
        return "no skill"
    return "a smith of any skill" if level is Skill.UNSKILLED else f"{level_name(level)} smithing"


@narrate.register
def _(event: smithy.Worked) -> Told:
    works = event.works.values()
    does = {"mends": any(w.mended for w in works), "improves": any(w.improved for w in works)}
    verbs = listed(verb for verb in does if does[verb])
    if len(works) > 1:
        names = listed((in_short(work.item) for work in works), at_most=_NAMED)
        plus = next((f" to {work.item.enchantment:+d}" for work in works if work.improved), "")
        return Told(f"{verbs} {names}{plus}")
    ((letter, before),) = event.before.items()
    return Told(
        f"{verbs} {slot(letter)}{an_item(before)}", f"Now: {an_item(event.works[letter].item)}."
    )


@narrate.register
def _(event: smithy.Melted) -> Told:
    gained = (
        _count_of(new.quantity, item_name(new))
        + f" ({held.quantity} in all)" * (held.quantity > new.quantity)
        for new, held in zip(event.ingots, event.held, strict=True)
    )
    melted = [*[f"{event.scrap} scrap"] * bool(event.scrap), *map(an_item, event.items)]
    return Told(f"melts {listed(melted, at_most=_NAMED)} into {listed(gained)}")


def _count_of(quantity: int, name: str) -> str:
    return name if quantity > 1 else f"1 {name}"


@narrate.register
def _(event: smithy.IngotsUsed) -> Told:
    used = counted(event.ingots.quantity, f"{event.ingots.material.name} ingot")
    return Told(then=f"It took {used}, leaving {event.left or 'none'}.")


@narrate.register
def _(event: smithy.Advanced) -> Told:
    armor = "any armor" if event.most_armor is None else "stronger armor"
    copies = ["copies of weapons in the pack"] * (event.skill is Skill.SKILLED)
    gains = listed([f"{event.bonus:+d} work", armor, *copies])
    return Told(then=f"Smithing is now {level_name(event.skill)}! That allows {gains}.")


@narrate.register
def _(event: smithy.BecameSkilled) -> Told:
    return Told(then=f"Now Skilled at {event.skill}, whose weapons need no copy to make.")


@explain.register
def _(refusal: smithy.CannotMelt, voice: Voice) -> str:
    item = capitalised(the_item(refusal.item.times(1)))
    match refusal.reason:
        case WontMelt.NO_SMITH:
            return f"Only a smith melts things; {as_command('set smithing basic')} makes one."
        case WontMelt.INGOT:
            return f"Ingots are melted already; {as_command('forge')} shows what they make."
        case WontMelt.ENCHANTED:
            most = max(0, refusal.bonus - 1)
            return f"{item} is too well enchanted; this smith melts nothing above {most:+d}."
    return f"{item} {WHY_UNMELTED[refusal.reason]}; choose something else."


@explain.register
def _(refusal: smithy.LastHammer, voice: Voice) -> str:
    hammer = capitalised(the_item(refusal.hammer))
    return f"{hammer} is what the smith works with; choose something else to melt."


@explain.register
def _(refusal: smithy.CannotMake, voice: Voice) -> str:
    kind, variant = refusal.kind, voice.variant
    if refusal.reason is WontMake.NEVER:
        return f"No smith can make {a_thing(kind)}; {as_command('cookbook')} lists what one can."
    if refusal.reason is WontMake.FUTURE:
        role = smithing.tables_of(variant).gunsmith
        return f"Only an {role} can make {a_thing(kind)}; choose something else."
    cure = "mending, improving and forging raise it"
    if voice.sandbox:
        cure = (
            f"{as_command('set skill skilled' if kind.skill else 'set smithing expert')} allows it"
        )
    return (
        f"To make {a_thing(kind)} takes {skill_needed(variant, kind)}, and the hero is "
        f"{level_name(refusal.skill)}{' as a smith' * (refusal.skill is not None)}; {cure}."
    )


@explain.register
def _(refusal: smithy.TooFewIngots, voice: Voice) -> str:
    metal = refusal.metal.name
    cure = f"{as_command('dip ITEM melt')} melts {metal} things into more"
    if voice.sandbox:
        cure = f"{as_command(f'wish {refusal.needed} {metal} ingots')} brings enough"
    needed = counted(refusal.needed, f"{metal} ingot")
    return f"That takes {needed}, and the pack has {refusal.held or 'none'}; {cure}."
