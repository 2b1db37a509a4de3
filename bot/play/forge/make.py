"""The `make` command."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from bot.framework.context import Context
from bot.framework.declaration import CONFIRM, Argument, Group, command
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act, ask_first, play_step, report
from bot.play.forge import smithy
from bot.play.resolve.item_name import unknown_thing
from bot.rules.character.gear import TookUp, change_of_gear
from bot.rules.core.outcomes import Event, Refusal
from bot.rules.dnethack.reshaping import shapeable_forms
from bot.rules.dnethack.smithy_choices import pages_in_reach
from bot.rules.forge.forging import Forged
from bot.rules.inventory.description import IllegalMaterial
from bot.rules.inventory.losses import with_loss_noted
from bot.rules.making.aims import Aim, aim_for, in_reach
from bot.rules.making.routes import Bought, Held, Route, Stored, Takes, possible_materials
from bot.rules.making.steps import (
    Collected,
    Interrupted,
    Made,
    NewPartFirst,
    NothingInReach,
    WentIn,
    forge_step,
    reshape_step,
    restore_brand,
)
from bot.rules.model.catalogue import Kind, Material, Thing
from bot.rules.model.items import Item, census
from bot.rules.stakes import Stakes
from bot.rules.surplus.worth import is_fine, worth
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.events import tell
from bot.text.events.making import in_brief
from bot.text.parse.cleanup import name_key
from bot.text.parse.item import read_item
from bot.text.render.item_names import a_thing

MAX_FORGINGS_AT_ONCE = 20
"""`make all` starts no new thing after this many forgings."""

_EVERYTHING = ("all", "everything", "new", "allnew", "itall", "themall")


@command(
    "make",
    Group.FORGE,
    Argument(
        "thing",
        "What to make, in a material if you like; or: all",
        required=True,
        offers=completers.makeable,
    ),
    CONFIRM,
    slash="pack make",
    does="Make a thing in as many forgings as it takes, or all that is new and in reach.",
    examples=("make all", "make axe"),
)
def make(context: Context, thing: str) -> Reply:
    reshapes = context.variant.switches.collects_forms
    if name_key(thing) in _EVERYTHING:
        return _collect_forms(context) if reshapes else _forge_all(context)
    if reshapes and _is_smiths_work(context, thing):
        return smithy.forge(context, thing, "")
    wanted, material = wanted_thing(context, thing)
    if reshapes and isinstance(wanted, Kind):
        return act(context, partial(reshape_step, kind=wanted))
    return _forge_one(context, aim_for(context.hero, wanted, material))


def _is_smiths_work(context: Context, text: str) -> bool:
    """Whether it names a metal, or a thing that only a smith can make. A bare form is a Brand's."""
    variant, wanted = context.variant, read_item(context.variant, text)
    is_no_form = wanted.thing not in variant.brand_forms
    return wanted.thing in variant.cookbook.things and (is_no_form or wanted.material is not None)


def _forge_one(context: Context, aim: Aim) -> Reply:
    return _worked(context, aim, f"make {aim.name}").reply()


def forge_by_name(context: Context, aim: Aim, line: str) -> Reply:
    """Makes the known parts on the way, and tells of the last forging as of one by hand."""
    if unknown := aim.unknown_parts(context.hero):
        raise NewPartFirst(aim.thing, unknown[0])
    return _worked(context, aim, line).reply_about(aim.steps[-1])


def _worked(context: Context, aim: Aim, line: str) -> "Work":
    if aim.obstacle:
        raise aim.obstacle
    # A route is weighed whole, as a question half way along would show the dice so far.
    unnamed = (item for item in aim.costs if item.times(1) not in context.named_items)
    ask_first(context, Stakes(tuple(unnamed)), line)
    work = Work(context)
    work.follow(aim.steps)
    return work


def wanted_thing(context: Context, text: str) -> tuple[Thing, Material | None]:
    variant = context.variant
    wanted = read_item(variant, text)
    thing = wanted.form or wanted.thing
    if thing is None:
        raise unknown_thing(variant, wanted.name)
    if thing not in variant.cookbook.results and thing not in variant.brand_forms:
        raise BadInput(f"The forge cannot make {a_thing(thing)}; {as_command('next')} has ideas.")
    if wanted.material and variant.brands:
        raise BadInput("A Brand keeps its material; name only the form.")
    if wanted.count not in (None, 1) or not replace(wanted, material=None, form=None).is_bare:
        raise BadInput(f"To make {a_thing(thing)}, give just its name, and a material if you like.")
    if wanted.material and wanted.material not in possible_materials(thing):
        raise IllegalMaterial(thing, wanted.material)
    return thing, wanted.material


