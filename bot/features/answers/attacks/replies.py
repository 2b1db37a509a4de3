"""The replies about attacks: one weapon against a monster, several compared, and the best."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import isclose

from bot.features.answers.almanac.damage import (
    Target,
    amounts,
    average,
    causes,
    monster_name,
    weaknesses,
)
from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.almanac.figures import spread_json
from bot.features.answers.almanac.monster_names import form_of
from bot.features.answers.attacks import aim, effects
from bot.features.answers.attacks import swing as steps
from bot.features.answers.attacks.attack import Attack, assumed_against
from bot.features.answers.attacks.rows import Effect, Scaling
from bot.features.answers.attacks.swing import Swing, swing
from bot.features.answers.character import Character, assumptions
from bot.messages.blocks import Figure, Figures, Heading, Section, Text
from bot.messages.json_forms import Json
from bot.messages.reply import Reply
from bot.rules.combat.blow import blow
from bot.rules.combat.fight import REACH_SKILLS
from bot.rules.model.monsters import LARGE_FOE, SMALL_FOE, Monster, MonsterTrait
from bot.text.grammar import capitalised, joined, listed, rough_chance
from bot.text.render.item_names import material_adjective

_MOST_ARTIFACTS, _MOST_ORDINARY, _MOST_MATERIALS = 4, 6, 3
_A_TIE = 0.01
_TIMES = {Fraction(1, 2): "halved", Fraction(2): "doubled", Fraction(3): "tripled"}
_USED = ("xl", "strength", "dexterity", "luck", "skill", "race", "role")
_ALWAYS_LEFT_OUT = ("what you wear", "the monster's armor")


def one_weapon(target: Target, character: Character, entry: ItemEntry) -> Reply:
    title = f"{entry.name} vs {target.name}"
    events = tuple(_events(target, character, entry))
    if entry.kind.missile:
        return Reply(f"In {target.game}, {title} {_as_a_missile(target, entry)}", events=events)
    swings = {foe: swing(character, entry, foe) for foe in target.forms}
    counted = {foe: listed(_counted(Attack.of(character, entry, foe))) for foe in target.forms}
    result = _by_form({foe: _in_words(each) for foe, each in swings.items()})
    details = f"That counts {_by_form(counted)}."
    figures = (
        Figures(capitalised(f"{form_of(foe)} form") if foe.symbol else "", tuple(_figures(each)))
        for foe, each in swings.items()
    )
    return Reply(
        f"In {target.game}, {title} {result}. {details}",
        spread=(Heading(capitalised(title), target.game), *figures, Text(details)),
        events=events,
    ).with_small_print(_caveats(target, character, [entry]))


def comparison(target: Target, character: Character, entries: Sequence[ItemEntry]) -> Reply:
    if missile := next((entry for entry in entries if entry.kind.missile), None):
        reply = one_weapon(target, character, missile)
        return reply.prefaced("Forgebot compares only weapons for melee against a monster.")
    ranked = {foe: _ranked(character, entries, foe) for foe in target.forms}
    verdict = _by_form({foe: _verdict(swings) for foe, swings in ranked.items()})
    lines = {
        foe: tuple(f"{entry.name}: {_in_brief(each)}" for entry, each in swings[2:])
        for foe, swings in ranked.items()
    }
    winner = _by_form({foe: _verdict(swings, in_full=False) for foe, swings in ranked.items()})
    rivals = {
        foe: tuple(f"{capitalised(entry.name)}: {_in_brief(each)}" for entry, each in swings[:2])
        for foe, swings in ranked.items()
    }
    return Reply(
        f"In {target.game}, vs {target.name}, {verdict}.",
        tuple(_sections("Then", lines)),
        spread=(
            Heading(capitalised(winner), target.game),
            *_sections(f"Against {target.name}", rivals),
        ),
        events=tuple(event for entry in entries for event in _events(target, character, entry)),
    ).with_small_print(_caveats(target, character, entries))


def ranking(
    target: Target, character: Character, wanted: str, entries: Sequence[ItemEntry]
) -> Reply:
    """Ranks the artifacts, and the kinds of weapon in the materials that serve them best."""
    ranked = {foe: _ranked(character, entries, foe) for foe in target.forms}
    best = {foe: f"is {_named(s[0][0])}: {_in_brief(s[0][1])}" for foe, s in ranked.items()}
    artifacts, ordinary = {}, {}
    for foe, swings in ranked.items():
        lines = [_line(entry.name, entry, each) for entry, each in swings if entry.artifact]
        artifacts[foe] = tuple(lines[:_MOST_ARTIFACTS])
        ordinary[foe] = tuple(_kinds([pair for pair in swings if not pair[0].artifact]))
    winners = [swings[0][0] for swings in ranked.values()]
    return Reply(
        f"In {target.game}, the best {wanted} vs {target.name} {_by_form(best)}.",
        (*_sections("Artifacts", artifacts), *_sections("Ordinary", ordinary)),
    ).with_small_print(
        "All are +0 and uncursed, and misses count.",
        weaknesses(target),
        _caveats(target, character, winners),
    )


def in_these_hands(reply: Reply, character: Character, *entries: ItemEntry) -> Reply:
    """Adds what the weapons do for a character, if one was described and no monster named."""
    weapons = [e for e in entries if e.variant.blows and e.kind.skill and e.kind.is_for_melee]
    if not (character and weapons):
        return reply
    told = (
        f"{entry.name} does about "
        + "/".join(average(swing(character, entry, foe).mean) for foe in (SMALL_FOE, LARGE_FOE))
        for entry in weapons
    )
    assumed = assumptions(character, "strength", "skill")
    reply = reply.followed_by(f"In your hands, {listed(told)} a hit (small/large foe).")
    return reply.with_small_print(assumed)


def _events(target: Target, character: Character, entry: ItemEntry) -> Iterator[Json]:
    for foe in target.forms:
        spread = blow(target.rules, entry.item, foe).spread
        yield {"kind": "damage", "monster": monster_name(foe), **spread_json(spread)}
    for foe in () if entry.kind.missile else target.forms:
        hit, slays, mean, _ = swing(character, entry, foe)
        names = {"weapon": entry.name, "monster": monster_name(foe)}
        yield {"kind": "swing", **names, "hit": hit, "slays": slays, "mean": mean}


def _ranked(
    character: Character, entries: Iterable[ItemEntry], foe: Monster
) -> list[tuple[ItemEntry, Swing]]:
    swings = [(entry, swing(character, entry, foe)) for entry in entries]
    return sorted(swings, key=lambda pair: (pair[1].pace, pair[1].mean), reverse=True)


def _kinds(swings: Sequence[tuple[ItemEntry, Swing]]) -> Iterator[str]:
    best: dict[str, tuple[Swing, list[ItemEntry]]] = {}
    for entry, each in swings:
        first, equals = best.setdefault(entry.kind.name, (each, []))
        if each == first:
            equals.append(entry)
    for name, (each, equals) in list(best.items())[:_MOST_ORDINARY]:
        adjectives = (material_adjective(entry.item.material) for entry in equals)
        materials = listed(adjectives, "or", at_most=_MOST_MATERIALS)
        yield _line(name, equals[0], each, materials)


def _line(name: str, entry: ItemEntry, each: Swing, materials: str = "") -> str:
    grip = "at reach" if entry.kind.skill in REACH_SKILLS else "two-handed" * entry.kind.two_handed
    asides = ", ".join(filter(None, (materials, grip)))
    return f"{name}{f' ({asides})' * bool(asides)}: {_in_brief(each)}"


def _named(entry: ItemEntry) -> str:
    material = material_adjective(entry.item.material)
    return entry.name if entry.artifact else f"the {material} {entry.kind.name}"


def _sections(title: str, lines: dict[Monster, tuple[str, ...]]) -> Iterator[Section]:
    differs = len(set(lines.values())) > 1
    for foe, entries in list(lines.items())[: None if differs else 1]:
        if entries:
            yield Section(f"{title}, {form_of(foe)} form" if differs else title, entries)


def _by_form(told: dict[Monster, str]) -> str:
    """Tells a were-creature's forms apart only where they differ."""
    if len(set(told.values())) == 1:
        return next(iter(told.values()))
    return "; ".join(f"({form_of(foe)} form) {text}" for foe, text in told.items())


