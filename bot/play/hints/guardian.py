"""The advice for a hero at a guardian's door: what to forge or read first, and then to fight."""

from collections.abc import Iterator

from bot.messages.buttons import Suggestion
from bot.play.hints.forging import to_forge
from bot.play.hints.supplies import using
from bot.rules.combat.arming import armed_for
from bot.rules.combat.readied import Matchup
from bot.rules.forge.stars import as_piece
from bot.rules.guardians.challenge import (
    chance_of,
    contender,
    guardian_fighter,
    level_at_the_door,
    obstacle_to_fighting,
)
from bot.rules.guardians.counsel import WeaponOption, best_in_reach
from bot.rules.guardians.preparing import Preparation, best_preparation, prepared
from bot.rules.making.aims import aim_for, best_new_armor
from bot.rules.model.catalogue import Material, Thing
from bot.rules.model.effects import Action
from bot.rules.model.hero import Hero
from bot.text.events.making import using_up
from bot.text.render.effect_notes import spell_name
from bot.text.render.item_names import a_thing, an_item

# Hints are worked out on the writer, so they make do with a rougher figure than `!scout` gives.
_TRIALS = 30
_GOOD_ENOUGH = 0.85
_WORTH_A_TRY = 0.6
_WORTH_READYING = 0.1
# So few trials can tell only a clear favourite. Between the two, `!scout` has the figure.
_OUTLOOKS = ((_GOOD_ENOUGH, "Good odds"), (0.2, "An uncertain fight"), (0, "Poor odds"))


def facing_the_guardian(hero: Hero) -> Iterator[Suggestion]:
    guardian = hero.guardian
    if guardian is None or obstacle_to_fighting(hero, guardian):
        return
    foe = guardian_fighter(hero, guardian)
    armed, against = armed_for(hero, foe), f"Against the {guardian.monster.name}"
    level = level_at_the_door(hero, guardian)
    odds = chance_of(armed, level, foe, _TRIALS)
    if odds < _GOOD_ENOUGH:
        if not hero.pack.hands_are_chosen and (forging := best_in_reach(hero, foe)):
            parts = using_up(forging.costs)
            yield forging_a_weapon(f"{against}, {an_item(forging.item)}{parts}:", hero, forging)
        if armor := best_new_armor(hero):
            yield Suggestion(
                f"{against}, better armor:",
                _by_name(hero, armor, None),
                label=f"Forge {a_thing(armor)}",
            )
        pack = armed.pack
        worn = sorted(pack.worn, key=lambda letter: (-pack[letter].kind.armor, letter))
        in_hand = [*filter(None, [pack.wielded])]
        yield from using(hero, Action.ENCHANT, f"{against}:", in_hand, what="weapon")
        yield from using(hero, Action.ENCHANT, f"{against}:", worn, what="armor")
        if best := best_preparation(hero, level, Matchup(contender(armed, level), foe)):
            better = chance_of(prepared(armed, best), level, foe, _TRIALS)
            if better > odds + _WORTH_READYING and (better >= _WORTH_A_TRY or not hero.torches):
                yield readying(f"{against}, the {spell_name(best.kind)}:", best)
    # A loss costs the visit's only try, so a doubtful fight waits for what the torches may find.
    if odds >= _WORTH_A_TRY or not hero.torches:
        lead = next(words for least, words in _OUTLOOKS if odds >= least)
        yield Suggestion(
            f"{lead} against the {guardian.monster.name}:",
            "fight",
            label=f"Fight the {guardian.monster.name}",
        )


def readying(lead: str, preparation: Preparation) -> Suggestion:
    letter, name = preparation.letter, spell_name(preparation.kind)
    command = f"use {letter}" if letter else f"cast {name}"
    return Suggestion(lead, command, label=f"Ready the {name}")


def forging_a_weapon(lead: str, hero: Hero, forging: WeaponOption) -> Suggestion:
    return to_forge(lead, _command_for(hero, forging), as_piece(hero.variant, forging.item))


def _command_for(hero: Hero, forging: WeaponOption) -> str:
    item = forging.item
    if forging.pair:
        return "forge {} {}".format(*forging.pair)
    if item.brand:
        return f"make {item.kind.name}"
    return _by_name(hero, item.thing, None if item.artifact else item.material)


def _by_name(hero: Hero, thing: Thing, material: Material | None) -> str:
    """Only `make` goes by way of things that the hero has never forged."""
    aim = aim_for(hero, thing, material)
    verb = "make" if aim.unknown_parts(hero) else "forge"
    return f"{verb} {aim.name}" + " confirm" * bool(aim.costs)
