"""The advice for a hero at a guardian's door: what to forge or read first, and then to fight."""

from collections.abc import Iterator

from bot.commands.hints.supplies import using
from bot.messages.reply import Suggestion
from bot.rules.combat.arming import armed_for
from bot.rules.combat.readied import Match
from bot.rules.guardians.challenge import as_it_stands, level_at_the_door, obstacle_to_fighting
from bot.rules.guardians.chances import chance_of, contender
from bot.rules.guardians.counsel import Forging, best_in_reach
from bot.rules.guardians.preparing import Preparation, best_preparation, prepared
from bot.rules.making.upgrades import best_new_armor
from bot.rules.model.effects import Action
from bot.rules.model.hero import Hero
from bot.text.grammar import capitalised
from bot.text.render.effect_notes import spell_name
from bot.text.render.item_names import an_item
from bot.text.render.monsters import in_a_word

# Hints are worked out on the writer, so they make do with a rougher figure than `!scout` gives.
_TRIALS = 30
_GOOD_ENOUGH = 0.85
_WORTH_A_TRY = 0.6
_WORTH_READYING = 0.1


def facing_the_guardian(hero: Hero) -> Iterator[Suggestion]:
    guardian = hero.guardian
    if guardian is None or obstacle_to_fighting(hero, guardian):
        return
    foe = as_it_stands(hero, guardian)
    armed, against = armed_for(hero, foe), f"Against the {guardian.monster.name}"
    level = level_at_the_door(hero, guardian)
    odds = chance_of(armed, level, foe, _TRIALS)
    if odds < _GOOD_ENOUGH:
        if not hero.pack.hands_are_chosen and (forging := best_in_reach(hero, foe)):
            yield Suggestion(f"{against}, {an_item(forging.item)}:", command_for(forging))
        if armor := best_new_armor(hero):
            yield Suggestion(f"{against}, better armor:", f"make {armor.name}")
        pack = armed.pack
        worn = sorted(pack.worn, key=lambda letter: (-pack[letter].kind.armor, letter))
        in_hand = [*filter(None, [pack.wielded])]
        yield from using(hero, Action.ENCHANT, f"{against}:", in_hand, what="weapon")
        yield from using(hero, Action.ENCHANT, f"{against}:", worn, what="armor")
        if best := best_preparation(hero, level, Match(contender(armed, level), foe)):
            better = chance_of(prepared(armed, best), level, foe, _TRIALS)
            if better > odds + _WORTH_READYING and (better >= _WORTH_A_TRY or not hero.torches):
                yield Suggestion(f"{against}, the {spell_name(best.kind)}:", readying(best))
    # A loss costs the visit's only try, so a doubtful fight waits for what the torches may find.
    if odds >= _WORTH_A_TRY or not hero.torches:
        lead = f"{capitalised(in_a_word(odds))} against the {guardian.monster.name}:"
        yield Suggestion(lead, "fight")


def readying(preparation: Preparation) -> str:
    letter = preparation.letter
    return f"use {letter}" if letter else f"cast {spell_name(preparation.kind)}"


def command_for(forging: Forging) -> str:
    item = forging.item
    if forging.pair:
        return "forge {} {}".format(*forging.pair)
    if item.brand:
        return f"make {item.kind.name}"
    name = item.thing.name if item.artifact else f"{item.material.name} {item.kind.name}"
    return f"make {name}" + " confirm" * bool(forging.costs)
