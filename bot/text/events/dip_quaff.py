"""Words for dipping and quaffing, and for the monsters that they raise."""

from bot.rules.forge import dipping, quaffing
from bot.rules.forge.dipping import LUCK_TO_BLESS, DipRow
from bot.rules.forge.quaffing import QuaffRow
from bot.rules.forge.summons import Summoned, Summoning
from bot.rules.model.items import UNERODED
from bot.text.commands import as_command
from bot.text.events.registry import Told, narrate, narrate_as
from bot.text.grammar import with_article
from bot.text.render.item_names import an_item, slot

_IDLE_ROWS = {
    DipRow.NOTHING: (
        "The lava takes no notice.",
        "It goes in. It comes out.",
        "A bubble rises, thinks better of it, and sinks.",
        "The lava has seen one before.",
        "Nothing happens, at great heat.",
    ),
    DipRow.SENSATION: (
        "The arm that holds it tingles oddly.",
        "Something down there tugs, then lets go.",
        "A shiver runs up to the elbow.",
        "For a moment it feels like someone else's arm.",
        "The smith's teeth hum.",
    ),
    DipRow.FLARE: (
        "A gust of heat rolls out, and passes.",
        "The forge flares. Eyebrows grow back.",
        "A flame leaps up, has a look, and lies down.",
        "Sparks fly, and all of them miss.",
        "The forge roars, but means nothing by it.",
        "It is briefly much too warm.",
        "There is a smell of singed apron.",
    ),
}
_QUAFFS = {
    QuaffRow.BURNED: Told("drinks from the forge", "It is lava, and it burns all the way down."),
    QuaffRow.GULP: Told("gulps lava"),
    QuaffRow.SIP: Told("sips lava"),
    QuaffRow.SPLIT: Told("drinks too greedily"),
    QuaffRow.ELEMENTAL: Told("drinks"),
}
_SUMMONINGS_SEEN = {
    Summoned.NO_DEMON: "The forge belches lava, but nothing climbs out.",
    Summoned.HOSTILE_DEMON: "{} climbs out, spoiling for a fight!",
    Summoned.TAME_DEMON: "{} climbs out and, glad to be free, pledges its help!",
    Summoned.NO_ELEMENTAL: "The lava stirs, but no fire elemental is left to rise from it.",
}
_SUMMONINGS_UNSEEN = {
    Summoned.NO_DEMON: "The forge belches, then falls quiet.",
    Summoned.HOSTILE_DEMON: "Something very hot is suddenly near, and it attacks!",
    Summoned.TAME_DEMON: "Something very hot is suddenly near, and it pledges its help!",
    Summoned.NO_ELEMENTAL: "The lava slops about, then lies still.",
}


narrate_as(dipping.Splashed, then="The forge spits a gout of lava!")
narrate_as(dipping.ChainHint, then="The chain softens: with a hammer wielded, it might break.")
narrate_as(
    quaffing.DjinniSwallowed,
    then=f"A djinni in it grants a wish: {as_command('wish ITEM')}.",
)
narrate_as(quaffing.ThirstQuenched, then="More drinks gain nothing.")
narrate_as(quaffing.FlewClear, then="The smith flies clear.")
narrate_as(
    dipping.NeededHammer, then="The metal glows, but mending it takes a one-handed hammer in hand."
)


@narrate.register
def _(event: dipping.Dipped) -> Told:
    words = _IDLE_ROWS.get(event.row, ("",))
    return Told(f"dips {slot(event.letter)}{an_item(event.item)}", words[event.number % len(words)])


@narrate.register
def _(event: dipping.Reforged) -> Told:
    if not event.mended:
        return Told(then="There is nothing to mend.")
    how = "The lava mends it" if event.seen else "It feels mended"
    partly = " a little" * (event.item.erosion != UNERODED)
    return Told(then=f"{how}{partly}: now {an_item(event.item)}.")


@narrate.register
def _(event: dipping.Blessed) -> Told:
    return Told(then="It comes out blessed!" if event.seen else "It feels blessed!")


@narrate.register
def _(event: dipping.Unaffected) -> Told:
    if event.metal:
        return Told(then="The metal almost answers, but that would take more Luck.")
    return Told(then="The lava slides off: it works only on metal.")


@narrate.register
def _(event: dipping.BlessingMissed) -> Told:
    cause = f"it takes Luck {LUCK_TO_BLESS}, not {event.luck}"
    return Told(then=f"A blessing slips off: {cause}. Altars give Luck.")


@narrate.register
def _(event: dipping.DippedWhileWorn) -> Told:
    deed = f"dips {slot(event.letter)}{an_item(event.item)}, still worn"
    if event.resisted:
        return Told(deed, "No harm done, but armor cannot be reforged on its wearer.")
    return Told(deed, "It is wiser to take armor off first." if event.hinted else "Ouch.")


@narrate.register
def _(event: dipping.ChainStruck) -> Told:
    outcome = "A link gives way: free at last!" if event.broke else "It rings, and holds."
    return Told("heats the chain and hammers at it", outcome)


@narrate.register
def _(event: quaffing.Quaffed) -> Told:
    return _QUAFFS[event.row]


@narrate.register
def _(event: quaffing.LuckDrunk) -> Told:
    if event.luck < LUCK_TO_BLESS:
        return Told(then=f"Luck rises to {event.luck}; dips bless at {LUCK_TO_BLESS}.")
    return Told(then=f"Luck rises to {event.luck}: dips can bless.")


@narrate.register
def _(event: quaffing.Tempered) -> Told:
    gain = "Tempered" if event.proofed else "Enchanted"
    return Told(then=f"{gain}: {slot(event.letter)}{an_item(event.item)}.")


@narrate.register
def _(event: quaffing.Submerged) -> Told:
    return Told(then=f"The smith goes under{', and enjoys the bath' if event.survived else ''}.")


@narrate.register
def _(event: Summoning) -> Told:
    if event.result is Summoned.ELEMENTAL:
        # The fight is a deed, and so this must be one too, to be told before it.
        return Told("stirs the lava")
    sentence = (_SUMMONINGS_SEEN if event.seen else _SUMMONINGS_UNSEEN)[event.result]
    return Told(then=sentence.format(with_article(event.demon)))


@narrate.register
def _(event: quaffing.Nourished) -> Told:
    return Told(then=f"Nutrition +{event.nutrition}.")
