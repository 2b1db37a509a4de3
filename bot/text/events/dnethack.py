"""Words for dNetHack's Brands, callings and latches."""

from bot.rules.dnethack import reshaping
from bot.rules.dnethack.brands import FormClosed, MustMatchTwin, NotAForm
from bot.rules.dnethack.latching import Latched, NoMatchingHalf
from bot.rules.dnethack.retraining import Retrained, TooSoonToRetrain
from bot.rules.model.catalogue import Trait
from bot.rules.model.roles import IllegalCalling, Requirement, all_callings
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import capitalised, listed, with_article
from bot.text.render.item_names import a_thing, an_item, slot, the_item
from bot.text.roles import calling_name

_FORMS_SHOWN = 16


def who_qualifies(requirements: tuple[Requirement, ...]) -> str:
    if not requirements:
        return "nobody"
    names = [calling_name(requirement) for requirement in requirements]
    return f"only {listed(map(with_article, names), 'or')}" if all(names) else "anyone"


def how_to_learn(refusal: reshaping.FormUnknown) -> str:
    skill = refusal.kind.skill
    hold = (
        "hold one once" if Trait.RANDOM in refusal.kind.traits else "wish for one (none is found)"
    )
    return hold + (f", or become Skilled at {skill}" if skill else "")


@narrate.register
def _(event: reshaping.FormsOffered) -> Told:
    forms = listed((kind.name for kind in event.forms), "or", at_most=_FORMS_SHOWN)
    return Told(
        f"dips {slot(event.letter)}{an_item(event.brand)}", f"It softens. It could be: {forms}."
    )


@narrate.register
def _(event: reshaping.Reshaped) -> Told:
    deed = f"reshapes {slot(event.letter)}{event.brand.thing.name} into {a_thing(event.brand.kind)}"
    return Told(deed + (", and wields it" if event.taken_in_hand else ""))


@narrate.register
def _(event: Retrained) -> Told:
    cost = f"The training took {event.torches_spent} torches." if event.torches_spent else ""
    return Told(f"is now {with_article(calling_name(event.calling))}", cost)


@explain.register
def _(refusal: TooSoonToRetrain, voice: Voice) -> str:
    return (
        f"A new calling now takes {refusal.cost} torches, and the hero has {refusal.torches}; "
        "one more comes each hour."
    )


@narrate.register
def _(event: Latched) -> Told:
    now = listed(slot(letter) + an_item(item) for letter, item in event.now)
    return Told(f"{'latches together' if event.joined else 'unlatches it into'} {now}")


@explain.register
def _(refusal: NoMatchingHalf, voice: Voice) -> str:
    return (
        f"{capitalised(the_item(refusal.item))} latches only to {a_thing(refusal.half)} of the "
        "same enchantment, beatitude, material and wear; make the two alike."
    )


@explain.register
def _(refusal: NotAForm, voice: Voice) -> str:
    return f"No Brand can be {a_thing(refusal.kind)}; {as_command('forms')} lists what one can be."


@explain.register
def _(refusal: FormClosed, voice: Voice) -> str:
    return (
        f"{capitalised(who_qualifies(refusal.open_to))} can have a Brand as "
        f"{a_thing(refusal.kind)}; {as_command('forms')} lists this hero's choices."
    )


@explain.register
def _(refusal: MustMatchTwin, voice: Voice) -> str:
    return f"Its twin came as {a_thing(refusal.form)}, and so must this one; name no other form."


@explain.register
def _(refusal: reshaping.FormUnknown, voice: Voice) -> str:
    return f"The hero does not know the shape of {a_thing(refusal.kind)}; {how_to_learn(refusal)}."


@explain.register
def _(refusal: reshaping.NotABrand, voice: Voice) -> str:
    return f"There is no reshaping {an_item(refusal.item)}; that takes a Brand of dNetHack's."


@explain.register
def _(refusal: reshaping.NeedsFountain, voice: Voice) -> str:
    return f"{refusal.brand.thing.name} is reshaped in water; {as_command('goto fountain')} first."


@explain.register
def _(refusal: reshaping.NoOtherForm, voice: Voice) -> str:
    return (
        f"The hero knows no other shape for {refusal.brand.thing.name}; "
        f"{as_command('explore')} for weapons to copy."
    )


@explain.register
def _(refusal: reshaping.SameForm, voice: Voice) -> str:
    brand = refusal.brand
    return (
        f"{brand.thing.name} is {a_thing(brand.kind)} already; {as_command('forms')} lists others."
    )


@explain.register
def _(refusal: IllegalCalling, voice: Voice) -> str:
    wanted, callings = refusal.wanted, all_callings(refusal.callings)
    cause = f"There is no {calling_name(wanted)}"
    alike = [c for c in callings if Requirement(wanted.role, wanted.race).is_met_by(c)]
    if alike:
        return f"{cause}; choose {listed(dict.fromkeys(c.alignment for c in alike), 'or')}."
    races = listed(refusal.callings[str(wanted.role)], "or")
    return f"{cause}; for that role choose {races}."
