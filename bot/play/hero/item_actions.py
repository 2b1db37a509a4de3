"""What can be done with one item of the pack, as buttons and menus with their odds."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from bot.messages.blocks import Block, Choices, Figure, Figures, MemberPicker
from bot.messages.buttons import Button, Style
from bot.play.hints.lava import style_of
from bot.play.hints.lessons import DIPS_TO_MEND
from bot.play.hints.smithy import can_melt, forging_buttons, ingots_from, work_verb
from bot.rules.character import equipment
from bot.rules.core.outcomes import Refusal
from bot.rules.dnethack.latching import latch_of
from bot.rules.dnethack.reshaping import reshape, shapeable_forms
from bot.rules.dnethack.smithy import mend_and_improve, work_on
from bot.rules.dungeon.altars import offer, spare_offerings
from bot.rules.effects.steps import takes_a_target
from bot.rules.effects.using import steps_of, use
from bot.rules.forge.affixing import affix, sound_gem
from bot.rules.forge.dipping import burns, bursting_damage, dip
from bot.rules.forge.forging import forge, hammer_beatitude, pairings
from bot.rules.forge.stars import foreseen
from bot.rules.lava_odds import batch_odds
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.items import UNERODED, Beatitude
from bot.rules.model.pieces import Piece
from bot.rules.play import is_allowed
from bot.text.grammar import capitalised, listed, rough_chance
from bot.text.render.item_names import an_item, item_name, piece_label, the_item

MOST_CHOICES = 25


def menu(label: str, options: Iterable[Button]) -> tuple[Choices, ...]:
    """Returns a menu of the first options, or nothing if there are none."""
    shown = tuple(options)[:MOST_CHOICES]
    return (Choices(label, shown),) if shown else ()


def item_blocks(hero: Hero, letter: str) -> Iterator[Block]:
    if odds := tuple(_odds(hero, letter)):
        yield Figures("", odds)
    yield from menu("Forge it into…", forgings_of(hero, letter))
    if hero.variant.smithing and hero.pack[letter].kind is hero.variant.smithing.ingot:
        yield from menu("Forge them into…", forging_buttons(hero, hero.pack[letter].material))
    yield from menu("Reshape it into…", _forms(hero, letter))
    yield from menu("Use it on…", _targets(hero, letter))
    if not hero.sandbox and is_allowed(hero, equipment.drop, {letter: 1}):
        yield MemberPicker("Give it to…", f"give {letter} to")


def item_buttons(hero: Hero, letter: str) -> Iterator[Button]:
    item = hero.pack[letter]
    if item.kind.effect and is_allowed(hero, use, letter):
        is_drunk = item.kind.category is Category.POTION
        yield Button("Drink it" if is_drunk else "Use it", f"use {letter}")
    if latch_of(hero.variant, item):
        yield Button("Work the latch", f"use {letter}")
    yield from _as_gear(hero, letter)
    yield from _dips(hero, letter)
    if _chance_at_an_altar(hero, letter):
        yield Button("Offer it", f"offer {letter}", style=Style.DESTROYS)
    if is_allowed(hero, equipment.drop, {letter: item.quantity}):
        label = "Drop it" if item.quantity == 1 else f"Drop all {item.quantity}"
        yield Button(label, f"drop {letter}", style=Style.DESTROYS)


def _dips(hero: Hero, letter: str) -> Iterator[Button]:
    item = hero.pack[letter]
    if work := work_on(hero, letter):
        if is_allowed(hero, mend_and_improve, {letter: work}):
            yield Button(f"{work_verb(work)} it", f"dip {letter}")
    elif is_allowed(hero, dip, letter):
        style = style_of(batch_odds(hero, letter, DIPS_TO_MEND))
        if _is_doomed(hero, letter):
            yield Button("Burn it in the lava", f"dip {letter}", style=Style.DESTROYS)
        elif not item.brand:  # Its dip only offers the forms, which have a menu.
            yield Button("Dip it", f"dip {letter} {DIPS_TO_MEND}", style=style)
    if can_melt(hero, letter):
        yield Button("Melt it", f"dip {letter} melt", style=Style.DESTROYS)


def _as_gear(hero: Hero, letter: str) -> Iterator[Button]:
    pack, item = hero.pack, hero.pack[letter]
    if letter in pack.letters_in_use:
        if is_allowed(hero, equipment.remove, letter):
            yield Button(
                "Take it off" if letter in pack.worn else "Put it away", f"remove {letter}"
            )
    elif item.kind.slot and is_allowed(hero, equipment.wear, letter):
        yield Button("Wear it", f"wear {letter}")
    elif item.kind.damage and is_allowed(hero, equipment.wield, letter):
        yield Button("Wield it", f"wield {letter}")


def forgings_of(hero: Hero, letter: str | None = None) -> Iterator[Button]:
    """Yields one way to each piece that can be forged now, with new pages and stars first."""
    pack = hero.pack
    hammer = hammer_beatitude(hero)
    ways: dict[Piece, tuple[str, str]] = {}
    for one, other, _ in (each for each in pairings(hero) if letter in (None, *each[:2])):
        for first, second in ((one, other), (other, one)):
            with suppress(Refusal):
                piece = foreseen(hero.variant, pack[first], pack[second], hammer)
                if piece not in ways and is_allowed(hero, forge, first, second):
                    ways[piece] = first, second
    for piece in sorted(ways, key=lambda piece: (piece.page in hero.discoveries, -piece.stars)):
        parts = listed(the_item(pack[k].times(1)) for k in ways[piece])
        yield Button(
            piece_label(piece) + " (new page)" * (piece.page not in hero.discoveries),
            "forge {} {}".format(*ways[piece]),
            item=piece.item,
            description=f"Uses up {parts}",
        )


def _odds(hero: Hero, letter: str) -> Iterator[Figure]:
    item = hero.pack[letter]
    if can_melt(hero, letter):
        yield Figure("Melts into", an_item(ingots_from(hero, letter)))
    if work := work_on(hero, letter):
        yield Figure("A smith's dip", f"sure to give {an_item(work.item)}")
    elif is_allowed(hero, dip, letter) and not (item.brand or _is_doomed(hero, letter)):
        odds = batch_odds(hero, letter, DIPS_TO_MEND)
        gains = {
            "to mend": odds.mended * (item.erosion != UNERODED),
            "to bless": odds.blessed * (item.beatitude is not Beatitude.BLESSED),
        }
        told = _chances(gains) or ["no gain"]
        told += _chances({"harm": odds.harm, "death": odds.death})
        yield Figure(f"Up to {DIPS_TO_MEND} dips", ", ".join(told))
    if chance := _chance_at_an_altar(hero, letter):
        yield Figure("At an altar", f"{rough_chance(chance)} for an artifact")


def _chances(by_outcome: dict[str, float]) -> list[str]:
    return [f"{rough_chance(chance)} {outcome}" for outcome, chance in by_outcome.items() if chance]


def _is_doomed(hero: Hero, letter: str) -> bool:
    lava, item = hero.variant.lava, hero.pack[letter]
    return burns(lava, item) or bursting_damage(lava, item) is not None


def _chance_at_an_altar(hero: Hero, letter: str) -> float:
    chances = dict(spare_offerings(hero)) if is_allowed(hero, offer, letter) else {}
    return float(chances.get(letter, 0))


def _forms(hero: Hero, letter: str) -> Iterator[Button]:
    forms = shapeable_forms(hero) if hero.pack[letter].brand else ()
    for kind in sorted(forms, key=lambda kind: (kind.name in hero.discoveries, kind.name)):
        if is_allowed(hero, reshape, letter, kind):
            label = capitalised(kind.name) + " (new)" * (kind.name not in hero.discoveries)
            yield Button(label, f"reshape {letter} into {kind.name}")


def _targets(hero: Hero, letter: str) -> Iterator[Button]:
    """Yields what a supply would work on, or what a gem would hold in. Gear in use comes first."""
    pack = hero.pack
    is_a_gem = sound_gem(hero.variant, pack[letter])
    if not (is_a_gem or takes_a_target(steps_of(hero, pack[letter]))):
        return
    action, line = (affix, f"affix {letter}") if is_a_gem else (use, f"use {letter} on")
    for target in sorted(
        pack.items, key=lambda k: (k not in pack.letters_in_use, k not in pack.own)
    ):
        if is_allowed(hero, action, letter, target):
            yield Button(
                capitalised(item_name(pack[target])), f"{line} {target}", item=pack[target]
            )