def _forge_all(context: Context) -> Reply:
    """Makes all that is new and in reach. What needs a question waits until nothing else does."""
    work, reaches = Work(context), Takes if context.goes_ahead else [Takes.PLAIN]
    while work.forgings < MAX_FORGINGS_AT_ONCE:
        found = chain.from_iterable(in_reach(context.hero, takes) for takes in reaches)
        aim = next((a for a in found if a.is_ready and (context.goes_ahead or not a.costs)), None)
        if aim is None or not work.follow(aim.steps):
            break
    if work.forgings:
        return work.reply()
    if aim := next(in_reach(context.hero, Takes.GEAR), None):
        return _forge_one(context, aim_for(context.hero, aim.thing, None))
    raise NothingInReach


def _collect_forms(context: Context) -> Reply:
    """Gives the Brand each new form in turn, and then the one that the player had chosen."""
    hero = context.hero
    pages = pages_in_reach(hero)
    shapeable = () if pages and not hero.pack.brands else shapeable_forms(hero)
    forms = [kind for kind in shapeable if kind.name not in hero.discoveries]
    if pages and not forms:
        # Pages compete for the ingots, so which to make is the player's call.
        raise BadInput(
            f"No new form is in reach, but the ingots are enough for a new page, as with "
            f"{as_command(f'forge {pages[0].name}')}; {as_command('forge')} shows the choices."
        )
    if not forms:
        raise NothingInReach
    steps = [partial(reshape_step, kind=kind) for kind in forms]
    steps.append(partial(restore_brand, before=hero.pack))
    events = [event for step in steps for event in play_step(context, step).events]
    return report(context, tell([Collected(tuple(forms)), *in_brief(events)]), events)


class Work:
    """The forgings of one command. Each is an action with its own dice, as by hand."""

    def __init__(self, context: Context) -> None:
        self.forgings = 0
        self._context = context
        self._before = context.hero
        self._events: list[Event] = []
        self._last: Sequence[Event] = ()
        self._made: dict[str, Item] = {}
        self._scrap = 0
        self._fine_parts: list[Item] = []

    def follow(self, steps: Sequence[Route]) -> bool:
        """Forges the steps and returns whether all were done. If the forge cools, work stops there.

        To roll it back would let a player see the dice and then choose again.
        """
        goal = steps[-1]
        letters: dict[object, str] = {held: held.letter for held in goal.held}
        for step in steps:
            pair = (step.first, step.second)
            parts = [part if isinstance(part, Bought | Stored) else letters[part] for part in pair]
            rule = partial(forge_step, recipe=step.recipe, parts=parts, keep=set(letters.values()))
            try:
                events = play_step(self._context, rule).events
            except Refusal:
                if not self.forgings:
                    raise
                self._events.append(Interrupted(goal.item.thing))
                return False
            forged = next(event for event in events if isinstance(event, Forged))
            letters[step] = forged.letter
            self._events += events
            self._last = events if step is goal else ()
            self.forgings += 1
            self._scrap += sum(part.price for part in parts if isinstance(part, Bought))
            self._fine_parts += (
                part.item.times(step.recipe.needs(part.item.thing))
                for part in pair
                if isinstance(part, Held | Stored) and is_fine(self._before.variant, part.item)
            )
            if step is goal or forged.item.thing.name not in self._before.discoveries:
                self._made.setdefault(forged.item.thing.name, forged.item)
        return True

    def reply(self) -> Reply:
        made = Made(tuple(self._made.values()), self.forgings, self._scrap, tuple(self._fine_parts))
        return self._ended([made, *self._change_of_gear(), *in_brief(self._events)])

    def reply_about(self, goal: Route) -> Reply:
        if not self._last:
            return self.reply()
        parts = [item.times(count) for item, count in census(goal.owned).items()]
        parts.sort(key=partial(worth, self._context.variant), reverse=True)
        last = [event for event in self._last if not isinstance(event, TookUp)]
        before = in_brief(self._events[: -len(self._last)])
        return self._ended(
            [*last, WentIn(tuple(parts), self._scrap), *self._change_of_gear(), *before]
        )

    def _change_of_gear(self) -> list[Event]:
        gear = change_of_gear(self._before, self._context.hero)
        return [gear] if gear else []

    def _ended(self, told: Sequence[Event]) -> Reply:
        """Ends the work, which a moderator can then undo as one loss."""
        self._context.replace_hero(with_loss_noted(self._context.hero, self._before, self._events))
        return report(self._context, tell(told), self._events)
