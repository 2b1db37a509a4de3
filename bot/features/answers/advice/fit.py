"""How well a piece of gear serves one character: its figure, its powers and what is against it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.features.answers.advice.kit import Kit
from bot.features.answers.advice.works import Work
from bot.features.answers.almanac import figures
from bot.features.answers.almanac.entries import ItemEntry, Role
from bot.features.answers.almanac.loading import almanac_for
from bot.features.answers.attacks.swing import entry_for, mean_damage
from bot.features.answers.character import Character
from bot.features.answers.gear import use
from bot.features.answers.gear.rows import gear_rules
from bot.features.answers.gear.touch import touch
from bot.features.answers.paste.gear import HAND, Held, Use, place_of
from bot.rules.combat.fight import REACH_SKILLS
from bot.rules.model.catalogue import Kind, Slot
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Beatitude, Item
from bot.text.grammar import with_article

VITAL = frozenset({"reflection", "magic resistance"})
"""No gain in damage or AC is worth either of these."""

# Powers are weighed in points of AC or damage. These are a player's judgement, and no rule.
_WORTH = {
    **dict.fromkeys(VITAL, 6),
    **dict.fromkeys(("speed", "Strength 25", "free action", "flying", "half physical damage"), 5),
    **dict.fromkeys(("telepathy", "half spell damage", "drain resistance", "water walking"), 3),
    **dict.fromkeys(("hunger", "fumbling", "teleportitis", "slowness", "levitation"), -5),
}
_USUAL_WORTH, _WORTH_OF_A_WARNING = 1.5, 0.3
_HARMFUL_PROPERTIES = ("stench", "danger", "burden")


def worth_of(powers: Iterable[str]) -> float:
    return sum(
        _WORTH.get(name, _WORTH_OF_A_WARNING if name.startswith("warning of") else _USUAL_WORTH)
        for name in powers
    )


@dataclass(frozen=True)
class Fit:
    kit: Kit
    character: Character
    _figures: dict[Item, float] = field(default_factory=dict)

    @cached_property
    def role(self) -> Role | None:
        return almanac_for(self.kit.variant).game.role_of(self.character)

    def entry(self, item: Item) -> ItemEntry:
        return entry_for(self.kit.variant, item)

    def figure(self, item: Item) -> float:
        """Returns a weapon's mean damage on an ordinary foe, or the AC that armor gives."""
        if item not in self._figures:
            plain = replace(item, quantity=1, beatitude=Beatitude.UNCURSED, proofed=False)
            if place_of(item.kind) == HAND:
                wielder = replace(self.character, skill=self.skill(item.kind))
                self._figures[item] = mean_damage(self.kit.variant, wielder, plain)
            else:
                self._figures[item] = use.net_armor_class(self.character, self.entry(plain))
        return self._figures[item]

    def skill(self, kind: Kind) -> Skill:
        """Returns the skill given, or else the most that the role can train, or else Basic."""
        given = self.character.skill
        if self.role is None:
            return Skill.BASIC if given is None else given
        cap = self._cap(kind)
        # A god's gift lifts the restriction on its skill.
        if any(h.item.artifact and h.item.kind.skill == kind.skill for h in self.kit.in_use):
            cap = max(cap, Skill.BASIC)
        return cap if given is None else min(cap, given)

    def _cap(self, kind: Kind) -> Skill:
        return use.as_skill(use.skill_cap(self.kit.variant, self.character, kind.skill or ""))

    def would_fight_with(self, kind: Kind) -> bool:
        wielded = self.kit.using(HAND)
        if wielded and wielded.item.kind.skill == kind.skill:
            return True
        is_restricted = self.role and self._cap(kind) is Skill.UNSKILLED
        return not is_restricted and kind.skill not in REACH_SKILLS

    def needs_both_hands(self, item: Item) -> bool:
        return item.kind.two_handed and use.needs_both_hands(self.character, self.entry(item))

    def fills_a_hand(self, item: Item) -> bool:
        """Tells a shield from bracers."""
        rules = gear_rules(self.kit.variant)
        return item.kind.slot is Slot.SHIELD and not (rules and item.kind.name in rules.bracers)

    def finds_no_hand(self, item: Item) -> bool:
        return self.fills_a_hand(item) and any(
            h.use is Use.OTHER_HAND or (h.use is Use.WIELDED and self.needs_both_hands(h.item))
            for h in self.kit.in_use
        )

    def is_barred(self, item: Item) -> bool:
        return bool(use.barred(self.character, self.entry(item)))

    def objection(self, item: Item) -> str:
        """Says why this character would not use an item that they could, or else nothing."""
        role, name = self.role, self.character.role
        if use.hatred(self.character, self.entry(item)):
            return f"{item.material.name} hurts you"
        if self._is_harmful(item):
            return "its property is harmful"
        if self._hampers_a_caster(item):
            return "" if self._has_given_up_spells else "it hampers your spells"
        worn = self.kit.using(item.kind.slot) if item.kind.slot else None
        is_shunned = role and (item.kind.slot or role.shuns_edges) and not role.suits(item)
        if role and is_shunned and not (worn and not role.suits(worn.item)):
            return f"it does not suit {with_article(name or '')}"
        return ""

    def _hampers_a_caster(self, item: Item) -> bool:
        rules = gear_rules(self.kit.variant)
        is_caster = rules and self.character.role in rules.casters
        is_suspect = is_caster and item.material.metal
        return bool(is_suspect) and use.hampers_casting(self.character, self.entry(item))

    @cached_property
    def _has_given_up_spells(self) -> bool:
        suit = self.kit.using(Slot.SUIT)
        return bool(suit and suit.is_known and self._hampers_a_caster(suit.item))

    def warnings(self, item: Item, old: Held | None) -> Iterator[str]:
        """Names the drawbacks that leave an item worth having."""
        entry, who = self.entry(item), self.character
        if self.needs_training(item, old):
            cap = f", to {self._cap(item.kind).name.title()} at most" if self.role else ""
            yield f"another skill to train{cap}"
        if self.needs_both_hands(item) and not (old and self.needs_both_hands(old.item)):
            yield "two-handed"
        if self._hampers_a_caster(item):
            yield "hampers spells"
        if (met := touch(who, entry)) and met.blasted:
            yield "may blast you" if who.alignment else f"blasts you unless {entry.facts.alignment}"
        yield from (group.drawback for group in entry.groups if group.drawback)
        if old and old.in_use:
            if old.item.proofed and any(item.material.erodes) and not item.proofed:
                yield "not erodeproof"
            if self._cancellation(item) < self._cancellation(old.item):
                yield f"MC {self._cancellation(item)}, not {self._cancellation(old.item)}"

    def _cancellation(self, item: Item) -> int:
        """Returns the MC with this piece on, which is the best of all that is worn."""
        worn = (h.item for h in self.kit.in_use if h.use is Use.WORN and not h.is_unidentified)
        pieces = (item, *(other for other in worn if other.kind.slot is not item.kind.slot))
        return max(figures.magic_cancellation(self.entry(piece)) or 0 for piece in pieces)

    def needs_training(self, item: Item, old: Held | None) -> bool:
        skill = item.kind.skill
        is_trained = dict(self.character.skills or ()).get(skill or "")
        return bool(
            skill and old and old.in_use and old.item.kind.skill != skill and not is_trained
        )

    def added_weight(self, item: Item, old: Held | None) -> int:
        if item.kind.slot is not Slot.SUIT:
            return 0
        before = figures.weight(self.entry(old.item)) if old else 0
        return (figures.weight(self.entry(item)) or 0) - (before or 0)

    def forgoes_excalibur(self, work: Work) -> bool:
        """Tells whether a Knight would use up the last long sword that a fountain could bless."""
        if self.character.role != "Knight":
            return False
        names = {held.item.thing.name for held in self.kit.held}
        swords = [held for held in self.kit.held if held.item.thing.name == "long sword"]
        left = sum(held.item.quantity - work.parts.count(held) for held in swords)
        is_one = work.item.thing.name == "long sword"
        return bool(swords) and not (left or is_one or "Excalibur" in names)

    def powers(self, item: Item, *, in_use: bool = True) -> frozenset[str]:
        entry = self.entry(item)
        names = [*entry.powers.carried] if entry.powers else []
        if in_use:
            names += (*entry.facts.gives, *(entry.powers.wielded if entry.powers else ()))
            is_weapon = place_of(item.kind) == HAND
            names += (
                facts.gives.partition(",")[0]
                for facts in entry.property_facts
                if not (is_weapon and facts.on_weapons)
            )
        return frozenset(names) - {"protection"}

    def _is_harmful(self, item: Item) -> bool:
        is_bad = any(power.name in _HARMFUL_PROPERTIES for power in item.properties)
        return is_bad or any(worth_of([name]) < 0 for name in self.powers(item))

    @cached_property
    def powers_held(self) -> dict[Held, frozenset[str]]:
        """What each item gives now, for those that give something."""
        entries = almanac_for(self.kit.variant).entries
        known = (
            held
            for held in self.kit.held
            if (held.in_use or held.item.artifact)
            and held.item.kind.name in entries
            and not held.is_unidentified
        )
        given = {h: self.powers(h.item, in_use=h.use is not Use.SPARE) for h in known}
        return {held: powers for held, powers in given.items() if powers}
