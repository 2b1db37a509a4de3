"""Judges what the forge can do for a character, and picks what is worth doing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from bot.features.answers.advice.fit import VITAL, Fit, worth_of
from bot.features.answers.advice.works import Work, as_it_is, works_from
from bot.features.answers.almanac import figures
from bot.features.answers.character import ASSUMED
from bot.features.answers.odds.affixing import smith_of
from bot.features.answers.odds.dipping import DipOdds, Dipper, dip_odds
from bot.features.answers.paste.gear import HAND, Held, Place, Use, place_of
from bot.rules.character.gear import might_of
from bot.rules.exact_odds import affix_odds
from bot.rules.forge.affixing import hindrance_to, studded
from bot.rules.forge.forging import PROPERTY_COOLS_FORGE
from bot.rules.model.catalogue import Slot, Thing
from bot.rules.model.items import UNERODED, Beatitude, Item

# What each drawback is taken to cost, in points of AC or damage. They rank, and are never shown.
_LEAST_WORTH = 0.25
_NEW_SKILL = 1.5
_CURSED = 2
_A_STEP, _A_PART_IN_USE, _A_SPARE_ARTIFACT = 0.1, 0.02, 1
_EXCALIBUR = 5
_WEIGHT = 1 / 150
_A_SHARED_PART = 0.75
_BETTER_QUALITY = 0.1
_AN_ELEMENT = 5
_LOSS_OF_A_POWER = 2
"""A power in use counts this many times over, since the player may be relying on it."""
_OWED_TO_A_SPARE = 0.5
"""The share that is discounted of any gain that a spare item would give with no forging."""

_WEAPONS_TRIED = 6


class GemSetting(NamedTuple):
    """A gem to affix once the forging, if any, is done."""

    gem: Held
    chance: Fraction
    result: Item
    gain: float


@dataclass(frozen=True, slots=True)
class Upgrade:
    work: Work
    place: Place
    old: Held | None
    """What it is measured against."""
    gain: float
    worth: float
    hammer: Beatitude
    won: frozenset[str] = frozenset()
    lost: frozenset[str] = frozenset()
    given_up: tuple[tuple[Held, float], ...] = ()
    """The gear in use elsewhere that it takes or displaces, with the AC or damage lost."""
    rival: tuple[Held, float] | None = None
    """A spare item that gives part of the gain as it is, with how much."""
    setting: GemSetting | None = None
    mending: DipOdds | None = None
    objection: str = ""

    @property
    def uses(self) -> tuple[Held, ...]:
        return (*self.work.parts, *([self.setting.gem] if self.setting else ()))

    @property
    def cools(self) -> Fraction:
        return _chance_of_cooling(self.work.steps)


class Advice(NamedTuple):
    upgrades: tuple[Upgrade, ...]
    """The best for each place, best first."""
    alternatives: tuple[Upgrade, ...]
    passed_over: tuple[Upgrade, ...]
    """Those with better figures that are still not advised, each with its objection."""
    unused: tuple[Held, ...]
    """Spare armor that is better than what is worn, with no forging."""
    hammer: Beatitude
    """What the hammer can be made with the holy water held."""


def advise(fit: Fit) -> Advice:
    judge = _UpgradeJudge(fit)
    judged = [*judge.forgings(), *judge.mendings(), *judge.settings()]
    judged = _best_first(judge.with_gems(_best_first(judged)))
    sound = [u for u in judged if not u.objection and u.worth >= _LEAST_WORTH]
    chosen = _chosen(sound)
    alternatives = tuple(filter(None, (_alternative(best, sound) for best in chosen)))
    taken = {upgrade.place for upgrade in chosen}
    refused = [u for u in judged if u.objection and u.gain > 0 and u.place not in taken]
    passed_over = {u.place: u for u in sorted(refused, key=lambda u: (u.gain, u.worth))}
    unused = (held for held in judge.unused() if place_of(held.item.kind) not in taken)
    return Advice(
        chosen, alternatives, tuple(passed_over.values()), tuple(unused), judge.best_hammer
    )


def _best_first(upgrades: Iterable[Upgrade]) -> list[Upgrade]:
    return sorted(upgrades, key=lambda upgrade: -upgrade.worth)


def _would_spend(work: Work) -> bool:
    blessed = (replace(forging, hammer=Beatitude.BLESSED) for forging in work.forgings)
    return any(forging.work.spends_enchantment for forging in blessed)


def _chosen(candidates: list[Upgrade]) -> tuple[Upgrade, ...]:
    """Takes the best for each place in turn, preferring those that can all be done."""
    chosen: list[Upgrade] = []

    def worth(upgrade: Upgrade) -> float:
        return upgrade.worth - _A_SHARED_PART * any(shared(upgrade, other) for other in chosen)

    while candidates:
        chosen.append(best := max(candidates, key=worth))
        candidates = [other for other in candidates if other.place != best.place]
    return tuple(chosen)


def _alternative(best: Upgrade, candidates: list[Upgrade]) -> Upgrade | None:
    """Returns the next best that makes another thing, and does without one of the parts."""
    others = (u for u in candidates if u.place == best.place and not {*best.uses} <= {*u.uses})
    return next((u for u in others if u.work.item.thing is not best.work.item.thing), None)


def shared(one: Upgrade, other: Upgrade) -> list[Held]:
    """Returns the parts that both need, of which there are too few for both."""
    both = (*one.uses, *other.uses)
    return [
        part
        for part in dict.fromkeys(one.uses)
        if part in other.uses and _needed(part, both) > part.item.quantity
    ]


def _needed(part: Held, uses: tuple[Held, ...]) -> int:
    return uses.count(part) * (part.item.quantity if part.item.kind.missile else 1)


def _chance_of_cooling(steps: Iterable[Work]) -> Fraction:
    stays_hot = Fraction(1)
    for step in steps:
        if step.item.artifact:
            return Fraction(1)
        if step.item.object_property:
            stays_hot *= 1 - PROPERTY_COOLS_FORGE
    return 1 - stays_hot


@dataclass(frozen=True)
class _UpgradeJudge:
    fit: Fit
    _ranked: dict[Place, list[Held]] = field(default_factory=dict)
    _chances: dict[Held, Fraction] = field(default_factory=dict)

    @cached_property
    def hammer(self) -> Beatitude:
        hammer = self.fit.kit.hammer
        return hammer.item.beatitude if hammer else Beatitude.UNCURSED

    @cached_property
    def best_hammer(self) -> Beatitude:
        kit = self.fit.kit
        steps = [Beatitude.CURSED, Beatitude.UNCURSED, Beatitude.BLESSED]
        if not kit.variant.switches.has_quality and self.hammer is not Beatitude.BLESSED:
            steps.pop()
        water = len(kit.holy_water) if kit.hammer else 0
        return steps[min(steps.index(self.hammer) + water, len(steps) - 1)]

    def forgings(self) -> Iterator[Upgrade]:
        kit, hammer = self.fit.kit, self.best_hammer
        works = [(work, hammer) for work in works_from(kit, hammer, self._is_wanted)]
        # A blessed hammer trades high enchantments for quality, which is usually a loss.
        is_to_be_blessed = hammer is Beatitude.BLESSED and self.hammer is not hammer
        if is_to_be_blessed and any(_would_spend(work) for work, _ in works):
            plain = works_from(kit, Beatitude.UNCURSED, self._is_wanted)
            works += [(work, Beatitude.UNCURSED) for work in plain if _would_spend(work)]
        promising = self._promising([work for work, _ in works])
        judged = (self._judged(work, hammer) for work, hammer in works if work in promising)
        return filter(None, judged)

    def _promising(self, works: list[Work]) -> set[Work]:
        """Returns all armor, and the few weapons of each sort that deserve a slow, exact figure."""
        wielded = self._to_beat[HAND]
        skill = wielded and wielded.item.kind.skill
        sorts: defaultdict[object, list[Work]] = defaultdict(list)
        for work in works:
            kind = work.item.kind
            if place_of(kind) == HAND and not work.item.artifact:
                takes_gear_in_use = any(part.in_use for part in work.parts)
                is_hated = bool(self.fit.objection(work.item))
                sort = kind.skill == skill, kind.two_handed, takes_gear_in_use, is_hated
                sorts[sort].append(work)
        dropped = (work for alike in sorts.values() for work in self._not_worth_trying(alike))
        return set(works).difference(dropped)

    def _not_worth_trying(self, works: list[Work]) -> Iterator[Work]:
        """Yields all but the best two ways to each of the best few weapons."""
        ways: defaultdict[object, list[Work]] = defaultdict(list)
        for work in sorted(works, key=self._rough_worth, reverse=True):
            ways[work.item.kind, work.item.object_property].append(work)
        for rank, alike in enumerate(ways.values()):
            yield from alike[2:] if rank < _WEAPONS_TRIED else alike

    def _rough_worth(self, work: Work) -> float:
        item = work.item
        has_element = item.object_property and not self.fit.powers(item)
        return (
            float(might_of(item.times(1)))
            + self.fit.skill(item.kind)
            + _AN_ELEMENT * bool(has_element)
            - _CURSED * (item.beatitude is Beatitude.CURSED)
            - _A_STEP * len(work.parts)
        )

    def mendings(self) -> Iterator[Upgrade]:
        dipper = Dipper(self.fit.character.luck or 0)
        for place in (HAND, *Slot):
            old = self._to_beat[place]
            if not (old and old.in_use and old.is_known and old.item.material.metal):
                continue
            if old.item.erosion == UNERODED or old.is_cursed:
                continue
            mended = replace(old.item, erosion=UNERODED)
            gain = self.fit.figure(mended) - self.fit.figure(old.item)
            work = Work(mended, (old,))
            if gain <= 0 or self._is_matched(mended, self._rival(work, place)):
                continue
            odds = dip_odds(self.fit.kit.variant, old.item.times(1), dipper)
            if odds.dips_to_mend and not (odds.exploded or odds.lost):
                worth = gain * (1 - _A_STEP)
                yield Upgrade(work, place, old, gain, worth, self.best_hammer, mending=odds)

    def settings(self) -> Iterator[Upgrade]:
        """Yields the weapon in use as it is, which is worth something only with a gem."""
        if (old := self._to_beat[HAND]) and old.is_known and not old.is_cursed:
            yield Upgrade(as_it_is(old), HAND, old, 0, 0, self.best_hammer)

    def unused(self) -> Iterator[Held]:
        for slot in Slot:
            worn, spare = self.fit.kit.using(slot), self._best_spare(slot, ())
            is_plain = worn and worn.is_known and worn not in self.fit.powers_held
            if worn and is_plain and spare and self._figure(spare) > self._figure(worn):
                yield spare

    def _is_wanted(self, thing: Thing) -> bool:
        kind = Item.plain(thing).kind
        place = place_of(kind)
        return place is not None and (place != HAND or self.fit.would_fight_with(kind))

    @cached_property
    def _to_beat(self) -> dict[Place, Held | None]:
        """What an upgrade in each place has to beat."""
        kit = self.fit.kit
        standards = {p: kit.using(p) or self._best_spare(p, ()) for p in (HAND, *Slot)}
        wielded = kit.using(HAND)
        # A hammer or a pick-axe may be in hand only for its work.
        if wielded and (wielded is kit.hammer or wielded.item.kind.name == "pick-axe"):
            both = filter(None, (wielded, self._best_spare(HAND, ())))
            standards[HAND] = max(both, key=self._figure)
        return standards

    def _figure(self, held: Held | None) -> float:
        return self.fit.figure(held.item) if held else 0

    def _best_spare(self, place: Place, gone: tuple[Held, ...]) -> Held | None:
        spares = self._spares(place)
        return next((h for h in spares if gone.count(h) < h.item.quantity), None)

    def _spares(self, place: Place) -> list[Held]:
        if place not in self._ranked:
            spares = filter(self._is_a_usable_spare, self.fit.kit.fitting(place))
            self._ranked[place] = sorted(spares, key=self._figure, reverse=True)
        return self._ranked[place]

    def _is_a_usable_spare(self, held: Held) -> bool:
        item = held.item
        if held.in_use or held.is_cursed or not held.is_known or not self._is_wanted(item.thing):
            return False
        return not (self._is_useless(item) or self.fit.objection(item))

    def _is_useless(self, item: Item) -> bool:
        return self.fit.finds_no_hand(item) or self.fit.is_barred(item)

    def _judged(self, work: Work, hammer: Beatitude) -> Upgrade | None:
        """Weighs a work, unless it is plainly no better than what the player has."""
        fit, item = self.fit, work.item
        place = place_of(item.kind) or HAND
        old, figure = self._to_beat[place], fit.figure(item)
        if old and old.is_unidentified:
            return None
        scales = figures.SCALES_BONUS if old and old.is_scaled else 0
        gain = figure - self._figure(old) - scales
        if gain < 0 or self._is_useless(item):
            return None
        if self._is_matched(item, rival := self._rival(work, place)):
            return None
        if item.artifact and fit.kit.hammer and fit.kit.hammer.item.charges == 0:
            return Upgrade(work, place, old, gain, 0, hammer, objection="the hammer has no charge")

        displaced = self._displaced(work, place)
        given_up = tuple((held, self._loss(held, work)) for held in displaced)
        won, lost = self._change_of_powers(work, (old, *displaced))
        lead = self._figure(rival) - self._figure(old) - scales
        ahead = (rival, lead) if rival and lead > 0 else None
        upgrade = Upgrade(work, place, old, gain, 0, hammer, won, lost, given_up, ahead)
        worth = gain + worth_of(won) - _LOSS_OF_A_POWER * worth_of(lost)
        worth -= sum(loss for _, loss in given_up) + self._drawbacks(upgrade)
        if ahead:
            worth *= 1 - _OWED_TO_A_SPARE * lead / gain
        return replace(upgrade, worth=worth, objection=self._objection(upgrade))

    def _rival(self, work: Work, place: Place) -> Held | None:
        """Returns the best spare as it is. A weapon must be a part, or of the same skill."""
        if place != HAND:
            return self._best_spare(place, ())
        skill = work.item.kind.skill
        alike = (
            h for h in self.fit.kit.fitting(HAND) if h.item.kind.skill == skill or h in work.parts
        )
        return max(filter(self._is_a_usable_spare, alike), key=self._figure, default=None)

    def _is_matched(self, item: Item, rival: Held | None) -> bool:
        if rival is None:
            return False
        lead = self.fit.figure(item) - self._figure(rival)
        return lead < 0 or (lead == 0 and self.fit.powers(item) <= self.fit.powers(rival.item))

    def _displaced(self, work: Work, place: Place) -> list[Held]:
        """Returns the gear in use in other places that is used up, or that a second hand drops."""
        kit = self.fit.kit
        old = self._to_beat[place]
        in_use = (h for h in work.parts if h.in_use or (kit.in_use and h is self._to_beat[HAND]))
        displaced = [held for held in in_use if held is not old and place_of(held.item.kind)]
        return list(dict.fromkeys((*displaced, *self._dropped(work))))

    def _dropped(self, work: Work) -> list[Held]:
        if not self.fit.needs_both_hands(work.item):
            return []
        return [
            held
            for held in self.fit.kit.in_use
            if held.use is Use.OTHER_HAND or self.fit.fills_a_hand(held.item)
        ]

    def _loss(self, held: Held, work: Work) -> float:
        """Returns what going without it costs, with the best spare in its place if that can be."""
        place = place_of(held.item.kind) or HAND
        spare = None if held in self._dropped(work) else self._best_spare(place, work.parts)
        return max(0, self._figure(held) - self._figure(spare))

    def _change_of_powers(
        self, work: Work, put_away: Iterable[Held | None]
    ) -> tuple[frozenset[str], frozenset[str]]:
        fit, put_away = self.fit, [held for held in put_away if held]
        before, after = set[str](), set(fit.powers(work.item))
        for held in put_away:
            before |= fit.powers(held.item)
        for held, powers in fit.powers_held.items():
            before |= powers
            if held not in work.parts:
                after |= fit.powers(held.item, in_use=False) if held in put_away else powers
        return frozenset(after - before), frozenset(before - after)

    def _objection(self, upgrade: Upgrade) -> str:
        touched = [h for h in (upgrade.old, *(h for h, _ in upgrade.given_up)) if h]
        # A spare is a power too, for the day when the one in use is destroyed or outgrown.
        in_parts = {name for part in upgrade.work.parts for name in self.fit.powers(part.item)}
        kept = (
            self.fit.powers(upgrade.work.item).union(*self.fit.powers_held.values()) - upgrade.lost
        )
        if vital := VITAL & (upgrade.lost | (in_parts - kept)):
            return f"it costs your {' and '.join(sorted(vital))}"
        if any(held.is_scaled for held in touched):
            return "it costs your dragon scales"
        if any(held.is_unidentified for held in touched):
            return "it displaces unidentified gear"
        return self.fit.objection(upgrade.work.item)

    def _drawbacks(self, upgrade: Upgrade) -> float:
        work, old, fit = upgrade.work, upgrade.old, self.fit
        return (
            _A_STEP * len(work.steps)
            + _A_PART_IN_USE * sum(part.in_use for part in work.parts)
            + _A_SPARE_ARTIFACT * sum(bool(p.item.artifact and not p.in_use) for p in work.parts)
            + _CURSED * (work.item.beatitude is Beatitude.CURSED)
            - _A_STEP / 2 * (work.item.beatitude is Beatitude.BLESSED)
            + _CURSED * bool(old and old.in_use and old.is_cursed and not fit.kit.holy_water)
            + _NEW_SKILL * fit.needs_training(work.item, old)
            + _EXCALIBUR * fit.forgoes_excalibur(work)
            + _WEIGHT * max(0, fit.added_weight(work.item, old))
            + float(_chance_of_cooling(work.steps[:-1])) * upgrade.gain
            - _BETTER_QUALITY * (upgrade.hammer is Beatitude.BLESSED)
        )

    def with_gems(self, upgrades: list[Upgrade]) -> Iterator[Upgrade]:
        """Adds a gem to the weapon in use, and to the first few others that could take one."""
        weapons = (u for u in upgrades if u.place == HAND and not u.objection)
        bare = [
            u for u in weapons if u.work.item.material.forgeable and not u.work.item.object_property
        ]
        tried = {u.work for n, u in enumerate(bare) if n < _WEAPONS_TRIED or not u.work.steps}
        return (self._with_gem(u) if u.work in tried else u for u in upgrades)

    def _with_gem(self, upgrade: Upgrade) -> Upgrade:
        kit, weapon = self.fit.kit, upgrade.work.item
        gems = (gem for gem in kit.gems if not hindrance_to(kit.variant, gem.item, weapon))
        gains = {gem: self._gain_from(gem, weapon) for gem in gems}
        gem = max(gains, key=gains.__getitem__, default=None)
        if gem is None or gains[gem] <= 0:
            return upgrade
        setting = GemSetting(
            gem, self._chance_of_setting(gem, weapon), self._studded(gem, weapon), gains[gem]
        )
        return replace(
            upgrade, setting=setting, worth=upgrade.worth + setting.chance * setting.gain
        )

    def _studded(self, gem: Held, weapon: Item) -> Item:
        return studded(self.fit.kit.variant, weapon.times(1), gem.item.kind)

    def _gain_from(self, gem: Held, weapon: Item) -> float:
        return self.fit.figure(self._studded(gem, weapon)) - self.fit.figure(weapon)

    def _chance_of_setting(self, gem: Held, weapon: Item) -> Fraction:
        """The chance is the same for every metal weapon, so it is worked out once."""
        if gem not in self._chances:
            smith = smith_of(self.fit.character.over(ASSUMED), self.best_hammer)
            odds = affix_odds(self.fit.kit.variant, gem.item, weapon.times(1), smith)
            self._chances[gem] = odds.affixed
        return self._chances[gem]
