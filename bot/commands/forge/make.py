"""The `make` command."""

from dataclasses import replace
from functools import partial

from bot.commands.forge.work import Work
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.commands.resolve.item_name import unknown_thing
from bot.messages.reply import Reply
from bot.rules.dnethack.reshaping import shapeable_forms
from bot.rules.inventory.description import IllegalMaterial
from bot.rules.making.aims import aim_for, in_reach
from bot.rules.making.steps import Collected, NothingInReach, reshape_step, restore_brand
from bot.rules.model.catalogue import Kind, Material, Thing
from bot.rules.planning.goals import possible_materials
from bot.text.bad_input import BadInput
from bot.text.events import tell
from bot.text.events.making import in_brief
from bot.text.parse.cleanup import name_key
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing

MAX_FORGINGS_AT_ONCE = 20
"""Once it has done this many, `make all` begins nothing more."""

_EVERYTHING = ("all", "everything", "new", "allnew", "itall", "themall")


@command(
    "make",
    Group.FORGE,
    Argument(
        "thing",
        "What to make, in a material if you like; or: all",
        required=True,
        offers=Offers.MAKEABLE,
    ),
    Argument("confirm", "Go ahead even if it uses up an artifact or the best gear", Shape.FLAG),
    does="Make a thing in as many forgings as it takes, or all that is new and in reach.",
    examples=("make all", "make axe"),
)
def make(context: Context, thing: str, confirm: bool = False) -> Reply:
    confirmed, reshapes = confirm or context.hero.sandbox, context.variant.switches.collects_forms
    if name_key(thing) in _EVERYTHING:
        return _collect_forms(context) if reshapes else _forge_all(context, confirmed=confirmed)
    wanted, material = _wanted(context, thing)
    if reshapes and isinstance(wanted, Kind):
        return context.act(partial(reshape_step, kind=wanted))
    aim = aim_for(context.hero, wanted, material)
    if refusal := aim.refusal(confirmed=confirmed):
        raise refusal
    work = Work(context)
    work.follow(aim.steps)
    return work.reply()


def _wanted(context: Context, text: str) -> tuple[Thing, Material | None]:
    variant = context.variant
    wanted = read_item(variant, text)
    thing = wanted.form or wanted.thing
    if thing is None:
        raise unknown_thing(context, variant, wanted.name)
    if thing not in variant.cookbook.results and thing not in variant.brand_forms:
        raise BadInput(
            f"The forge cannot make {a_thing(thing)}; {context.spell('next')} has ideas."
        )
    if wanted.material and variant.brands:
        raise BadInput("A Brand keeps its material; name only the form.")
    if wanted.count not in (None, 1) or not replace(wanted, material=None, form=None).is_bare:
        raise BadInput(f"To make {a_thing(thing)}, give just its name, and a material if you like.")
    if wanted.material and wanted.material not in possible_materials(thing):
        raise IllegalMaterial(thing, wanted.material)
    return thing, wanted.material


def _forge_all(context: Context, *, confirmed: bool) -> Reply:
    work = Work(context)
    while work.forgings < MAX_FORGINGS_AT_ONCE:
        found = in_reach(context.hero, uses_gear=confirmed)
        aim = next((aim for aim in found if not aim.refusal(confirmed=confirmed)), None)
        if aim is None or not work.follow(aim.steps):
            break
    if not work.forgings:
        found = in_reach(context.hero, uses_gear=True)
        refusals = (aim.refusal(confirmed=confirmed) for aim in found)
        raise next(filter(None, refusals), NothingInReach())
    return work.reply()


def _collect_forms(context: Context) -> Reply:
    """The Brand ends in the form that it had, which is the player's to choose."""
    hero = context.hero
    forms = [kind for kind in shapeable_forms(hero) if kind.name not in hero.discoveries]
    if not forms:
        raise NothingInReach
    steps = [partial(reshape_step, kind=kind) for kind in forms]
    steps.append(partial(restore_brand, before=hero.pack))
    events = [event for step in steps for event in context.play(step).events]
    return context.report(tell([Collected(tuple(forms)), *in_brief(events)]), events)
