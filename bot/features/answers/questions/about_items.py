"""Answers the queries about what an item is: its figures, its traits and how it compares."""

from collections.abc import Callable, Iterator

from bot.features.answers.almanac import cards, figures, materials, replies
from bot.features.answers.almanac.damage import average
from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.almanac.figures import AC, DAMAGE, Measure, figure_named
from bot.features.answers.almanac.personal import card_for, comparison_for
from bot.features.answers.attacks.replies import in_these_hands
from bot.features.answers.character import ALIGNMENTS
from bot.features.answers.gear.replies import for_this_character
from bot.features.answers.gear.use import needs_both_hands
from bot.features.answers.questions.phrases import ADJECTIVES
from bot.features.answers.questions.query import Query, having
from bot.messages.reply import Reply
from bot.rules.model.catalogue import Material
from bot.text.bad_input import BadInput, no_entry
from bot.text.grammar import capitalised, joined, listed, plural, with_article

_VERBS = {"weight": "weighs {}", "cost": "has a base price of {}", "AC": "gives {} AC"}
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do"}
_SUPERLATIVES = {
    "weight": ("is lighter", "is heavier"),
    "cost": ("is cheaper", "costs more"),
    "damage": ("does less damage on average", "does more damage on average"),
}


def card(query: Query) -> Reply:
    return card_for(query.character, query.matches()[0])


def wants_it_all(query: Query) -> bool:
    """Tells `katana in mithril` from `can barding be exceptional`, which a card leaves open."""
    is_qualified = any(query[trait] for trait in ADJECTIVES)
    return not (query.question.has("uses") or (is_qualified and query.question.wants_yes_or_no))


def is_no_ingredient(query: Query) -> bool:
    """Finds `what is Glamdring good for`, where its recipes would say nothing."""
    thing = query["item"][0].said.thing
    return not (query.variant.cookbook.using(thing) or thing in query.variant.gems)


def remark(query: Query) -> Reply:
    """Leads with what the almanac says of the item in the question's own words."""
    sentences = dict.fromkeys(sentence for found in query["remark"] for sentence in found)
    entry = query.entries()[0]
    return Reply(f"{capitalised(entry.name)} in {entry.variant.title}: {' '.join(sentences)}")


def figure(query: Query) -> Reply:
    wanted = [figure_named(name) for name in dict.fromkeys(query["figure"])]
    entries = _with_figures(query)
    told = (f"{e.name} {listed(_agreeing(e, _has(e, each)) for each in wanted)}" for e in entries)
    reply = Reply(query.verdict("; ".join(told)))
    if any(not (e.game.complete or cards.source_of(e).switches.has_sizes) for e in entries):
        reply = reply.followed_by("That is the wiki's figure; newer versions may differ.")
    elif entries[0].has_build and not entries[1:]:
        reply = reply.followed_by(" ".join(cards.in_the_wiki(entries[0])))
    if AC.name in query["figure"]:
        reply = for_this_character(reply, query.character, *entries)
    if DAMAGE.name not in query["figure"]:
        return reply
    bonuses = (each for entry in entries for each in cards.powers_told(entry) if "Against" in each)
    reply = reply.followed_by(joined(*bonuses, replies.bonus_caveat(DAMAGE, entries)))
    return in_these_hands(reply, query.character, *entries)


def _with_figures(query: Query) -> list[ItemEntry]:
    """Returns the entries, unless a figure for the usual material would pass for another's."""
    entries = query.entries()
    for entry, match in zip(entries, query.matches(), strict=True):
        wanted = match.said and match.said.material
        if wanted and entry.material not in (None, wanted):
            raise BadInput(
                f"Forgebot has {entry.variant.title}'s figures only in the usual material, "
                f"and so none for {with_article(wanted.name)} {entry.kind.name}."
            )
    return entries


