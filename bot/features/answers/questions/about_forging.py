"""Answers the queries about the forge: recipes, plans, pairs, dips and gems."""

from collections.abc import Iterable
from dataclasses import replace

from bot.features.answers.almanac import figures
from bot.features.answers.character import taken_from_paste
from bot.features.answers.odds.affixing import affix_forecast
from bot.features.answers.odds.forging import Attempt, Component, forging_forecast
from bot.features.answers.odds.lava import dip_answer
from bot.features.answers.paste.described_item import item_of, read_one
from bot.features.answers.questions.about_items import compared
from bot.features.answers.questions.phrases import Named
from bot.features.answers.questions.query import Answer, Query, having, on_worker
from bot.framework.context import Context
from bot.framework.declaration import amended
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.play.resolve.ruleset import with_recipes
from bot.rules.exact_odds import Smith
from bot.rules.forge.affixing import USUAL_DEXTERITY
from bot.rules.model.catalogue import Artifact, Category, Kind, Thing
from bot.rules.model.cookbook import Cookbook, Recipe
from bot.rules.model.items import Beatitude
from bot.text.grammar import counted, listed
from bot.text.render.item_names import a_thing, ingredients_of, result_of

_USUAL_WEAPON = "long sword"


def recipe(context: Context, query: Query) -> Answer:
    (named,) = query.named("forged") or query.named("target")
    answer = _run(context, query, "recipe", item=named.text)
    is_a_yes = query["forged"] and named.said.is_bare and query.question.wants_yes_or_no
    return amended(answer, lambda reply: reply.prefaced("Yes.")) if is_a_yes else answer


def uses(context: Context, query: Query) -> Answer:
    (named,) = query.named("part") or query.named()
    return _run(context, query, "uses", item=named.text)


def stock(context: Context, query: Query) -> Answer:
    return _run(context, query, "canforge", items=_held(query), character=_options(query))


def plan(context: Context, query: Query) -> Answer:
    target, who = query.named("forged")[0].text, _options(query)
    return _run(context, query, "plan", target=target, items=_held(query), character=who)


def leads_to_it(query: Query) -> bool:
    """Tells `make a katana with a short sword` from `forge a mace with a dagger`."""
    cookbook, goal = query.variant.cookbook, query["forged"][0].said.thing
    parts = [part.said.thing for part in query["part"]]
    is_a_pair = len(parts) == 1 and parts[0] not in cookbook.needed_for([goal])
    is_a_pair |= len(parts) == 1 and cookbook.combining(goal, parts[0]) is not None
    return not is_a_pair or query.question.has("from", "into")


def lists_several(query: Query) -> bool:
    """Tells `with a mace and a flail` and `with 2 maces` from `with 12 daggers`, which is one."""
    parts = query["part"]
    is_several = len(parts) > 1 or parts[0].said.count == 2
    return is_several and query.question.has("with", "from", "uses")


def means_the_pack(query: Query) -> bool:
    return query.question.has("pack") or query.question.text.casefold().startswith("what can i")


def wants_a_plain_one(query: Query) -> bool:
    is_plain = query["target"][0].said.is_bare and query["part"][0].said.is_bare
    return is_plain and not query.question.has("should")


def starts_far_off(query: Query) -> bool:
    """Finds `from a dagger to a katana`, where a plan would rather look for long swords."""
    part, goal = query["part"][0].said, query["target"][0].said
    is_direct = any(part.thing in each.things for each in query.variant.cookbook.making(goal.thing))
    return goal.is_bare and part.count is None and not is_direct


def is_a_pair(query: Query) -> bool:
    """Lets a third item be named only if it is what the first two make."""
    first, second, *rest = (each.said.thing for each in query["item"])
    found = query.variant.cookbook.combining(first, second)
    is_joined = query.question.has("combine", "make", "become")
    return rest in ([], [found.result]) if found else is_joined and not rest


def _held(query: Query) -> str:
    hammers = (f"{beatitude} blacksmith hammer" for beatitude in query["hammer"])
    return ", ".join((*(part.text for part in query.named("part")), *hammers))


def _options(query: Query) -> str:
    """Writes the question's character as a command's option. The command reads the paste's."""
    fields = {name: value for each in query["character"] for name, value in each.known().items()}
    return " ".join(f"{name}={getattr(value, 'name', value)!s}" for name, value in fields.items())


def _run(context: Context, query: Query, command: str, **values: str) -> Answer:
    """Hands the values to a command that needs the asker's pack, or their standing."""
    return context.registry[command].run(context, **values, **query.game._asdict())


@on_worker
def pair(query: Query) -> Reply:
    variant = with_recipes(query.variant)
    named = query.named()[:2] or query.named("pair") * 2
    found = variant.cookbook.combining(*(item_of(variant, each.said).thing for each in named))

    def component(each: Named) -> Component:
        item = item_of(variant, each.said)
        count = found.needs(item.thing) if found and each.said.count is None else item.quantity
        return Component(item.times(count), scaled=each.said.dragon_scaled)

    first, second = map(component, named)
    hammers = [*map(Beatitude, query["hammer"])]
    attempt = Attempt(variant, first, second, _smith(query).hammer)
    return forging_forecast(attempt, hammers or [*Beatitude])


