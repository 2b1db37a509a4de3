"""Answers the queries about the forge: recipes, plans, pairs, dips and gems."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from bot.features.answers.almanac import figures, filters
from bot.features.answers.character import taken_from_paste
from bot.features.answers.odds.affixing import affix_forecast
from bot.features.answers.odds.forging import Attempt, Component, forging_forecast
from bot.features.answers.odds.lava import dip_answer
from bot.features.answers.paste.described_item import item_of, read_one
from bot.features.answers.questions.about_items import compared
from bot.features.answers.questions.phrases import Named
from bot.features.answers.questions.query import Query, having
from bot.framework.context import Context
from bot.framework.declaration import BackgroundStep, CommitStep, amended
from bot.framework.dispatch import or_refusal
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.play.resolve.ruleset import with_recipes
from bot.rules.exact_odds import Smith
from bot.rules.forge.affixing import USUAL_DEXTERITY
from bot.rules.model.catalogue import Artifact, Category, Kind, Thing
from bot.rules.model.cookbook import Cookbook, Recipe
from bot.rules.model.items import Beatitude
from bot.text.grammar import counted, listed, plural
from bot.text.render.item_names import a_thing, ingredients_of, result_of

_USUAL_WEAPON = "long sword"
_BEYOND_A_RECIPE = ("class", "about", "character", "deal", "recipe", "use")
"""`is it hard to make` and `must I be lawful to make it` get no yes from there being a recipe."""


def recipe(query: Query) -> CommitStep:
    (named,) = query.named("forged") or query.named("target")
    step = _command(query, "recipe", item=named.text)
    asks_more = any(query[meaning] for meaning in _BEYOND_A_RECIPE)
    is_plain = query["forged"] and named.said.is_bare and not asks_more
    if is_plain and query.wants_a_verdict:
        return lambda context: amended(step(context), lambda reply: reply.prefaced("Yes."))
    return step


def uses(query: Query) -> CommitStep:
    (named,) = query.named("part") or query.named()
    return _command(query, "uses", item=named.text)


def uses_of_a_sort(query: Query) -> Reply:
    cookbook, sort = with_recipes(query.variant).cookbook, " ".join(query["class_of_part"])
    names = {each.thing.name for each in filters.select(query.almanac, sort)}
    found = [each for each in cookbook.recipes if any(t.name in names for t in each.things)]
    sort = sort if sort.endswith("s") else plural(sort)
    told = query.verdict(f"{counted(len(found), 'recipe')} can use {sort}", bool(found))
    return Reply(told, (Section("Recipes", _steps(found)),) if found else ())


def stock(query: Query) -> CommitStep:
    return _command(query, "canforge", items=_held(query), character=_options(query))


def plan(query: Query) -> CommitStep:
    (target,), who = query.named("forged") or query.named("target"), _options(query)
    return _command(query, "plan", target=target.text, items=_held(query), character=who)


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
    question = query.question
    asks_more = (query.unused or question.aside) and not question.has("make", "uses", "combine")
    return is_several and question.has("with", "from", "uses") and not asks_more


def means_the_pack(query: Query) -> bool:
    text = query.question.text.casefold()
    is_general = not query.letters.paste and (query.variant.smithing or query["character"])
    is_open = text.startswith(("what can i", "what should i")) and not is_general
    return query.question.has("pack") or is_open


def wants_a_plain_one(query: Query) -> bool:
    is_plain = query["target"][0].said.is_bare and query["part"][0].said.is_bare
    return is_plain and not query.question.has("should")


def starts_far_off(query: Query) -> bool:
    """Finds `from a dagger to a katana`, where a plan would rather look for long swords."""
    part, goal = query["part"][0].said, query["target"][0].said
    is_direct = _is_a_part(query.variant.cookbook, part.thing, goal.thing)
    return goal.is_bare and part.count is None and not is_direct


def is_a_pair(query: Query) -> bool:
    """Lets a third item be named only if it is what the first two make."""
    first, second, *rest = (each.said.thing for each in query["item"])
    found = query.variant.cookbook.combining(first, second)
    is_joined = query.question.has("combine", "make", "become")
    is_joined &= not query.question.has("ingots")
    return rest in ([], [found.result]) if found else is_joined and not rest


def doubles_into_it(query: Query) -> bool:
    """Finds `2 short swords = long sword`, whose long sword is no part."""
    part = query["pair"][0].said.thing
    found = query.variant.cookbook.combining(part, part)
    return found is not None and found.result is query["target"][0].said.thing


def makes_something(query: Query) -> bool:
    """Finds the items of one recipe, with none to spare."""
    said = [each.said for each in (*query["item"], *query["pair"])]
    found = query.variant.cookbook.combining(said[0].thing, said[-1].thing)
    held = sum(each.count or 1 for each in said)
    return found is not None and held <= found.first.count_needed + found.second.count_needed


def _held(query: Query) -> str:
    hammers = (f"{beatitude} blacksmith hammer" for beatitude in query["hammer"])
    return ", ".join((*(part.text for part in query.named("part")), *hammers))


def _options(query: Query) -> str:
    """Writes the question's character as a command's option. The command reads the paste's."""
    fields = {name: value for each in query["character"] for name, value in each.known().items()}
    return " ".join(f"{name}={getattr(value, 'name', value)!s}" for name, value in fields.items())


def _command(query: Query, name: str, **values: str) -> CommitStep:
    """Hands the values to a command that needs the asker's pack, or their standing."""

    def step(context: Context) -> Reply | BackgroundStep:
        run = partial(context.registry[name].run, context, **values, **query.game._asdict())
        answer = or_refusal(run, context.voice)
        return answer if isinstance(answer, Reply) else partial(or_refusal, answer, context.voice)

    return step


