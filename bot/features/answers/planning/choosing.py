"""Chooses a plan: the least trouble that gives all that was asked, then the best outcome.

The search finds a few trees, one for each way in which a trait may be come by. Each is then
bettered by trying other held items and orders, as the rules would play them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import NamedTuple

from bot.features.answers.character import Character
from bot.features.answers.paste.pasted_pack import PackLine
from bot.features.answers.planning.course import Course, Method, course_of
from bot.features.answers.planning.goals import Need
from bot.features.answers.planning.merit import merit
from bot.features.answers.planning.shopping import FORGING, Supply
from bot.features.answers.planning.target import Target
from bot.features.answers.planning.tree import Branch, Leaf, Node, find_tree, leaves
from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Material, Thing
from bot.rules.model.forging_rules import BOUGHT_WITH_ENCHANTMENT
from bot.rules.model.items import HOLINESS, Beatitude, Item, Quality
from bot.rules.model.variant import Variant
from bot.rules.surplus.worth import worth

MAX_TRIALS = 60
"""The most variations of one tree that are played."""

# Chores and risks are priced as finds are, a common find being 1.
_POINT_OF_ENCHANTMENT = 0.5
_HOLY_WATER, _UNHOLY_WATER = 1.0, 2.0
_GEM = 4.5
_GAMBLE = 0.5


class OutOfReach(Refusal):
    """No chain of recipes carries that material to the target."""

    thing: Thing
    material: Material | None


@dataclass(frozen=True, slots=True)
class Plan:
    root: Branch
    course: Course
    is_best: bool


class _Rank(NamedTuple):
    """Lower is better, field by field."""

    unmet: int
    trouble: float
    demerit: tuple[float, ...]
    spent: tuple[int, ...]


class _Trial(NamedTuple):
    rank: _Rank
    root: Branch
    course: Course


def choose_plan(
    supply: Supply,
    target: Target,
    lines: Sequence[PackLine],
    hammer: Beatitude,
    character: Character,
) -> Plan:
    judge = _PlanJudge(supply.variant, target, lines, hammer, character)
    trials: list[_Trial] = []
    is_best = True
    for need, held in _searches(supply.variant, target, [line.item for line in lines]):
        if found := find_tree(supply, need, held):
            is_best &= found.exhaustive
            trials += filter(None, [judge.bettered(found.root)])
    if not trials:
        raise OutOfReach(target.thing, target.said.material)
    _, root, course = min(trials, key=lambda trial: trial.rank)
    return Plan(root, course, is_best)


def _searches(
    variant: Variant, target: Target, held: list[Item]
) -> Iterator[tuple[Need, tuple[Item, ...]]]:
    """Yields what to search for, and among what. An item that is ruled out has a count of 0."""
    quality, plus = target.said.quality, target.said.enchantment or 0
    kinds = [set(Quality)]
    if quality and quality is not Quality.INFERIOR and variant.has_quality(target.thing):
        # An inferior part spoils all that is made of it, and fine ones may keep enchantment from
        # buying quality.
        mixable = {Quality.EXCEPTIONAL} if variant.forging.judges_gear_alone else set()
        kinds = [set(Quality) - {Quality.INFERIOR}, {Quality.NORMAL, *mixable}]
        if sum(item.quantity for item in held if item.quality is quality) > 1:
            kinds.append({quality, Quality.EXCEPTIONAL})
    unusable = variant.forging.indestructible
    pools = dict.fromkeys(
        tuple(i if i.quality in allowed and i not in unusable else i.times(0) for i in held)
        for allowed in kinds
    )
    needs = [target.need]
    if target.powers:
        needs.append(target.need._replace(powers=target.powers))
    if (carried := min(plus, max((item.enchantment for item in held), default=0))) > 0:
        needs.append(needs[-1]._replace(plus=carried))
    return ((need, pool) for need in needs for pool in pools)


@dataclass(frozen=True)
class _PlanJudge:
    variant: Variant
    target: Target
    lines: Sequence[PackLine]
    hammer: Beatitude
    character: Character

    def bettered(self, root: Branch) -> _Trial | None:
        best = self._by_best_method(root)
        left = MAX_TRIALS
        while best and left:
            roots = list(islice(self._variations(best.root), left))
            left -= len(roots)
            trials = filter(None, (self._tried(each, best.course.method) for each in roots))
            rival = min(trials, key=lambda trial: trial.rank, default=best)
            if rival.rank >= best.rank:
                break
            best = self._by_best_method(rival.root)
        return best

    def _by_best_method(self, root: Branch) -> _Trial | None:
        trials = filter(None, (self._tried(root, method) for method in self._methods()))
        return min(trials, key=lambda trial: trial.rank, default=None)

    def _methods(self) -> list[Method]:
        """The hammer is used as it is, unless what was asked for turns on it."""
        said, held, plain = self.target.said, self.hammer, Beatitude.UNCURSED
        methods = [Method(held, held)]
        if said.quality or said.enchantment:
            methods.append(Method(plain, plain))
        if said.quality and said.quality is not Quality.NORMAL:
            last = Beatitude.CURSED if said.quality is Quality.INFERIOR else Beatitude.BLESSED
            prices = (0, BOUGHT_WITH_ENCHANTMENT.get(said.quality, 0))
            methods += [Method(e, last, plus) for e in (last, held, plain) for plus in prices]
        return list(dict.fromkeys(methods))

    def _tried(self, root: Branch, method: Method) -> _Trial | None:
        course = course_of(self.variant, self.target, root, method)
        if course is None:
            return None
        ends = list(leaves(root))
        used = [self.lines[leaf.held] for leaf in ends if leaf.held is not None]
        trouble = sum(leaf.price for leaf in ends) + self._trouble(course)
        spent = (
            sum(line.in_use for line in used),
            sum(worth(self.variant, line.item).points for line in used),
            sum(line.in_bag for line in used),
        )
        unmet = len(self.target.unmet(course.finished))
        demerit = tuple(-figure for figure in merit(self.variant, self.character, course.finished))
        return _Trial(_Rank(unmet, round(trouble, 6), demerit, spent), root, course)

    def _trouble(self, course: Course) -> float:
        last, finished = course.last, course.finished
        points = last.first.gained + last.second.gained
        points += finished.enchantment - last.made.enchantment
        hammers = (self.hammer, *(step.hammer for step in course.steps))
        changes = [*pairwise(hammers), (last.made.beatitude, finished.beatitude)]
        lifts = [HOLINESS[after] - HOLINESS[before] for before, after in changes]
        gambles = len(course.may_cool) + sum(step.rolls_material for step in course.steps)
        return (
            FORGING * len(course.steps)
            + _POINT_OF_ENCHANTMENT * points
            + sum(lift * _HOLY_WATER if lift > 0 else -lift * _UNHOLY_WATER for lift in lifts)
            + _GEM * bool(finished.stud)
            + _GAMBLE * gambles
        )

    def _variations(self, root: Branch) -> Iterator[Branch]:
        """Yields the tree with a leaf picked second all the way up, or another item for it."""
        ends = list(leaves(root))
        used: Counter[int | None] = Counter()
        for leaf in ends:
            used[leaf.held] += leaf.item.quantity
        for leaf in ends:
            spare = {
                (line.item.times(leaf.item.quantity), line.in_use): index
                for index, line in reversed(list(enumerate(self.lines)))
                if line.item.thing is leaf.item.thing
                and line.item.quantity - used[index] >= leaf.item.quantity
            }
            others = [Leaf(item, index) for (item, _), index in spare.items() if item != leaf.item]
            for other in (leaf, *others):
                yield _changed(root, {leaf: other}, second=other)
                if other is not leaf:
                    yield _changed(root, {leaf: other})
        for place, leaf in enumerate(ends):
            for other in ends[:place]:
                one, two = leaf.item, other.item
                if one.thing is two.thing and one.quantity == two.quantity and one != two:
                    yield _changed(root, {leaf: other, other: leaf})


def _changed(branch: Branch, swaps: dict[Leaf, Leaf], second: Leaf | None = None) -> Branch:
    """Returns the tree with those leaves replaced, and with all that `second` goes into second."""

    def node(part: Node) -> Node:
        return swaps.get(part, part) if isinstance(part, Leaf) else _changed(part, swaps, second)

    pairs = ((node(first), node(other)) for first, other in branch.parts)
    parts = tuple((b, a) if second and second in leaves(a) else (a, b) for a, b in pairs)
    return replace(branch, parts=parts)
