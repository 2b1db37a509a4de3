"""Answers on using an item, each of which opens with its verdict, and what a card adds of them."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.answers.almanac.entries import Almanac, ItemEntry
from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.character import UNDESCRIBED, Character, assumptions, taken_from_paste
from bot.features.answers.gear import use
from bot.features.answers.gear.rows import GearRules, gear_rules
from bot.features.answers.gear.touch import Touch, alignment_of, touch
from bot.features.answers.gear.training import cap_text, not_in_this_game, required_rules
from bot.messages.json_forms import Json
from bot.messages.reply import Reply
from bot.rules.model.catalogue import Category, Material, Slot
from bot.text.grammar import capitalised, joined, listed, with_article

_COVERS = {Slot.SUIT: "a shirt", Slot.CLOAK: "a suit or shirt", Slot.SHIELD: "gloves"}
_HOW_TO_UPGRADE = (
    "Dip it in a potion of gain level, pay a shopkeeper who offers it, or tinker as a gnome."
)


def for_this_character(reply: Reply, character: Character, *entries: ItemEntry) -> Reply:
    """Puts any warning before a card or a comparison, and what else bears on the user after it."""
    entries = tuple(entry for entry in entries if character and gear_rules(entry.variant))
    if strangers := {not_in_this_game(entry.variant, character) for entry in entries} - {""}:
        return reply.followed_by(joined(*sorted(strangers)))
    warnings: list[str] = []
    notes: list[str] = []
    is_someone = character.race or character.alignment or character.role
    for entry in entries:
        is_barred = use.barred(character, entry)
        met = touch(character, entry) if is_someone else None
        if is_someone and (is_barred or _costs(character, entry)):
            warnings.append(capitalised(_verdict(character, entry)))
        elif met:
            notes.append(f"{entry.name} does not blast you.")
        if met:
            reply = replace(reply, events=(*reply.events, _touch_json(entry, met)))
        if is_someone:
            notes += _caveats(character, entry)
        if not is_barred:
            notes += _notes(character, entry, capitalised(entry.name) if entries[1:] else "It")
    if warnings:
        reply = reply.prefaced(joined(*warnings))
    if warnings or notes:
        notes.append(taken_from_paste(character, "alignment", "race", "role"))
    return reply.followed_by(joined(*dict.fromkeys(notes))) if any(notes) else reply


def can_use(character: Character, entry: ItemEntry) -> str:
    """Answers whether the character can wear, wield or touch the item."""
    required_rules(entry.variant, character)
    is_barred = bool(use.barred(character, entry))
    notes = () if is_barred else _notes(character, entry, "It")
    verdict = f"{'No' if is_barred else 'Yes'}, {_verdict(character, entry)}"
    return joined(verdict, *_caveats(character, entry), *notes)


def what_fits(almanac: Almanac, character: Character) -> str:
    """Answers what armor the character's race can wear."""
    rules = required_rules(almanac.variant, character)
    race = character.race or "human"
    who = replace(character, race=race)
    armor = [e for e in almanac.entries.values() if e.kind.category is Category.ARMOR]
    bars = dict.fromkeys(filter(None, (use.barred(who, e) for e in armor if not e.artifact)))
    own = [row.bars for row in rules.limits if row.bars and race in row.races]
    if own:
        told = f"{'; '.join(own)}. Other armor fits"
    else:
        told = f"{with_article(race)} can wear any kind of armor, but {'; '.join(bars)}"
    hated = [row.items[0] for row in rules.hatreds.values() if race in row.races]
    hurts = f"{capitalised(listed(hated))} hurts on bare skin." if hated else ""
    role = almanac.game.role_of(character)
    by_role = role.on_armor if role and not role.shuns_metal else ""
    opening = f"In {almanac.variant.title}, {told}."
    return joined(opening, hurts, by_role, assumptions(character, "race"))


def casting_in(character: Character, entry: ItemEntry) -> str:
    """Answers whether a piece of armor hampers the character's spells."""
    rules = required_rules(entry.variant, character)
    effects = _casting(rules, character, entry)
    if use.hampers_casting(character, entry):
        return f"Yes, wearing {entry.name} hampers spells: {effects}."
    return f"No, wearing {entry.name} does not hamper spells{f'; {effects}' * bool(effects)}."


def casting_in_material(almanac: Almanac, character: Character, material: Material) -> str:
    """Answers whether armor of a material hampers the character's spells."""
    rules = required_rules(almanac.variant, character)
    suit = _casting(rules, character, almanac.entries["ring mail"].made_of(material))
    if not material.metal:
        return f"No, {material.name} is not metal, so it does no harm itself. But {suit}."
    rest = "Metal helms, gloves, boots and shields hamper spells too."
    return f"Yes, {material.name} is metal, which hampers spells: {suit}. {rest}"


def upgrading(entry: ItemEntry) -> str:
    """Answers what the item upgrades into, and what upgrades into it."""
    rules, title = required_rules(entry.variant), entry.variant.title
    if not rules.upgrades:
        return f"{title} has no upgrading; it is Hack'EM's."
    if entry.artifact:
        return f"No, in {title} an artifact cannot be upgraded."
    name, entries = entry.kind.name, load_almanac(entry.variant).entries
    sources = [source for source, result in rules.upgrades.items() if result == name]
    gotten = f"It is the upgrade of {listed(sources)}." if sources else ""
    if (result := use.upgrade_of(entry)) is None:
        return joined(f"No, in {title} {name} has no upgrade.", gotten)
    kind = entries[result].kind
    # A lightsaber counts as chargeable, and so keeps its plus.
    loses = kind.enchantable and kind.skill != "lightsaber"
    return joined(
        f"In {title}, {name} upgrades into {result}{', at +0 whatever it was' * loses}.",
        _HOW_TO_UPGRADE,
        "Only one of a stack changes." * entry.kind.stacks,
        gotten,
    )


