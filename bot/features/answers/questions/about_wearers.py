"""Answers the queries about what a character can wear, wield, train, cast in and upgrade."""

from bot.features.answers.almanac import best, filters
from bot.features.answers.almanac.figures import DAMAGE
from bot.features.answers.commands.item_vs_monster import weapons_to_rank
from bot.features.answers.gear import replies, training
from bot.features.answers.gear.use import TWO_WEAPONS, is_safe
from bot.features.answers.questions.query import Query
from bot.messages.reply import Reply
from bot.rules.model.catalogue import Category, Kind
from bot.rules.model.items import Item
from bot.text.bad_input import BadInput
from bot.text.grammar import capitalised, listed


def can_use(query: Query) -> Reply:
    return _worded(query, replies.can_use(query.character, query.entries()[0]))


def what_fits(query: Query) -> Reply:
    return Reply(replies.what_fits(query.almanac, query.character))


def two_weapons(query: Query) -> Reply:
    return _worded(
        query, training.can_pair(query.almanac.variant, query.character, *query.entries())
    )


def off_hand(query: Query) -> Reply:
    variant, who, first = query.almanac.variant, query.character, query.entries()[0]
    if reason := training.pairing_barred(variant, who, first):
        return Reply(f"Nothing, since in {variant.title} {reason}.")
    weapons = weapons_to_rank(variant, "one-handed", who)
    others = [each for each in weapons if not (each.artifact and each.thing is first.thing)]
    fitting = [each for each in others if not training.pairing_barred(variant, who, first, each)]
    ranked = DAMAGE.ranked(each for each in fitting if is_safe(who, each) or not who)
    if not ranked:
        return Reply(query.verdict(f"no weapon suits you beside {first.name}"))
    plain = next((each for each in ranked if not each.artifact), ranked[0])
    top = (f"{each.name} ({DAMAGE.shown(each)})" for each in dict.fromkeys((ranked[0], plain)))
    refused = listed((each.name for each in others if each not in fitting), at_most=4)
    return Reply(
        query.verdict(f"the most damage beside {first.name} is from {', or else '.join(top)}")
        + f" Any one-handed weapon will pair with it{f', except {refused}' * bool(refused)}. "
        "That leaves out the off hand's weight; name a pair to have it checked."
    )


def off_hand_load(query: Query) -> Reply:
    return Reply(training.off_hand_load(query.almanac.variant, query.character, query.entries()[0]))


def skill_cap(query: Query) -> Reply:
    variant, character = query.almanac.variant, query.character
    skills = [*query["skill"], *(entry.kind.skill or "" for entry in query.entries())]
    skills += [TWO_WEAPONS] * bool(query["twoweapon"])
    if not skills:
        return Reply(training.all_caps(variant, character))
    if not all(skills):
        raise BadInput("That has no skill to train; name a weapon.")
    level = next((each.name.lower() for each in query["level"]), None)
    told = (training.can_train(variant, character, each, level) for each in dict.fromkeys(skills))
    return _worded(query, " ".join(told))


def casting(query: Query) -> Reply:
    if query["item"]:
        told = replies.casting_in(query.character, query.entries()[0])
    else:
        told = replies.casting_in_material(query.almanac, query.character, query.materials[0])
    # `does it hurt casting` and `can I cast in it` have opposite answers.
    return _worded(query, told, keeps_verdict=bool(query["hampers"]))


def best_to_cast_in(query: Query) -> Reply:
    return best.to_cast_in(query.almanac, query.character)


def upgrade(query: Query) -> Reply:
    return _worded(query, replies.upgrading(query.entries()[0]))


def _worded(query: Query, told: str, *, keeps_verdict: bool = True) -> Reply:
    """Drops an opening yes or no that would not answer the question as it was put."""
    is_apt = keeps_verdict and query.wants_a_verdict and not query["harm"]
    return Reply(told if is_apt else capitalised(told.removeprefix("Yes, ").removeprefix("No, ")))


def asks_of_a_skill(query: Query) -> bool:
    """Tells `can priests use hammers` from `can priests use a long sword`, which is an item."""
    has = query.question.has
    return has("role") and (has("train") or not has("item"))


def names_weapons(query: Query) -> bool:
    return not (query["item"][2:] or any(kind and kind.slot for kind in _kinds(query)))


def is_of_armor(query: Query) -> bool:
    sorts = (filters.select(query.almanac, sort) for sort in query["sort"])
    are_worn = all(any(each.kind.slot for each in entries) for entries in sorts)
    return are_worn and all(kind and kind.slot for kind in _kinds(query))


def is_of_suits(query: Query) -> bool:
    return all("armo" in sort or sort.startswith("suit") for sort in query["sort"])


def asks_if_usable(query: Query) -> bool:
    return query.question.wants_yes_or_no and all(kind and kind.is_gear for kind in _kinds(query))


def asks_what_fits(query: Query) -> bool:
    entries = filters.select(query.almanac, " ".join(query["sort"]) or "armor")
    is_worn = all(each.kind.category is Category.ARMOR for each in entries)
    is_asked = query.question.has("use") or not query.question.has("opener")
    return bool(query.character.race) and is_worn and is_asked


def _kinds(query: Query) -> list[Kind | None]:
    things = (each.said.thing for each in query["item"])
    return [Item.plain(thing).kind if thing else None for thing in things]
