"""Words for exploring, travelling and mishaps."""

from collections.abc import Iterable

from bot.rules.character.afflictions import ChangeResisted, Polymorphed
from bot.rules.character.equipment import ItemChanged
from bot.rules.character.meals import Ate
from bot.rules.character.travel import Arrived, NoneKnown
from bot.rules.dungeon import exploring, mishaps
from bot.rules.dungeon.exploring import Barrier, Sound
from bot.rules.dungeon.fountains_and_sinks import DrankWater, SinkChanged
from bot.rules.dungeon.mishaps import MIRROR_LUCK
from bot.rules.dungeon.roaming import Charmed
from bot.rules.inventory.stowing import Found
from bot.rules.model.house_rules import Mishap
from bot.rules.model.items import Item
from bot.rules.model.known_map import DungeonFeature, Site
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, narrate, narrate_as
from bot.text.grammar import counted, duration, listed, with_article
from bot.text.render.item_names import an_item, by_letter, slot, the_item
from bot.text.render.item_notes import powers_of
from bot.text.render.places import feature_name, site_name

_IDLE_POWERS = ("intelligent", "invoked")
_SOUNDS = {
    Sound.BUBBLING: "Something thick is simmering nearby.",
    Sound.CRACKLING: "A fire snaps and spits somewhere close.",
    Sound.HALLUCINATED: "Somebody nearby is toasting marshmallows, and they are singing.",
}
_HINDRANCES = {
    Barrier.BALL: "A ball and chain blocks the stairs, until dips at a forge break it.",
    Barrier.SLIME: "Green slime blocks the stairs, until any dip burns it off.",
    Barrier.BOTTOM: "This is the bottom of the dungeon.",
}
_MISHAPS = {
    Mishap.PIT: "The floor gives way to a pit!",
    Mishap.FIRE_TRAP: "A jet of flame!",
    Mishap.RUST_TRAP: "A trap douses the pack.",
    Mishap.STUN: "A low beam leaves the smith stunned",
    Mishap.CONFUSION: "An umber hulk's stare leaves the smith confused",
    Mishap.BLINDNESS: "A flash leaves the smith blind",
    Mishap.HALLUCINATION: "A puff of spores leaves the smith hallucinating",
    Mishap.SLIME: "Green slime drips from the roof, and clings",
    Mishap.PUNISHMENT: "A trap chains the smith to an iron ball!",
    Mishap.POLYMORPH: "A polymorph trap!",
    Mishap.MIRROR: f"A mirror cracks underfoot, and costs {-MIRROR_LUCK} Luck.",
    Mishap.WEAKNESS: "A poisoned needle leaves the smith weak for a while.",
    Mishap.CURSE: "A gremlin mutters a curse.",
    Mishap.ACID_RAIN: "Acid rains from the roof!",
    Mishap.DUST_STORM: "A dust storm leaves the smith blind",
    Mishap.NYMPH: "A nymph blows a kiss, and is gone with a torch.",
    Mishap.POOL: "A flooded passage soaks the pack.",
}
# Those that are not called by their own names once they have been averted.
_DANGERS = {
    Mishap.STUN: "a low beam",
    Mishap.CONFUSION: "an umber hulk's stare",
    Mishap.BLINDNESS: "a blinding flash",
    Mishap.POLYMORPH: "a polymorph trap",
    Mishap.MIRROR: "a mirror underfoot",
    Mishap.ACID_RAIN: "acid rain",
}


def is_worth_a_walk(site: Site) -> bool:
    """Sinks and fountains are seldom wanted, so only the map lists them."""
    return site.feature in (DungeonFeature.FORGE, DungeonFeature.ALTAR)


def artifact_powers(items: Iterable[Item]) -> str:
    """Returns a sentence on each artifact among them, without the powers that play ignores."""
    lists = (
        "; ".join(p for p in powers_of(item.artifact) if not p.startswith(_IDLE_POWERS))
        for item in items
        if item.artifact
    )
    return " ".join(f"Its powers: {powers}." for powers in lists if powers)


narrate_as(exploring.HomeRelit, then="Meanwhile the home forge has relit.")
narrate_as(exploring.GrewHungry, then="The smith is hungry, and will not heal until food turns up.")
narrate_as(ChangeResisted, then="The smith is unchanging, and only shivers.")