def _verdict(character: Character, entry: ItemEntry) -> str:
    met = touch(character, entry)
    verb = "wear" if entry.kind.slot else "wield" if entry.kind.skill else "use"
    if met and (met.refused or met.is_bane):
        blast = f" It also {_blast(met)}." if met.blasted else ""
        verb = "even pick up" if met.refused else verb
        return f"you cannot {verb} {entry.name}, as {listed(met.grudges)}.{blast}"
    if reason := use.barred(character, entry):
        return f"you cannot {verb} {entry.name}: {reason}."
    costs = _costs(character, entry)
    return f"you can {verb} {entry.name}{', but ' * bool(costs)}{'; and '.join(costs)}."


def _costs(character: Character, entry: ItemEntry) -> list[str]:
    met, rules, costs = touch(character, entry), required_rules(entry.variant), []
    if needs := rules.temper(entry).needs:
        costs.append(f"only with {needs}")
    if met and met.blasted:
        costs.append(f"it {_blast(met)}, as {listed(met.grudges)}")
    if hatred := use.hatred(character, entry):
        is_weapon = bool(entry.kind.skill)
        cover = "gloves" if is_weapon else _COVERS.get(entry.kind.slot or Slot.HELM)
        luck = ", costs a point of Luck" * (is_weapon and hatred.costs_luck)
        harm = f"{entry.item.material.name} burns you{luck} and stops you healing"
        if hatred.through_cover:
            harm = f"{entry.item.material.name} burns you, even through clothes"
        elif cover:
            harm += f", unless you wear {cover}"
        costs.append(harm)
    return costs


def _blast(met: Touch) -> str:
    how_often = "each touch" if met.blasted == 1 else f"one touch in {met.blasted.denominator}"
    return (
        f"blasts you on {how_often} for {' + '.join(map(str, met.blast))} "
        f"({met.mean_blast:g} on average, less with magic resistance)"
    )


def _caveats(character: Character, entry: ItemEntry) -> Iterator[str]:
    """Yields what was assumed of the character, where another choice would change the verdict."""
    yield from _of_alignment_and_role(character, entry)
    if character.race is None:
        races = required_rules(entry.variant).races
        if len({_verdict(replace(character, race=race), entry) for race in races}) > 1:
            yield assumptions(character, "race")


def _of_alignment_and_role(character: Character, entry: ItemEntry) -> Iterator[str]:
    met, powers, side = touch(character, entry), entry.powers, entry.facts.alignment
    if met is None or powers is None or use.barred(character, entry):
        return
    other = "chaotic" if side == "lawful" else "lawful"
    crossed = touch(replace(character, alignment=other), entry)
    if alignment_of(character) is None and crossed and crossed.grudges != met.grudges:
        worse = "evades your grasp" if crossed.refused else _blast(crossed)
        unusable = ", and cannot be used" * (crossed.is_bane and not crossed.refused)
        yield f"That is if you are {side}; if not, it {worse}{unusable}."
    if character.role is None and powers.role and met.blasted:
        yield f"Assumed: not {with_article(powers.role)}."


def _touch_json(entry: ItemEntry, met: Touch) -> Json:
    odds = {"blasted": float(met.blasted), "refused": float(met.refused)}
    return {"kind": "touch", "name": entry.name, **odds, "mean_blast": met.mean_blast}


def _notes(character: Character, entry: ItemEntry, subject: str) -> Iterator[str]:
    kind = entry.kind
    own, usual = (use.armor_class(each, entry) or 0 for each in (character, UNDESCRIBED))
    if own != usual:
        yield f"{subject} gives you AC {own}, which is {own - usual} more than most get."
    if lost := use.dexterity_ac_lost(character, entry):
        yield f"{subject} cancels the {lost} AC that Dex {character.dexterity} gives."
    if kind.two_handed and not use.needs_both_hands(character, entry):
        yield f"{subject} takes only one of your hands."
    if character.role:
        yield from _for_the_role(character, entry)


def _for_the_role(character: Character, entry: ItemEntry) -> Iterator[str]:
    rules, kind = required_rules(entry.variant), entry.kind
    if kind.skill and kind.category is not Category.GEM:
        yield f"{capitalised(cap_text(entry.variant, character, kind.skill))}."
    if kind.slot is Slot.SHIELD and (cap := use.skill_cap(entry.variant, character, "shield")):
        is_bracers = kind.name in rules.bracers
        adds = (rules.ac_by_bracers_skill if is_bracers else rules.ac_by_shield_skill)[cap]
        yield f"Shield skill adds up to {adds} AC more, at {cap.title()}."
    role = load_almanac(entry.variant).game.roles[character.role or ""]
    if kind.skill and role.offends(entry.item):
        yield role.on_weapons
    elif kind.slot and not role.shuns_metal and not role.suits(entry.item):
        yield role.on_armor
    if character.role in rules.casters and (effects := _casting(rules, character, entry)):
        yield f"{capitalised(effects)}."


def _casting(rules: GearRules, character: Character, entry: ItemEntry) -> str:
    spared = f" (but not your {rules.knights_school} spells)" * (character.role == "Knight")
    effects = use.casting_effects(character, entry)
    return ", and ".join(effect.says + spared * effect.spares_knights for effect in effects)
