"""Words for forging, and for a forge that is gone."""

from bot.rules.character.discoveries import Discovered, FirstInRealm, Rediscovered
from bot.rules.forge import combining, forging
from bot.rules.forge.affixing import can_be_affixed
from bot.rules.forge.forging import MIN_STRENGTH
from bot.rules.forge.site import ForgeEnd, ForgeLost, NoForge
from bot.rules.model.cookbook import Cookbook
from bot.text.commands import as_command
from bot.text.events.dungeon import artifact_powers
from bot.text.events.registry import Told, Voice, explain, narrate, narrate_as
from bot.text.grammar import capitalised, counted, duration, joined, listed
from bot.text.render.item_names import a_thing, an_item, ingredient_name, slot, starred, the_item
from bot.text.render.places import site_name

_FORGE_ENDS = {
    ForgeEnd.COOLED: "The forge goes cold.",
    ForgeEnd.EXPLODED: "Bad luck: the forge blows itself apart!",
    ForgeEnd.SPLIT: "The forge cracks open and floods the floor with lava!",
    ForgeEnd.SWALLOWED: "A pit opens, and the forge is gone.",
}


narrate_as(Rediscovered, then="New this season.")


@narrate.register
def _(event: forging.Forged) -> Told:
    in_all = f" ({event.held} in all)" if event.held > event.item.quantity else ""
    deed = f"forges {slot(event.letter)}{starred(an_item(event.item), event.stars)}{in_all}"
    flaw = "An eroded part cost it a star." if event.flawed else ""
    return Told(deed, joined(flaw, artifact_powers([event.item])))


@narrate.register
def _(event: Discovered) -> Told:
    return Told(then=f"{'Forms' if event.is_form else 'Cookbook'} {event.known}/{event.of_total}.")


@narrate.register
def _(event: FirstInRealm) -> Told:
    return Told(then="" if event.is_a_record else "A first here!")  # The record says as much.


@narrate.register
def _(event: forging.ChargeSpent) -> Told:
    left = f"The hammer has {counted(event.left, 'charge')} left."
    return Told(then=left if event.left <= 1 else "")


@narrate.register
def _(event: forging.HammerReplaced) -> Told:
    return Told(f"finds {slot(event.letter)}a spare {event.hammer.kind.name} by the forge")


@narrate.register
def _(event: ForgeLost) -> Told:
    sentences = [_FORGE_ENDS[event.how]]
    if event.next_forge:
        sentences.append(f"On to the {site_name(event.next_forge)}.")
    elif event.relights_in:
        sentences.append(
            f"The home forge relights in {duration(event.relights_in)}, or after a trip."
        )
    return Told(then=" ".join(sentences))


@explain.register
def _(refusal: NoForge, voice: Voice) -> str:
    if refusal.knows_of_one:
        cure = f"{as_command('goto forge')} returns to one"
    elif refusal.relights_in:
        wait = duration(refusal.relights_in)
        cure = f"the home forge relights in {wait}, or after {as_command('explore')}"
    else:
        cure = f"{as_command('set forge on')} builds one"
    return f"There is no forge here; {cure}."


@explain.register
def _(refusal: combining.NoRecipe, voice: Voice) -> str:
    first, second, variant = refusal.first, refusal.second, voice.variant
    if can_be_affixed(variant, first, second) or can_be_affixed(variant, second, first):
        return f"No recipe joins those; {as_command('affix')} sets the gem in the weapon."
    last_resort = f"{as_command('forge')} alone lists what the pack can make"
    return no_recipe_text(refusal, voice.variant.cookbook, last_resort)


def no_recipe_text(refusal: combining.NoRecipe, cookbook: Cookbook, last_resort: str) -> str:
    first, second = refusal.first, refusal.second
    artifact = first.artifact or second.artifact
    if artifact and cookbook.combining(first.kind, second.kind):
        return (
            f"{artifact.name} is an artifact and cannot stand in for {a_thing(artifact.kind)}; "
            "use an ordinary one."
        )
    cause = f"Nothing comes of {first.thing.name} + {second.thing.name}"
    for thing in (first.thing, second.thing):
        if recipes := cookbook.using(thing):
            partners = dict.fromkeys(ingredient_name(r.partner_of(thing)) for r in recipes)
            return f"{cause}; try {thing.name} with {listed(partners, 'or', at_most=5)}."
    return f"{cause}; {last_resort}."


@explain.register
def _(refusal: combining.MustComeFirst, voice: Voice) -> str:
    return f"The game takes {a_thing(refusal.item.thing)} only as the first pick."


@explain.register
def _(refusal: combining.Indestructible, voice: Voice) -> str:
    item = capitalised(the_item(refusal.item.times(1)))
    return f"{item} is indestructible: nothing is made, and the forge blows up. Leave it out."


@explain.register
def _(refusal: combining.NotForgeable, voice: Voice) -> str:
    item = refusal.item
    return (
        f"A forge works only metal and gemstone, not the {item.material.name} of "
        f"{the_item(item)}; find one of metal."
    )


@explain.register
def _(refusal: combining.TooFew, voice: Voice) -> str:
    item = refusal.item
    if not item.kind.stacks:
        return f"That takes two of them, and names {the_item(item)} twice; name a second one."
    return (
        f"That takes {counted(refusal.needed, item.kind.name)} from one stack, and this one has "
        f"{item.quantity}; find more that are alike."
    )


@explain.register
def _(refusal: combining.NoLegalMaterial, voice: Voice) -> str:
    tried = listed(dict.fromkeys((refusal.first.name, refusal.second.name)), "or")
    legal = listed((m.name for m in refusal.result.made_of if m.forgeable), "or")
    result = capitalised(a_thing(refusal.result))
    return f"{result} cannot be made of {tried}; use a component of {legal}."


@explain.register
def _(refusal: forging.NoHammer, voice: Voice) -> str:
    name = refusal.hammer.name
    return f"That takes a {name}, and the pack has none; {as_command(f'wish {name}')} brings one."


@explain.register
def _(refusal: forging.HammerInUse, voice: Voice) -> str:
    hammer = capitalised(the_item(refusal.hammer))
    return f"{hammer} is the hammer in use and cannot forge itself; that takes one more hammer."


@explain.register
def _(refusal: forging.Unsteady, voice: Voice) -> str:
    condition = refusal.condition
    if refusal.ends_in:
        cure = f"it wears off in {duration(refusal.ends_in)}, or at a fountain"
    else:
        cure = f"{as_command(f'set {condition} off')} ends it"
    return f"A {condition} smith cannot forge; {cure}."


@explain.register
def _(refusal: forging.TooWeak, voice: Voice) -> str:
    cure = (
        f"{as_command('set strength')} raises it" if voice.sandbox else "it returns within minutes"
    )
    return f"Forging takes strength {MIN_STRENGTH}, and the hero has {refusal.strength}; {cure}."


@explain.register
def _(refusal: forging.NeedsDarkness, voice: Voice) -> str:
    if refusal.knows_of_dark_forge:
        cure = as_command("goto dark forge")
    elif voice.sandbox:
        cure = f"{as_command('set lit off')} darkens it"
    else:
        cure = f"{as_command('explore')} may find one, or a scroll of darkness"
    return f"Dark elven work needs a dark forge, and this one is lit; {cure}."


@explain.register
def _(refusal: forging.NoCharges, voice: Voice) -> str:
    cure = f"{as_command('set charges 5')} fills it" if voice.sandbox else "it regains one a day"
    return f"An artifact takes a charge, and the hammer has none left; {cure}."