@narrate.register
def _(event: exploring.Explored) -> Told:
    verb = "descends to" if event.descended else "searches"
    where = (
        f"{event.level_name}, depth {event.depth}" if event.level_name else f"depth {event.depth}"
    )
    torches = "" if event.torches is None else f" ({counted(event.torches, 'torch')} left)"
    return Told(f"{verb} {where}{torches}")


@narrate.register
def _(event: exploring.DugDown) -> Told:
    return Told(then=f"The way down was dug with {the_item(event.tool)}.")


@narrate.register
def _(event: Found) -> Told:
    taken = (slot(letter) + an_item(item) for letter, item in event.taken)
    finds = ", ".join([*taken, *map(an_item, event.put_aside)])
    return Told(f"finds {finds}" if finds else "", artifact_powers(item for _, item in event.taken))


@narrate.register
def _(event: exploring.ForgeHeard) -> Told:
    return Told(then=_SOUNDS[event.sound])


@narrate.register
def _(event: exploring.Mapped) -> Told:
    names = [with_article(feature_name(site)) for _, site in event.sites if is_worth_a_walk(site)]
    return Told(then=f"This level has {listed(names)}." if names else "")


@narrate.register
def _(event: exploring.Hindered) -> Told:
    if guardian := event.guardian:
        return Told(then=f"{guardian.monster.called} bars the stairs.")
    if event.lasts:
        wait = duration(event.lasts)
        return Told(
            then=f"Green slime blocks the stairs for {wait}, or until any dip burns it off."
        )
    return Told(then=_HINDRANCES[event.by])


@narrate.register
def _(event: Ate) -> Told:
    return Told(then=f"The smith stops to eat {an_item(event.food)}.")


@narrate.register
def _(event: mishaps.Befell) -> Told:
    return Told(
        then=_MISHAPS[event.mishap] + (f" for {duration(event.lasts)}." if event.lasts else "")
    )


@narrate.register
def _(event: mishaps.FlewOver) -> Told:
    return Told(then=f"A {event.mishap} opens, and the smith flies over it.")


@narrate.register
def _(event: mishaps.Averted) -> Told:
    danger = _DANGERS.get(event.mishap) or with_article(event.mishap.replace("_", " "))
    cause = the_item(event.source) if event.source else event.power
    return Told(then=f"Thanks to {cause}, {danger} does no harm.")


@narrate.register
def _(event: Charmed) -> Told:
    return Told(then=f"The smith charms a gift out of {event.species.called}.")


@narrate.register
def _(event: mishaps.Faded) -> Told:
    return Told(
        then=f"The light eats at shadowsteel: {by_letter(event.letter)} is {an_item(event.item)}."
    )


@narrate.register
def _(event: mishaps.Regrew) -> Told:
    return Told(then=f"Shadowsteel grows back: {by_letter(event.letter)} is {an_item(event.item)}.")


@narrate.register
def _(event: mishaps.WardedOff) -> Told:
    return Told(then=f"But for the dragon scales, the smith would be {event.condition}.")


@narrate.register
def _(event: ItemChanged) -> Told:
    return Told(then=f"Now {by_letter(event.letter)} is {an_item(event.item)}.")


@narrate.register
def _(event: Polymorphed) -> Told:
    taste = " Lava looks delicious." if event.form.likes_fire else ""
    form = with_article(event.form.name)
    return Told(then=f"The smith is {form} for {duration(event.lasts)}.{taste}")


@narrate.register
def _(event: Arrived) -> Told:
    return Told(f"walks to the {site_name(event.site)}")


@narrate.register
def _(event: DrankWater) -> Told:
    effect = "The cold clears the head." if event.cured else "It is only water."
    return Told("drinks from a fountain", effect + " It runs dry." * event.dried_up)


@narrate.register
def _(event: SinkChanged) -> Told:
    mapped = f", {event.number}) on the map" if event.number else ""
    return Told(then=f"The sink writhes into {with_article(event.into)}{mapped}!")


@explain.register
def _(refusal: exploring.NoTorches, voice: Voice) -> str:
    return f"The torches are used up; the next is ready in {duration(refusal.next_in)}."


@explain.register
def _(refusal: NoneKnown, voice: Voice) -> str:
    if refusal.feature is DungeonFeature.FORGE and voice.sandbox:
        return f"No forge is on the map; {as_command('set forge on')} builds one."
    return f"No {refusal.feature} is on the map; {as_command('explore')} may find one."