def _agreeing(entry: ItemEntry, predicate: str) -> str:
    """Makes the opening verb plural for a name such as `speed boots`."""
    verb, space, rest = predicate.partition(" ")
    name = entry.thing.name.casefold().partition(" of ")[0]
    if name.endswith("s") and plural(name) == name:
        verb = _PLURAL_VERBS.get(verb, verb.removesuffix("s"))
    return verb + space + rest


def _has(entry: ItemEntry, wanted: Measure) -> str:
    if wanted.of(entry) is None:
        return f"has no {wanted.name} that Forgebot knows of"
    if wanted.name == DAMAGE.name:
        small, large = map(average, figures.mean_damage(entry))
        dice = cards.dice(entry, "{}/{}")
        return f"does {small}/{large} damage on average (small/large foe, dice {dice})"
    return _VERBS.get(wanted.name, f"has {wanted.name} {{}}").format(wanted.shown(entry))


def trait(query: Query) -> Reply:
    entry = query.entries()[0]
    sentence, holds = _TRAITS[query["trait"][0]](query, entry)
    return Reply(query.verdict(f"{entry.name} {_agreeing(entry, sentence)}", holds))


def _skill(_query: Query, entry: ItemEntry) -> tuple[str, bool | None]:
    return f"uses the {entry.kind.skill} skill" if entry.kind.skill else "is no weapon", None


def _hands(query: Query, entry: ItemEntry) -> tuple[str, bool | None]:
    grip = "two-handed" if needs_both_hands(query.character, entry) else "one-handed"
    is_eased = figures.is_two_handed(entry) and grip == "one-handed"
    holds = grip == query["trait"][0]
    return (
        (f"is {grip}{' for you' * is_eased}", holds) if entry.kind.skill else _skill(query, entry)
    )


def _materials(_query: Query, entry: ItemEntry) -> tuple[str, bool | None]:
    if entry.material is None:
        return "has no one material that Forgebot knows of", None
    others = [each.name for each in entry.materials if each is not entry.material]
    besides = f" (or else {listed(others, 'or')})" if others else ""
    return f"is {'usually ' * bool(others)}{entry.material.name}{besides}", None


def _alignment(query: Query, entry: ItemEntry) -> tuple[str, bool | None]:
    side, asked = entry.facts.alignment, set(query.question.text.casefold().split()) & {*ALIGNMENTS}
    if side is None:
        return "has no alignment that Forgebot knows of", None
    return f"is {side}", side in asked if asked else None


def _poisoning(_query: Query, entry: ItemEntry) -> tuple[str, bool | None]:
    if entry.artifact:
        return "is an artifact, of whose poisoning Forgebot knows nothing", None
    return f"{'can' if entry.is_poisonable else 'cannot'} be poisoned", entry.is_poisonable


def _invocation(_query: Query, entry: ItemEntry) -> tuple[str, bool | None]:
    if entry.powers and entry.powers.invoke:
        return f"can be invoked for {entry.powers.invoke}", True
    if entry.powers:
        return "has no power to invoke", False
    return "has no power to invoke that Forgebot knows of", None


_TRAITS: dict[str, Callable[[Query, ItemEntry], tuple[str, bool | None]]] = {
    "skill": _skill,
    "two-handed": _hands,
    "one-handed": _hands,
    "material": _materials,
    "alignment": _alignment,
    "poisonable": _poisoning,
    "invoke": _invocation,
}
"""Each gives what to say of the item, and whether that is a yes."""


def possible_material(query: Query) -> Reply:
    entry, wanted = having(query, "material").entries()[0], query.materials[0]
    if entry.has_build and entry.kind.is_gear and not entry.artifact:
        return card_for(query.character, query.matches()[0])
    if not entry.game.complete:
        raise BadInput(f"Forgebot has {entry.variant.title}'s items only in the usual material.")
    can = wanted in entry.materials
    sentence = f"{entry.name} {'can' if can else 'cannot'} be {wanted.name}"
    return Reply(f"{query.verdict(sentence, can)} It {_materials(query, entry)[0]}.")


def comparison(query: Query) -> Reply:
    return compared(query, *_with_figures(query))