def _verdict(swings: Sequence[tuple[ItemEntry, Swing]], *, in_full: bool = True) -> str:
    first, second = (entry.name + f" ({_in_brief(each)})" * in_full for entry, each in swings[:2])
    best, next_best = (each.pace for _, each in swings[:2])
    if not best:
        return f"neither {first} nor {second} would hurt it"
    verb = "is as good as" if isclose(best, next_best, rel_tol=_A_TIE) else "beats"
    return f"{first} {verb} {second}"


def _in_words(each: Swing) -> str:
    hits = f"hits {rough_chance(each.hit)} of the time" if each.hit else "cannot hit it as you are"
    if each.slays == 1:
        return f"kills outright with any hit, and {hits}"
    does = f"about {average(each.mean)} damage a hit" if each.mean else "no damage"
    kills = f"; {rough_chance(each.slays)} of hits kill outright" if each.slays else ""
    return f"does {does}, and {hits}{kills}"


def _in_brief(each: Swing) -> str:
    does = "any hit kills" if each.slays == 1 else f"{average(each.mean)} a hit"
    kills = f", {rough_chance(each.slays)} kill outright" if 0 < each.slays < 1 else ""
    return f"{does}, {rough_chance(each.hit)} to hit{kills}"


def _figures(each: Swing) -> Iterator[Figure]:
    if each.slays < 1:
        yield Figure("Damage a hit", f"about {average(each.mean)}" if each.mean else "none")
    yield Figure("Chance to hit", rough_chance(each.hit))
    if each.slays:
        yield Figure("Hits that kill outright", rough_chance(each.slays))