@on_worker
def dip(query: Query) -> Reply:
    letters = replace(query.letters, described=query.variant)
    reply = dip_answer(letters, query.named()[0].text, query.character)
    return reply.followed_by(taken_from_paste(query.character, "luck"))


def is_eroded(query: Query) -> bool:
    said = query.named()[0].said
    return bool(said.rust or said.corrosion)


@on_worker
def affix(query: Query) -> Reply:
    items = [item_of(query.variant, each.said) for each in query.named()]
    items += [] if items[1:] else [read_one(query.variant, _USUAL_WEAPON)]
    weapon, gem = sorted(items, key=lambda item: item.kind.category is Category.GEM)
    reply = affix_forecast(query.variant, [gem], weapon, _smith(query))
    return reply.followed_by(taken_from_paste(query.character, "luck", "dexterity"))


def has_a_gem(query: Query) -> bool:
    things = [each.said.thing for each in query["item"]]
    has_one = any(isinstance(each, Kind) and each.category is Category.GEM for each in things)
    is_a_recipe = things[1:] and not query["affix"] and query.variant.cookbook.combining(*things)
    return bool(query.variant.gems) and has_one and not is_a_recipe


def _smith(query: Query) -> Smith:
    who, hammer = query.character, Beatitude(next(iter(query["hammer"]), "uncursed"))
    return Smith(hammer, who.luck or 0, who.dexterity or USUAL_DEXTERITY)


@on_worker
def new_material(query: Query) -> Reply:
    variant, thing = with_recipes(query.variant), having(query, "material").entries()[0].thing
    wanted = query.materials[0]
    results = dict.fromkeys(each.result for each in variant.cookbook.using(thing))
    fitting = [each.name for each in results if isinstance(each, Kind) and wanted in each.made_of]
    verdict = query.verdict(f"a forge cannot turn {a_thing(thing)} into {wanted.name}", False)
    way = "A material changes only when two items are forged into a new one"
    if not results:
        return Reply(f"{verdict} {way}, and no recipe takes {a_thing(thing)}.")
    if not (fitting and wanted.forgeable):
        return Reply(f"{verdict} {way}, and none made from it can get {wanted.name} that way.")
    return Reply(
        f"{verdict} {way}: with a second part of {wanted.name}, it can become "
        f"{listed(fitting, 'or')}."
    )


@on_worker
def way_between(query: Query) -> Reply:
    """Gives the fewest forgings by which one thing ends up in another."""
    cookbook = with_recipes(query.variant).cookbook
    start, goal = (query.entries(meaning)[0].thing for meaning in ("part", "target"))
    ways: dict[Thing, tuple[Recipe, ...]] = {start: ()}
    for thing in (reached := [start]):
        for each in cookbook.using(thing):
            if each.result not in ways:
                ways[each.result] = (*ways[thing], each)
                reached.append(each.result)
    if not (way := ways.get(goal)):
        return Reply(
            query.verdict(f"no forgings turn {a_thing(start)} into {a_thing(goal)}", False)
        )
    told = f"{a_thing(start)} becomes {a_thing(goal)} in {counted(len(way), 'forging')}"
    steps = tuple(f"{ingredients_of(each)} = {result_of(each)}" for each in way)
    return Reply(query.verdict(told, True), (Section("Steps", steps),))


@on_worker
def charges(query: Query) -> Reply:
    variant, thing = query.variant, query["forged"][0].said.thing
    forged = list(_artifacts_on_the_way(variant.cookbook, thing))
    if not (forged and variant.hammer.max_charges):
        return Reply(query.verdict(f"forging {a_thing(thing)} takes no hammer charge", False))
    steps = (f"{each.name} ({ingredients_of(variant.cookbook.making(each)[0])})" for each in forged)
    total = f"{thing.name} takes {counted(len(forged), 'hammer charge')} in all"
    return Reply(f"{query.verdict(total, True)} That is one for {listed(steps)}.")


def _artifacts_on_the_way(cookbook: Cookbook, thing: Thing) -> Iterable[Artifact]:
    if isinstance(thing, Artifact) and (recipes := cookbook.making(thing)):
        for part in (recipes[0].first, recipes[0].second):
            yield from _artifacts_on_the_way(cookbook, part.thing)
        yield thing


@on_worker
def worth(query: Query) -> Reply:
    """Sets a result against its mightiest ingredient, which is what forging it would give up."""
    made, almanac = query.entries("forged")[0], query.almanac
    recipes = almanac.variant.cookbook.making(made.thing)
    names = (part.thing.name for each in recipes for part in (each.first, each.second))
    measure = figures.DAMAGE if figures.DAMAGE.of(made) else figures.AC
    rival = max((almanac.entries[name] for name in names), key=lambda e: measure.of(e) or 0)
    return compared(query, made, rival)