def materials_compared(query: Query) -> Reply:
    first, *others = (having(query, "material", name) for name in query["material"])
    each_way = (first, *others) if others else (having(query, "material"), first)
    return compared(query, *(_with_figures(each)[0] for each in each_way))


def compared(query: Query, first: ItemEntry, second: ItemEntry) -> Reply:
    reply = comparison_for(query.character, first, second)
    for each in [*map(figure_named, query["figure"])] or (DAMAGE, AC):
        one, other = each.of(first), each.of(second)
        if one is None or other is None:
            continue
        is_least = query["order"][0] == "least" if query["order"] else each.lowest_first
        winner, loser = (first, second) if (one < other) == is_least else (second, first)
        less, more = _SUPERLATIVES.get(
            each.name, (f"has less {each.name}", f"has more {each.name}")
        )
        if one == other:
            return reply.prefaced(f"They are equal in {each.name}, at {each.shown(first)}.")
        name = capitalised(replies.name_beside(winner, loser))
        margin = f"{each.shown(winner)} against {each.shown(loser)}"
        return reply.prefaced(f"{name} {_agreeing(winner, less if is_least else more)}: {margin}.")
    return reply


def is_one_thing(query: Query) -> bool:
    """Tells `does this ring give it` from `which rings give it`."""
    return not query["item"][0].said.plural or query.question.wants_yes_or_no


def gift(query: Query) -> Reply:
    """Says whether the item gives a power. Only a whole table can say that it does not."""
    entry, power = query.entries()[0], query["power"][0]
    gives = power in replies.gifts_of(entry)
    if not (gives or entry.game.complete):
        return card_for(query.character, query.matches()[0])
    sentence = f"{entry.name} {_agreeing(entry, 'gives' if gives else 'does not give')} {power}"
    details = (each for each in cards.remarks(entry) if power in each and entry.artifact)
    return Reply(" ".join((query.verdict(sentence, gives), *details)))


def object_property(query: Query) -> Reply:
    facts = query.almanac.game.properties[name := query["property"][0]]
    on_weapons = f"a weapon of {name} gives {facts.on_weapons or facts.gives}"
    on_armor = f"armor with {name} gives {facts.gives}"
    is_armor = any("armo" in sort for sort in query["sort"])
    first, second = (on_armor, on_weapons) if is_armor else (on_weapons, on_armor)
    if not facts.on_weapons:
        return Reply(query.verdict(f"the object property {name} gives {facts.gives}"))
    return Reply(f"{query.verdict(first)} {capitalised(second)}.")


def material(query: Query) -> Reply:
    named = query.materials
    leads = _leads(query, named[0]) if len(named) == 1 else ()
    return Reply(" ".join((*leads, *(materials.material_card(query.almanac, m) for m in named))))


def _leads(query: Query, material: Material) -> Iterator[str]:
    if query["erodes"]:
        yield _erosion(query, material.name, material)
    if query["make"]:
        can = material.forgeable
        verdict = f"{material.name} is a material that {'can' if can else 'cannot'} be forged"
        source = "ingots" if query.almanac.variant.smithing else "parts"
        yield query.verdict(verdict, can) + f" A result takes its material from its {source}." * can


def erosion(query: Query) -> Reply:
    entry = query.entries()[0]
    if entry.material is None or not entry.game.complete:
        raise no_entry(f"{entry.variant.title} {entry.name} {query['erodes'][0]}")
    return Reply(_erosion(query, f"{entry.name}, being {entry.material.name},", entry.material))


def _erosion(query: Query, subject: str, material: Material) -> str:
    facts, harm = query.almanac.game.materials.get(material.name), query["erodes"][0]
    rots = material.rots and not (facts and facts.never_rots)
    harms = {
        "rust": material.rusts,
        "corrode": material.corrodes,
        "burn": material.burns,
        "rot": rots,
    }
    told = f"{subject} can {harm} unless proofed" if harms[harm] else f"{subject} cannot {harm}"
    return query.verdict(told, harms[harm])
