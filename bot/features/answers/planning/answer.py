"""Answers with a plan for a target, from a stock."""

from collections.abc import Iterator

from bot.features.answers.character import Character, assumptions
from bot.features.answers.odds.affixing import assumed_of, smith_of
from bot.features.answers.paste.stock import Stock, StockSource, stock_of
from bot.features.answers.planning.chances import outlook_of
from bot.features.answers.planning.choosing import Plan, choose_plan
from bot.features.answers.planning.course import Method, course_of
from bot.features.answers.planning.losses import losses
from bot.features.answers.planning.merit import best_forgeable, merit
from bot.features.answers.planning.shopping import Supply
from bot.features.answers.planning.target import Target
from bot.features.answers.planning.text import PlanText
from bot.features.answers.planning.tree import leaves
from bot.gamedata.loader import real_game
from bot.messages.json_forms import item_json
from bot.messages.reply import Reply
from bot.rules.inventory.description import Description, IllegalMaterial
from bot.rules.making.routes import possible_materials
from bot.rules.model.catalogue import Category
from bot.rules.model.items import Beatitude, Item
from bot.text.bad_input import BadInput
from bot.text.grammar import chance_text, joined

_PLAIN_HAMMER = Method(Beatitude.UNCURSED, Beatitude.UNCURSED)


def plan_answer(source: StockSource, target: Target) -> Reply:
    """The target must be something that a recipe makes."""
    return _answer(_supply_for(source), target, stock_of(source))


def best_answer(source: StockSource, category: Category) -> Reply:
    """Plans the best weapon or armor that the character can use."""
    stock = stock_of(source)
    variant, character = source.variant, stock.character
    best = best_forgeable(variant, character, category)
    if best is None:
        raise BadInput(f"No recipe makes any {category} that this character can use.")
    thing, material = variant.things[best.kind.name], variant.materials[best.material.name]
    target = Target(thing, Description(thing.name, thing, material=material))
    skills = ", of those that the role can train" * bool(character.role)
    measure = f"damage{skills}" if best.kind.damage else "AC"
    reply = _answer(_supply_for(source), target, stock)
    return reply.with_small_print(f"That is the best by {measure}.", assumptions(character, "race"))


def _supply_for(source: StockSource) -> Supply:
    if source.hero and not source.hero.sandbox:
        return Supply.of_dungeon(source.variant, source.hero.depth)
    return Supply.of_real_game(source.variant, real_game(source.variant).generation)


def _answer(supply: Supply, target: Target, stock: Stock) -> Reply:
    variant, material, character = supply.variant, target.said.material, stock.character
    if material and material not in possible_materials(target.thing):
        raise IllegalMaterial(target.thing, material)
    lines = sorted(stock.without_hammer, key=lambda line: (line.in_bag, line.in_use))
    hammer = stock.hammers[0].item.beatitude if stock.hammers else Beatitude.UNCURSED
    plan = choose_plan(supply, target, lines, hammer, character)
    smith = smith_of(character, plan.course.last.hammer)
    outlook = outlook_of(variant, target, plan.course, smith)
    used = [lines[i] for i in sorted({x.held for x in leaves(plan.root) if x.held is not None})]

    def unprepared() -> Iterator[str]:
        as_it_is = Method(hammer, hammer)
        course = plan.course.method != as_it_is and course_of(variant, target, plan.root, as_it_is)
        chance = outlook_of(variant, target, course, smith).chance if course else 0
        if 0 < chance < outlook.chance:
            yield f"Without that it works {chance_text(chance)} of the time."

    text = PlanText(supply, target, plan, stock, lines, hammer, outlook.chance)
    plain = _with_plain_hammer(supply, target, plan, character)
    summary = joined(
        stock.other_game_warning,
        text.opening(),
        *text.preparation(),
        *unprepared(),
        *text.finishing(),
        assumed_of(smith) if plan.course.finished.stud else "",
        *losses(variant, target, plan.course, used, plain),
        *text.risks(),
        *text.notes(used),
    )
    event = {
        "kind": "planned",
        "item": item_json(None, outlook.item),
        "chance": float(outlook.chance),
    }
    return Reply(
        summary,
        text.blocks(),
        stock.other_game_hints("plan", target.thing.name),
        title="The plan",
        events=(event,),
        paste=stock.paste,
    ).with_small_print(*stock.notes)


def _with_plain_hammer(
    supply: Supply, target: Target, plan: Plan, character: Character
) -> Item | None:
    """Returns what an uncursed hammer would make, if that also does and is in some way better."""
    variant, made = supply.variant, plan.course.finished
    course = course_of(variant, target, plan.root, _PLAIN_HAMMER)
    if course is None or target.unmet(other := course.finished):
        return None
    is_better = merit(variant, character, other) > merit(variant, character, made)
    return other if is_better or other.enchantment > made.enchantment else None
