"""Answers the queries that choose among many items, or set weapons against a monster."""

from dataclasses import replace

from bot.features.answers.almanac import best, damage, filters, replies
from bot.features.answers.almanac.figures import figure_named
from bot.features.answers.attacks import replies as attacks
from bot.features.answers.character import taken_from_paste
from bot.features.answers.commands.item_vs_monster import weapons_to_rank
from bot.features.answers.questions.query import Query
from bot.messages.reply import Reply
from bot.rules.model.dnethack_tables import BrandSource
from bot.text.bad_input import BadInput, no_entry
from bot.text.events.dnethack import who_qualifies
from bot.text.grammar import listed
from bot.text.render.item_names import a_thing

_RANKED_FIRST = 3
_MOST_FOES = 10


def sort_of(query: Query, unsaid: str = "weapon") -> str:
    """Returns the filters that the question gives, such as `forgeable silver swords`."""
    words = sorted(query["sort"], key=lambda each: not filters.material_in(query.almanac, each))
    is_a_class = any(not filters.asks_forgeable(each) for each in words)
    forgeable = ["forgeable"] * bool(query["make"] and not filters.asks_forgeable(" ".join(words)))
    return " ".join((*forgeable, *words, *[unsaid] * (not is_a_class)))


def best_of(query: Query) -> Reply:
    wanted = sort_of(
        query, "armor" if "AC" in query["figure"] or query.question.has("wear") else "weapon"
    )
    if (role := query.character.role) and not query.almanac.game.roles:
        raise no_entry(f"{query.variant.title} {role}", "ask without the role")
    reply = best.ranking(query.almanac, wanted, query.character)
    leaders = [each.entries[0] for each in reply.sections[:_RANKED_FIRST]]
    reply = reply.followed_by(taken_from_paste(query.character, "race", "role"))
    return reply.prefaced(f"Best: {'; '.join(leaders)}.")


def best_form(query: Query) -> Reply:
    return best.ranking(query.almanac, query.entries()[0].thing.name, query.character)


def brand_form(query: Query) -> Reply:
    kind = query.entries()[1].kind
    if not (form := query.variant.brand_forms.get(kind)):
        return Reply(query.verdict(f"a Brand cannot be {a_thing(kind)}", False))
    who = who_qualifies(form.open_to[BrandSource.SHAPE])
    told = query.verdict(f"{who} can reshape a Brand into {a_thing(kind)}")
    return Reply(told + " A Kensei can also take their own weapon's forms." * (who != "anyone"))


def is_of_a_brand(query: Query) -> bool:
    first, *others = (each.said.thing in query.variant.brands for each in query["item"])
    return first and not any(others)


def is_of_merit(query: Query) -> bool:
    """Tells `best` and `most damage` from `lightest`, which ranks by one plain figure."""
    is_most = set(query["figure"]) <= {"damage", "AC"} and "least" not in query["order"]
    is_of_gems = any(sort.startswith("gem") for sort in query["sort"])
    return is_most and bool(query["best"] or query["figure"]) and not is_of_gems


def ranking(query: Query) -> Reply:
    wanted, figure = sort_of(query, "items"), figure_named(query["figure"][0])
    if query["order"]:
        figure = replace(figure, lowest_first=query["order"][0] == "least")
    selected = filters.select(query.almanac, wanted)
    entries = figure.ranked(each.worn_by(query.character) for each in selected)
    if not entries:
        raise no_entry(f"{query.variant.title} {wanted} by {figure.name}")
    leaders = (each.name for each in entries if figure.of(each) == figure.of(entries[0]))
    lead = (
        f"{'Lowest' if figure.lowest_first else 'Highest'} in {figure.name}, at "
        f"{figure.shown(entries[0])}: {listed(leaders, at_most=_RANKED_FIRST)}."
    )
    return replies.ranking(wanted, figure, entries).prefaced(lead)


def listing(query: Query) -> Reply:
    wanted = sort_of(query, "items")
    if entries := filters.select(query.almanac, wanted):
        return replies.listing(wanted, entries)
    raise no_entry(f"{query.variant.title} {wanted}")


def is_of_anyone(query: Query) -> bool:
    """Tells `how do I get telepathy` from `do elves get telepathy`."""
    return not (query.question.wants_yes_or_no and query["character"])


def sources(query: Query) -> Reply:
    if reply := replies.sources_of(query.almanac, query["power"][0]):
        return reply
    raise no_entry(f"{query.variant.title} {query['power'][0]}")


def monster(query: Query) -> Reply:
    target = _target(query)
    elements = {"is vulnerable to": target.forms[0].weak_to, "resists": target.forms[0].resists}
    told = listed(f"{verb} {listed(each)}" for verb, each in elements.items() if each)
    reply = damage.introduction(target)
    is_asked = told and query["weakness"]
    return reply.prefaced(query.verdict(f"{target.name} {told}")) if is_asked else reply


def hated_material(query: Query) -> Reply:
    target, name = _target(query), query.materials[0].name
    hates = name in target.forms[0].hates
    verdict = f"{target.name} takes {'extra' if hates else 'no special'} damage from {name}"
    return Reply(f"{query.verdict(verdict, hates)} {damage.weaknesses(target)}")


def attack(query: Query) -> Reply:
    weapons = query.entries()
    if other := next((each for each in weapons if each.kind.damage is None), None):
        raise BadInput(f"Forgebot has no damage figures for {other.name}; name a weapon.")
    if weapons[1:]:
        return attacks.comparison(_target(query), query.character, weapons)
    return attacks.one_weapon(_target(query), query.character, weapons[0])


def best_against(query: Query) -> Reply:
    target, wanted = _target(query), sort_of(query)
    weapons = weapons_to_rank(query.almanac.variant, wanted, query.character)
    return attacks.ranking(target, query.character, wanted, weapons)


def _target(query: Query) -> damage.Target:
    game, forms = query.almanac.variant, (query["foe"] or query["monster"])[0]
    if game.blows is None:
        raise BadInput(f"Forgebot has no monsters for {game.title}, only for EvilHack and Hack'EM.")
    if len(names := dict.fromkeys(each.name for each in forms)) > 1:
        raise BadInput(f"That foe may be {listed(names, 'or', at_most=_MOST_FOES)}; name one.")
    if forms[0].random:
        raise BadInput(f"Each game invents the {forms[0].name} anew, so it has no figures.")
    return damage.Target(game.title, game.blows, forms)
