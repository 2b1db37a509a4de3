"""Words for affixing gems."""

from bot.rules.forge.affixing import Affixed, AffixHindrance, AffixOutcome, CannotAffix
from bot.rules.model.variant import Variant
from bot.text.events.registry import Told, Voice, explain, narrate
from bot.text.grammar import capitalised, joined
from bot.text.render.item_names import an_item, slot, the_item

_HINDRANCES = {
    AffixHindrance.NO_AFFIXING: "{game} has no gem affixing; that is EvilHack's.",
    AffixHindrance.NO_GEM: "{stone} is no gem; name a gem and a weapon.",
    AffixHindrance.NO_WEAPON: "{weapon} cannot take a gem; only a weapon or a weapon-tool can.",
    AffixHindrance.RANGED: "Launchers, ammunition and missiles take no gem; use a melee weapon.",
    AffixHindrance.MATERIAL: "A gem will not sit in {material}; use a weapon of metal or crystal.",
    AffixHindrance.UNPROOFED: "{weapon} would not stand the heat; make it erodeproof first.",
    AffixHindrance.STUDDED: "{weapon} cannot take a second gem; use another weapon.",
    AffixHindrance.ARTIFACT: "{weapon} is an artifact and takes no gem; use an ordinary weapon.",
    AffixHindrance.HAS_PROPERTY: (
        "{stone} gives a property, and cannot add one to {weapon}; use a weapon without any, or "
        "a gem that raises the enchanting limit."
    ),
}


def why_not(refusal: CannotAffix, variant: Variant) -> str:
    sentence = _HINDRANCES[refusal.hindrance].format(
        game=variant.title,
        stone=the_item(refusal.stone.times(1)),
        weapon=the_item(refusal.weapon),
        material=refusal.weapon.material.name,
    )
    return capitalised(sentence)


@explain.register
def _(refusal: CannotAffix, voice: Voice) -> str:
    return why_not(refusal, voice.variant)


@narrate.register
def _(event: Affixed) -> Told:
    stone, gem = an_item(event.stone), event.gem
    if gem and event.outcome is AffixOutcome.AFFIXED:
        gains = (
            f"Each hit now adds {gem.gives.name} damage."
            if gem.gives and gem.gives.on_armor
            else "",
            f"Scrolls can now take it to {event.limit:+}." if gem.raises_limit else "",
            f"Luck {gem.luck:+}." if gem.luck else "",
        )
        deed = f"affixes {stone}, and now has {slot(event.letter)}{an_item(event.weapon)}"
        return Told(deed, joined(*gains))
    fate = "The gem shatters" if gem else "It shatters, as any but a sound, uncursed gem must"
    if event.outcome is AffixOutcome.GEM_AND_WEAPON_LOST:
        fate += f", and takes {an_item(event.weapon.times(1))} with it"
    return Told(
        f"tries to affix {stone} to {slot(event.letter)}{an_item(event.weapon)}", f"{fate}."
    )
