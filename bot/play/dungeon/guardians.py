"""The `fight` and `scout` commands."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import BackgroundStep, Group, command
from bot.messages.blocks import Section, non_empty
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play.actions import act
from bot.play.hints.guardian import forging_a_weapon, readying
from bot.rules.combat.arming import armed_for, best_weapon_against, wielding
from bot.rules.combat.fighters import Fighter
from bot.rules.combat.readied import Matchup, with_readied
from bot.rules.guardians.challenge import (
    OnItsGuard,
    challenge,
    chance,
    chance_of,
    contender,
    guardian_fighter,
    level_at_the_door,
    next_guardian,
    obstacle_to_fighting,
)
from bot.rules.guardians.counsel import WeaponOption, best_in_reach, holding, worth_seeking
from bot.rules.guardians.preparing import best_preparation, prepared
from bot.rules.model.bestiary import Guardian
from bot.rules.model.hero import Hero
from bot.text.grammar import capitalised, duration, listed
from bot.text.render.effect_notes import spell_name
from bot.text.render.item_names import an_item, item_name, the_item
from bot.text.render.monsters import about, nature
from bot.text.render.places import wants

_WORTH_TELLING = 0.05


@command(
    "fight",
    Group.DUNGEON,
    slash="explore",
    does="Take on the guardian of the next level, with the best weapon for it. No fight kills.",
    examples=("fight",),
    setup=("sandbox on",),
)
def fight(context: Context) -> Reply:
    return act(context, challenge)


@command(
    "scout",
    Group.DUNGEON,
    slash="explore",
    does="Size up the next guardian: its nature, your chance, and the forging that would raise it.",
    examples=("scout",),
    read_only=True,
)
def scout(context: Context) -> BackgroundStep:
    return partial(_report, context.hero, next_guardian(context.hero))


def _report(hero: Hero, guardian: Guardian) -> Reply:
    species, foe = guardian.monster, guardian_fighter(hero, guardian)
    armed, level = armed_for(hero, foe), level_at_the_door(hero, guardian)
    ours = contender(armed, level)
    now = chance_of(armed, level, foe)
    forgings = {
        forging: odds
        for forging in filter(None, (best_in_reach(hero, foe), worth_seeking(hero, foe)))
        if (odds := chance_of(holding(hero, forging.item), level, foe)) > now + _WORTH_TELLING
    }
    ready = max((f for f in forgings if not f.lacking), key=forgings.__getitem__, default=None)
    better = [f for f in forgings if f.lacking and (not ready or forgings[f] > forgings[ready])]
    best = best_preparation(hero, level, Matchup(ours, foe))
    with_best = chance_of(prepared(armed, best), level, foe) if best else now
    to_ready = [best] if best and with_best > now + _WORTH_TELLING else []
    idle = list(_idle_weapon(hero, level, foe, now))
    helps = (
        *(_forging(hero, each, forgings[each]) for each in filter(None, (ready, *better))),
        *idle,
        *(f"the {spell_name(each.kind)}, readied ({about(with_best)})" for each in to_ready),
        *_resistance(
            hero, *with_readied(hero.variant, hero.readied, level, Matchup(ours, foe)), now
        ),
    )
    weapon = the_item(armed.pack.weapon) if armed.pack.weapon else "bare hands"
    weapon += f" and the {spell_name(hero.readied.name)}" if hero.readied else ""
    obstacle = obstacle_to_fighting(hero, guardian)
    wait = (
        f" A rematch in {duration(obstacle.rematch_in)}."
        if isinstance(obstacle, OnItsGuard)
        else ""
    )
    sections = non_empty(
        Section("Nature", tuple(nature(hero.variant, species, foe.hp))),
        Section("Would help", helps),
    )
    hints = [*_to_have(hero, ready), *(readying("To ready it:", p) for p in to_ready)]
    hints += [
        Suggestion("To take up the better weapon:", "wield auto", label="Wield the better weapon")
    ] * bool(idle)
    hints += [] if obstacle else [Suggestion("To try:", "fight", label=f"Fight the {species.name}")]
    return Reply(
        f"{capitalised(species.called)} bars depth {guardian.depth}: {about(now)} with {weapon}. "
        f"{species.note}{wait}",
        sections,
        tuple(hints),
        title=capitalised(species.name),
    )


def _forging(hero: Hero, forging: WeaponOption, odds: float) -> str:
    lacks = f", lacks {wants(hero.variant, forging.lacking, hero.depth)}" if forging.lacking else ""
    costs = f", uses up {listed(map(the_item, forging.costs))}" if forging.costs else ""
    return f"{an_item(forging.item)} ({about(odds)}){lacks}{costs}"


def _to_have(hero: Hero, ready: WeaponOption | None) -> Iterator[Suggestion]:
    if ready and hero.sandbox and not ready.item.artifact:
        if hero.pack.has_room_for(ready.item):
            yield Suggestion(
                "To have it:",
                f"wish {item_name(ready.item)}",
                label=f"Wish for {an_item(ready.item)}",
            )
    elif ready and not ready.is_held_up:
        yield forging_a_weapon("To forge it:", hero, ready)


def _idle_weapon(hero: Hero, level: int, foe: Fighter, now: float) -> Iterator[str]:
    """Yields a better weapon that is not in hand because the player chose what to wield."""
    if hero.pack.hands_are_chosen and (letter := best_weapon_against(hero, foe)):
        odds = chance_of(wielding(hero, letter), level, foe)
        if odds > now + _WORTH_TELLING:
            yield f"{the_item(hero.pack[letter])} ({about(odds)})"


def _resistance(hero: Hero, ours: Fighter, foe: Fighter, now: float) -> Iterator[str]:
    """Yields the resistance that would help most, of those that the variant's armor gives."""
    variant, table = hero.variant, hero.variant.combat.powers
    sources = (*variant.properties, *(p for kind in variant.kinds.values() for p in kind.powers))
    to_be_had = {"fire", *(r for name in sources if name in table for r in table[name].resists)}
    harms = (attack.harm for attack in foe.natural if attack.harm)
    wanted = sorted(
        {name for harm in harms for name in harm.resisted_by} & to_be_had - ours.resists
    )
    odds = {r: chance(variant, replace(ours, resists=ours.resists | {r}), foe) for r in wanted}
    best = max(odds, key=odds.__getitem__, default=None)
    if best and odds[best] > now + _WORTH_TELLING:
        yield f"{best} resistance ({about(odds[best])})"