def _counted(attack: Attack) -> Iterator[str]:
    """Lists the parts of a hit, in the order in which the game adds them."""
    if attack.bashes:
        yield f"{steps.BASH} for bashing with it"
    else:
        own = steps.own_blow(attack)
        is_halved = steps.chance_of_halving(attack) == 1
        yield from causes(attack.blows, steps.halved(own) if is_halved else own, attack.foe)
        if own.foiled_by is MonsterTrait.THICK_SKINNED:
            yield "a hit's least damage of 1"
        if any(row.rolls_highest for row in attack.specials):
            yield "rage's highest rolls"
        if steps.is_giants_club(attack):
            yield "a giant's better of two blows, +1"
        yield from _of_its_power(attack)
    strength = f"Str {attack.strength!s}"
    by_skill = 0 if attack.bashes else steps.for_skill(attack)
    flat = {"Luck": steps.for_luck(attack), strength: steps.for_strength(attack), "skill": by_skill}
    yield from (f"{amount:+} for {cause}" for cause, amount in flat.items() if amount)
    for scaling in attack.power.scales_hit:
        if scaling.is_for(attack.foe_words):
            yield f"all that {_times(scaling)}"
    if steps.is_staking(attack):
        yield "a stake through the heart"
    if steps.is_poisoning(attack):
        yield f"+{steps.POISON} poison"
    if aim.is_forbidden_edge(attack):
        yield f"{attack.rules.priests_edge} to hit for a Priest's edged weapon"


def _of_its_power(attack: Attack) -> Iterator[str]:
    power, source = attack.power, attack.weapon.thing.name if attack.weapon.artifact else ""
    if not attack.chance_of_bonus_damage:
        yield f"no bonus from {source or 'its property'} against this foe"
        return
    if attack.doubles or power.damage:
        notes = ["half more for a weakness"] * effects.is_weakness(attack)
        notes += [_times(row) for row in power.scales_bonus if row.is_for(attack.foe_words)]
        notes += ["unless it resists magic"] * (attack.chance_of_bonus_damage < 1)
        if attack.doubles:
            words = [power.element, "damage equal to that" if power.element else "double damage"]
        else:
            words = [amounts(filter(None, [power.damage])), power.element]
        told = joined(*words, source and f"from {source}")
        yield told + f" ({', '.join(notes)})" * bool(notes)
    yield from dict.fromkeys(filter(None, map(_effect, effects.effects_on(attack))))


def _times(scaling: Scaling) -> str:
    return _TIMES.get(scaling.times, f"times {scaling.times}")


def _effect(effect: Effect) -> str:
    names = {
        "a level drain": effect.drains,
        "its blasts": effect.blast,
        "its ray": effect.ray,
        "its magic": effect.spells,
        "its harder hits": effect.adds or effect.times > 1,
    }
    return next((name for name, present in names.items() if present), "")


def _caveats(target: Target, character: Character, entries: Sequence[ItemEntry]) -> str:
    attacks = [Attack.of(character, entry, foe) for entry in entries for foe in target.forms]
    are_several = len({entry.name for entry in entries}) > 1
    left_out = [
        text.replace("its ", f"{attack.weapon.thing.name}'s ", are_several)
        for attack in attacks
        for text in _omissions(attack)
    ]
    assumed = assumptions(character, *_USED, assumed=assumed_against(target.forms[0]))
    if assumed and not character:
        assumed += " Give yours, as in xl=14 str=18/50 skill=expert."
    return f"{assumed} Left out: {listed(dict.fromkeys([*left_out, *_ALWAYS_LEFT_OUT]))}.".lstrip()


def _omissions(attack: Attack) -> Iterator[str]:
    yield from attack.left_out()
    if attack.weapon.kind.is_launcher:
        yield "what it fires"
    if aim.is_spoiled_by_curse(attack):
        yield "the one attack in seven that its curse spoils"


def _as_a_missile(target: Target, entry: ItemEntry) -> str:
    """Tells only of the blow, since throwing and firing have rules of their own."""
    told = {}
    for foe in target.forms:
        each = blow(target.rules, entry.item, foe)
        least, most, mean = each.spread
        parts = ", ".join(causes(target.rules, each, foe))
        told[foe] = f"does about {average(mean)} damage a hit ({least}-{most}): {parts}"
    own = [f"{entry.thing.name}'s own bonus"] * bool(entry.artifact)
    own += ["its properties"] * bool(entry.properties)
    rest = ("the chance to hit", "any launcher", "skill", "Strength", "poison", *_ALWAYS_LEFT_OUT)
    return f"{_by_form(told)}. Left out, since it is a missile: {listed([*own, *rest])}."
