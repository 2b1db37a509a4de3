"""Walks dNetHack's catalogue: whatever is not marked as look-up only can be had, and matters."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import product

import pytest

from bot.gamedata.loader import all_variants, load_variant
from bot.rules.character.afflictions import punished
from bot.rules.combat.fighters import hero_fighter, monster_fighter
from bot.rules.combat.readied import IN_A_FIGHT, Matchup, with_readied
from bot.rules.core.dice import QuickDice
from bot.rules.core.outcomes import Refusal
from bot.rules.dungeon.loot import curios
from bot.rules.effects.on_hero import ON_THE_HERO
from bot.rules.effects.on_item import ON_AN_ITEM
from bot.rules.effects.spells import cast
from bot.rules.effects.steps import takes_a_target
from bot.rules.effects.using import steps_of, use
from bot.rules.effects.with_dice import WITH_DICE
from bot.rules.forge.site import with_light
from bot.rules.model.catalogue import Condition, Trait
from bot.rules.model.effects import Action, Readied
from bot.rules.model.hero import new_hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.turn import Turn
from bot.rules.play import play
from bot.text.events import tell
from bot.text.render.effect_notes import step_note

DNETHACK = load_variant("dnethack")
KINDS = DNETHACK.kinds
USABLE = [kind for kind in KINDS.values() if kind.effect]
NOW = datetime(2026, 1, 5, tzinfo=UTC)


def holding(hero, *items):
    pack = hero.pack
    for item in items:
        pack, letter = pack.add(item)
    return replace(hero, pack=pack), letter


def heroes():
    """One who lacks nothing, and one who lacks everything."""
    hero = replace(new_hero(DNETHACK, NOW, sandbox=False), depth=1, deepest=30)
    kit = ("rock", "tin", "hypospray", "hypospray ampule", "magic marker", "scroll of blank paper")
    hero, _ = holding(
        hero,
        *(Item.plain(KINDS[name]) for name in kit),
        replace(Item.plain(KINDS["hand blaster"]), charges=0, beatitude=Beatitude.CURSED),
    )
    hero = replace(hero, pack=replace(hero.pack, wielded="b"), wards=frozenset(["heptagram"]))
    troubles = dict.fromkeys((Condition.BLIND, Condition.SLIMED))
    wretch = replace(hero, hp=1, strength=3, conditions=troubles, energy_spent=10)
    return hero, punished(with_light(wretch, lit=False))


def outcomes(kind):
    for hero in heroes():
        hero, letter = holding(hero, Item.plain(kind))
        targets = hero.pack.items if takes_a_target(steps_of(hero, hero.pack[letter])) else [None]
        for target in targets:
            with suppress(Refusal):
                if kind.effect.level:
                    yield play(hero, QuickDice(1), lambda turn: cast(turn, kind))
                else:
                    yield play(hero, QuickDice(1), lambda t, k=letter, on=target: use(t, k, on))


def sways_a_fight(readied):
    ours = hero_fighter(heroes()[0])
    for species in DNETHACK.bestiary.values():
        match = Matchup(ours, monster_fighter(species, 500))
        after = with_readied(DNETHACK, readied, 10, match)
        if after != match or after.foe.hp != match.foe.hp:
            return True
    return False


@pytest.mark.parametrize("kind", USABLE, ids=lambda kind: kind.name)
def test_each_usable_entry_changes_something_and_says_so(kind):
    turn = next(outcomes(kind))
    opening, *results = turn.events
    assert results
    assert tell(turn.events) != tell([opening])
    assert turn.hero.readied is None or sways_a_fight(turn.hero.readied)


@pytest.mark.parametrize("ward", DNETHACK.magic.wards)
def test_each_ward_sways_some_fight(ward):
    assert sways_a_fight(Readied(ward))


def test_every_usable_entry_can_be_had():
    dungeon, found = DNETHACK.dungeon, set()
    turn = Turn(replace(new_hero(DNETHACK, NOW, sandbox=False), depth=35), QuickDice(0))
    for _ in range(30_000):
        found |= {item.kind for item in curios(turn)}
    found |= {kind for row in dungeon.supplies for kind in row.kinds}
    found |= {level.prize for level in dungeon.special_levels}
    found |= {each.spoils.kind for each in DNETHACK.combat.guardians if each.spoils}
    steps = (step for kind in found if kind and kind.effect for step in kind.effect.does)
    found |= {KINDS.get(step.what) for step in steps if step.action is Action.FIND}
    taught = {KINDS[kind.effect.teaches] for kind in USABLE if kind.effect.teaches}
    for_tourists = {kind for kind in USABLE if Trait.FUTURE in kind.traits}
    assert found >= set(USABLE) - taught - for_tourists
    assert not found & (taught | for_tourists)


def test_wages_lie_only_in_gehennom():
    turn = Turn(replace(new_hero(DNETHACK, NOW, sandbox=False), depth=29), QuickDice(0))
    found = {item.kind for _ in range(2000) for item in curios(turn)}
    assert found
    assert found.isdisjoint(DNETHACK.magic.curios.hellish)


def test_each_action_has_one_rule():
    assert sorted([*ON_THE_HERO, *ON_AN_ITEM, *WITH_DICE, *IN_A_FIGHT]) == sorted(Action)


def test_every_step_of_every_case_has_words_and_names_what_exists():
    effects = [effect for variant in all_variants() for effect in variant.magic.effects.values()]
    steps = {s for e in effects for steps in (e.does, *e.cases.values()) for s in steps}
    assert {step.action for step in steps} == set(Action)
    assert not [step for step in steps if "{" in step_note(step)]
    lendable = {*Condition, *DNETHACK.combat.powers}
    assert {step.what for step in steps if step.action is Action.LEND} <= lendable


@pytest.mark.parametrize(
    ("kind", "beatitude"),
    list(product(DNETHACK.magic.curios.hellish, Beatitude)),
    ids=lambda each: each.name,
)
def test_a_hellish_item_goes_by_its_beatitude(kind, beatitude):
    hero, letter = holding(
        replace(heroes()[1], sins=3), replace(Item.plain(kind), beatitude=beatitude)
    )
    after = play(hero, QuickDice(1), lambda turn: use(turn, letter)).hero
    change = (after.sins - hero.sins, after.piety - hero.piety)
    assert change == {"blessed": (-1, 7), "uncursed": (1, 0), "cursed": (9, -99)}[beatitude]
    if beatitude is Beatitude.BLESSED:
        assert (after.readied, after.hp) == (None, hero.hp)
