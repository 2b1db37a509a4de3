"""A plan as an opening sentence, its chores, numbered steps, a shopping list and a tree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from bot.features.answers.odds.affixing import SAFE_ON_ARMOR, SAFE_ON_WEAPONS
from bot.features.answers.paste.pasted_pack import PackLine
from bot.features.answers.paste.stock import Stock
from bot.features.answers.planning.choosing import OutOfReach, Plan
from bot.features.answers.planning.course import Part, Step
from bot.features.answers.planning.shopping import Supply
from bot.features.answers.planning.target import UNPLANNED, Target
from bot.features.answers.planning.tree import Leaf, leaves
from bot.messages.blocks import Section, non_empty
from bot.messages.pictures import Source, Tree
from bot.rules.forge.affixing import sound_gem
from bot.rules.model.items import Beatitude, Item
from bot.text.events import Voice, explain
from bot.text.grammar import chance_text, counted, listed, plural
from bot.text.render.item_names import a_thing, an_item, batch_size, item_name

_MOST_IN_THE_SUMMARY = 4
_DEPENDABLE, _AS_GOOD_AS_SURE = Fraction(9, 10), Fraction(99, 100)
_TO_MAKE = {
    Beatitude.BLESSED: "bless {} with holy water",
    Beatitude.UNCURSED: "make {} uncursed",
    Beatitude.CURSED: "curse {} with unholy water",
}
_WHY_NOT = {
    "material": "Its material is left to chance.",
    "quality": "It cannot be {said.quality}: quality is for EvilHack's gear, artifacts apart.",
    "enchantment": "Neither these parts nor safe scrolls give it {said.enchantment:+}.",
    "proofed": "It cannot be proofed.",
    "stud": "That gem cannot be set in it.",
    "object_property": "No forging or gem gives it that property.",
    UNPLANNED: "A plan does not see to erosion, charges or dragon scales.",
}


@dataclass(frozen=True)
class PlanText:
    supply: Supply
    target: Target
    plan: Plan
    stock: Stock
    held: Sequence[PackLine]
    hammer: Beatitude
    chance: Fraction

    def opening(self) -> str:
        course, missing, chance = self.plan.course, self._missing, self.chance
        made = _name(course.last, course.finished)
        if self.plan.root.recipe.makes_batch:
            made = f"a batch of {_batch_name(course.last, course.finished)}"
        text = (
            f"In {self.supply.variant.title}, {made} takes {counted(len(course.steps), 'forging')}"
        )
        if missing:
            fits = len(missing) <= _MOST_IN_THE_SUMMARY
            text += f"; find {listed(missing) if fits else f'{len(missing)} kinds of item'}"
        elif self._moves_on_after:
            text += f" at {len(self._moves_on_after) + 1} forges"
        elif any(self.preparation()) or any(self.finishing()):
            text += " and some other work"
        elif chance >= _DEPENDABLE:
            text += ", with nothing missing"
        if unmet := self.target.unmet(course.finished):
            reasons = (_WHY_NOT[trait].format(said=self.target.said) for trait in unmet)
            return f"{text}. That is not all you asked for. {' '.join(reasons)}"
        odds = f" It works {chance_text(chance)} of the time." * (chance < _AS_GOOD_AS_SURE)
        return f"{text}.{odds}"

    def preparation(self) -> Iterator[str]:
        course = self.plan.course
        first, last = course.steps[0], course.last
        at_first = [_TO_MAKE[first.hammer].format("the hammer")] * (first.hammer is not self.hammer)
        at_last = [_TO_MAKE[last.hammer].format("the hammer")] * (last.hammer is not first.hammer)
        if raised := [part for part in (last.first, last.second) if part.gained]:
            which = "both parts" if raised[1:] else self._before_enchanting(raised[0])
            at_last.append(f"enchant {which} to {_by_scrolls(self.supply, raised[0].item)}")
        if first is last:
            at_first, at_last = at_first + at_last, []
        if at_first:
            yield f"First {listed(at_first)}."
        if at_last:
            yield f"Before step {len(self._numbers)}, {listed(at_last)}."

    def finishing(self) -> Iterator[str]:
        made, finished = self.plan.course.last.made, self.plan.course.finished
        chores = []
        if finished.stud:
            chores.append(
                f"affix the {finished.stud.name} at the forge (a failure costs only the gem)"
            )
        if finished.enchantment != made.enchantment:
            chores.append(f"enchant it to {_by_scrolls(self.supply, finished)}")
        if finished.proofed != made.proofed:
            chores.append("proof it with an enchanting scroll read while confused")
        if finished.beatitude is not made.beatitude:
            chores.append(_TO_MAKE[finished.beatitude].format("it"))
        if chores:
            yield f"Afterwards, {listed(chores)}."

    def notes(self, used: Sequence[PackLine]) -> Iterator[str]:
        if not self.plan.is_best:
            yield "The search hit its limit, so there may be a better plan."
        wanted = {leaf.item.thing: leaf.item.quantity for leaf in self._to_find}
        items = [line.item for line in self.held]
        if short := {
            i.kind.name for i in items if i.forgeable and i.quantity < wanted.get(i.thing, 0)
        }:
            names = listed(map(plural, sorted(short)))
            yield f"Held {names} count too, if new ones stack with them."
        if packed := dict.fromkeys(line.item.thing.name for line in used if line.in_bag):
            yield f"From the bag, take {listed(packed)}."
        if self.target.said.count not in (None, 1):
            yield f"The plan is for one{' batch' * self.plan.root.recipe.makes_batch}."
        if any(i.thing is self.target.thing and not self.target.unmet(i) for i in items):
            yield "That is for another: one is held already."

    def risks(self) -> Iterator[str]:
        course, variant = self.plan.course, self.supply.variant
        if self.chance < _AS_GOOD_AS_SURE and any(step.branch.parts[1:] for step in course.steps):
            yield "Batches make one stack only if they come out alike."
        if course.last.rolls_material:
            yield f"Its material is rolled, and {course.finished.material.name} is the likeliest."
        if risky := sorted({self._number(step) for step in course.may_cool}):
            yield (
                f"The property may cool the forge at step {listed(map(str, risky), 'or')}; "
                "if it does, carry on at another."
            )
        elif course.last.made.object_property:
            yield "The property may cool the forge, once the piece is made."
        if artifacts := self._artifacts:
            charges = counted(artifacts, "charge")
            spends = f" and spends {charges}" if variant.hammer.max_charges else ""
            yield f"It cools {counted(artifacts, 'forge')}{spends}."
        if steps := self._moves_on_after:
            yield f"Find another forge after step {listed(map(str, steps))}."
        if self._lacks_charges:
            yield f"The hammer has {self.stock.hammers[0].item.charges}, so it must be recharged."

    def blocks(self) -> tuple[Section | Tree, ...]:
        times = Counter(map(self._key, self.plan.course.steps))
        entries = tuple(
            f"{number}. {key[1]}{f' (x{times[key]})' * (times[key] > 1)}"
            for key, number in self._numbers.items()
        )
        long_list = self._missing if len(self._missing) > _MOST_IN_THE_SUMMARY else ()
        sections = non_empty(Section("Find", long_list), Section("Steps", entries))
        last = self.plan.course.last
        return (*sections, self._tree(Part(last.branch, last.made)))

    @cached_property
    def _numbers(self) -> dict[tuple[tuple[int, int], str], int]:
        """Repeats of a step are done together, stage by stage, and the last step comes last."""
        *early, last = map(self._key, self.plan.course.steps)
        return {key: number for number, key in enumerate([*sorted(set(early)), last], start=1)}

    def _number(self, step: Step) -> int:
        return self._numbers[self._key(step)]

    def _key(self, step: Step) -> tuple[tuple[int, int], str]:
        recipe, made = step.branch.recipe, _name(step, step.made.times(1))
        if recipe.makes_batch:
            made = f"{batch_size(recipe)} {_batch_name(step, step.made)}"
        dark = " (in the dark)" * recipe.needs_darkness
        parts = f"{self._label(step.first)} + {self._label(step.second)}"
        return step.branch.stage, f"{parts} = {made}{dark}"

    def _steps_to(self, part: Part) -> list[Step]:
        return [step for step in self.plan.course.steps if step.branch is part.node]

    def _label(self, part: Part) -> str:
        if not isinstance(part.node, Leaf):
            return _name(self._steps_to(part)[0], part.item)
        letter = part.node.held is not None and self.held[part.node.held].letter
        return f"{letter}) {item_name(part.item)}" if letter else item_name(part.item)

    def _before_enchanting(self, part: Part) -> str:
        item = replace(part.item, enchantment=part.item.enchantment - part.gained)
        return f"the {item_name(item)}"

    def _tree(self, part: Part) -> Tree:
        if isinstance(part.node, Leaf):
            return Tree(
                self._label(part), Source.MISSING if part.node.held is None else Source.HELD
            )
        steps = self._steps_to(part)
        parts = tuple(self._tree(each) for step in steps for each in (step.first, step.second))
        return Tree(self._label(part), Source.FORGED, self._number(steps[0]), parts)

    @cached_property
    def _to_find(self) -> list[Leaf]:
        return [leaf for leaf in leaves(self.plan.root) if leaf.held is None]

    @property
    def _artifacts(self) -> int:
        return sum(step.branch.recipe.makes_artifact for step in self.plan.course.steps)

    @property
    def _moves_on_after(self) -> list[int]:
        return sorted(self._number(s) for s in self.plan.course.steps[:-1] if s.made.artifact)

    @property
    def _lacks_charges(self) -> bool:
        charges = self.stock.hammers[0].item.charges if self.stock.hammers else None
        return charges is not None and charges < self._artifacts

    @cached_property
    def _missing(self) -> tuple[str, ...]:
        alike: dict[Item, list[Leaf]] = {}
        for leaf in self._to_find:
            alike.setdefault(leaf.item.times(1), []).append(leaf)
        return (*(_a_find(self.supply, group) for group in alike.values()), *self._other_needs())

    def _other_needs(self) -> Iterator[str]:
        variant, course = self.supply.variant, self.plan.course
        taken = Counter(leaf.held for leaf in leaves(self.plan.root))
        spare = (line.item for index, line in enumerate(self.held) if not taken[index])
        gem = course.finished.stud
        if gem and not any(item.kind is gem and sound_gem(variant, item) for item in spare):
            yield a_thing(gem)
        if self.stock.paste and not self.stock.hammers:
            yield a_thing(variant.hammer)
        if self._lacks_charges:
            yield "a way to recharge the hammer"
        for index, line in enumerate(self.held):
            is_stuck = line.in_hand or (line.in_use and line.item.kind.slot)
            if taken[index] and is_stuck and line.item.beatitude is Beatitude.CURSED:
                yield f"a way to uncurse {line.letter or line.item.thing.name}"


def _name(step: Step, item: Item) -> str:
    """Names what a step makes, leaving out a material that is rolled."""
    if step.rolls_material:
        item = replace(item, material=item.kind.usual_material)
    is_notable = item.proofed and not item.artifact
    return item_name(replace(item, charges=None, proofed=is_notable), as_catalogued=True)


def _batch_name(step: Step, item: Item) -> str:
    return _name(step, item.times(2)).removeprefix("2 ")


def _by_scrolls(supply: Supply, item: Item) -> str:
    safe = SAFE_ON_ARMOR if item.kind.is_armor_or_barding else SAFE_ON_WEAPONS
    is_a_leap = not supply.variant.is_for_heroes and item.enchantment > safe + 1
    leap = f" (by a lucky blessed one at {safe:+}, as any read higher may destroy it)"
    return f"{item.enchantment:+} with scrolls{leap * is_a_leap}"


def _a_find(supply: Supply, alike: list[Leaf]) -> str:
    item, asides = alike[0].item, []
    if item.artifact:
        return item.artifact.name
    if item.material is not item.kind.usual_material and all(each.any_metal for each in alike):
        asides.append("any metal")
    if item.object_property:
        asides.append("rare")
    if depth := supply.deeper.get(item.kind):
        asides.append(f"from depth {depth}")
    name = an_item(replace(item, charges=None, quantity=sum(each.item.quantity for each in alike)))
    return f"{name} ({', '.join(asides)})" if asides else name


@explain.register
def _(refusal: OutOfReach, voice: Voice) -> str:
    material = refusal.material.name if refusal.material else "any material"
    return (
        f"No chain of recipes makes {a_thing(refusal.thing)} of {material}; leave the material out."
    )