def pair(query: Query) -> Reply:
    variant = with_recipes(query.variant)
    named = query.named("pair") * 2 or query.named()[:2]
    found = variant.cookbook.combining(*(item_of(variant, each.said).thing for each in named))

    def component(each: Named) -> Component:
        item = item_of(variant, each.said)
        count = found.needs(item.thing) if found and each.said.count is None else item.quantity
        return Component(item.times(count), scaled=each.said.dragon_scaled)

    first, second = map(component, named)
    hammers = [*map(Beatitude, query["hammer"])]
    attempt = Attempt(variant, first, second, _smith(query).hammer)
    return forging_forecast(attempt, hammers or [*Beatitude])


def what_is_kept(query: Query) -> Reply:
    """Forges the parts as described: the `+4` that is asked about is not one of theirs."""
    return pair(having(query, "enchantment"))


def has_an_enchanted_part(query: Query) -> bool:
    first, second = (each.said for each in query["item"][:2])
    is_a_recipe = query.variant.cookbook.combining(first.thing, second.thing) is not None
    return is_a_recipe and is_a_pair(query) and bool(first.enchantment or second.enchantment)


def dip(query: Query) -> Reply:
    letters = replace(query.letters, described=query.variant)
    reply = dip_answer(letters, query.named()[0].text, query.character)
    return reply.followed_by(taken_from_paste(query.character, "luck"))


def is_eroded(query: Query) -> bool:
    said = query.named()[0].said
    return bool(said.rust or said.corrosion)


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


def is_a_shot(query: Query) -> bool:
    """Tells `flint in a sling` from `a ruby in a katana`."""
    launcher = query["item"][1].said.thing
    return has_a_gem(query) and isinstance(launcher, Kind) and launcher.is_launcher


def _smith(query: Query) -> Smith:
    who, hammer = query.character, Beatitude(next(iter(query["hammer"]), "uncursed"))
    return Smith(hammer, who.luck or 0, who.dexterity or USUAL_DEXTERITY)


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


def way_between(query: Query) -> Reply:
    """Gives the fewest forgings by which one thing ends up in another."""
    start, goal = (query.entries(meaning)[0].thing for meaning in ("part", "target"))
    if not (way := _ways_from(with_recipes(query.variant).cookbook, start).get(goal)):
        return Reply(
            query.verdict(f"no forgings turn {a_thing(start)} into {a_thing(goal)}", False)
        )
    told = f"{a_thing(start)} becomes {a_thing(goal)} in {counted(len(way), 'forging')}"
    return Reply(query.verdict(told, True), (Section("Steps", _steps(way)),))


def how_many(query: Query) -> Reply:
    """Counts one item in the other, making from it every part that can be."""
    start, goal = (each.thing for each in query.entries())
    cookbook = with_recipes(query.variant).cookbook
    first, second = (each.said.plural for each in query["item"])
    if second > first or (second == first and _is_a_part(cookbook, goal, start)):
        start, goal = goal, start
    ways = _ways_from(cookbook, start)
    if not ways.get(goal):
        recipes = listed((ingredients_of(each) for each in cookbook.making(goal)), "or")
        told = query.verdict(f"{a_thing(goal)} takes no {start.name}")
        return Reply(f"{told} It is {recipes}." if recipes else f"{told} No recipe makes it.")
    steps: list[Recipe] = []

    def needed(thing: Thing, depth: int) -> int:
        way = ways.get(thing)
        if not way or len(way) > depth:
            return int(thing is start)
        parts = (way[-1].first, way[-1].second)
        count = sum(part.count_needed * needed(part.thing, len(way) - 1) for part in parts)
        steps.append(way[-1])
        return count

    count = needed(goal, len(ways[goal]))
    told = f"{a_thing(goal)} takes {counted(count, start.name)}"
    return Reply(query.verdict(told), (Section("Steps", _steps(steps)),))


def one_is_in_the_other(query: Query) -> bool:
    """Finds `do I need a saddle for barding`."""
    cookbook, things = query.variant.cookbook, [each.said.thing for each in query["item"]]
    is_in = _is_a_part(cookbook, *things) or _is_a_part(cookbook, *reversed(things))
    return is_in and not query.question.has("with")


def _is_a_part(cookbook: Cookbook, part: Thing, whole: Thing) -> bool:
    return any(part in each.things for each in cookbook.making(whole))


def _ways_from(cookbook: Cookbook, start: Thing) -> dict[Thing, tuple[Recipe, ...]]:
    ways: dict[Thing, tuple[Recipe, ...]] = {start: ()}
    for thing in (reached := [start]):
        for each in cookbook.using(thing):
            if each.result not in ways:
                ways[each.result] = (*ways[thing], each)
                reached.append(each.result)
    return ways


def _steps(recipes: Iterable[Recipe]) -> tuple[str, ...]:
    return tuple(f"{ingredients_of(each)} = {result_of(each)}" for each in recipes)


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


def worth(query: Query) -> Reply:
    """Sets a result against its mightiest ingredient, which is what forging it would give up."""
    made, almanac = query.entries("forged")[0], query.almanac
    recipes = almanac.variant.cookbook.making(made.thing)
    names = (part.thing.name for each in recipes for part in (each.first, each.second))
    measure = figures.DAMAGE if figures.DAMAGE.of(made) else figures.AC
    rival = max((almanac.entries[name] for name in names), key=lambda e: measure.of(e) or 0)
    return compared(query, made, rival)
