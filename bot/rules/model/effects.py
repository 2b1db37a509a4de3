"""What using an item or casting a spell does: a few steps, each one of a small set of actions."""

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Self

USUAL = "usual"
_STEP = re.compile(
    r"(?:1/(?P<one_in>\d+) )?(?P<action>\w+)(?: (?P<amount>-?\d+))?"
    r"(?: (?!vs )(?P<what>.+?))??(?: vs (?P<foes>.+))?"
)


class Action(StrEnum):
    """`bot/text/render/effect_notes.py` says in a few words what each does."""

    # On the hero, or the place.
    HEAL = auto()
    CURE = auto()
    RESTORE = auto()
    FEED = auto()
    ENERGIZE = auto()
    AFFLICT = auto()
    HURT = auto()
    LEND = auto()
    UNCURSE = auto()
    UNCHAIN = auto()
    PUNISH = auto()
    POLYMORPH = auto()
    PRACTISE = auto()
    LEVEL = auto()
    LUCK = auto()
    SIN = auto()
    PIETY = auto()
    WISH = auto()
    IDENTIFY = auto()
    LIGHT = auto()
    DARKEN = auto()
    REVEAL = auto()
    FIND = auto()
    QUAKE = auto()
    TORCH = auto()
    DESCEND = auto()
    SUMMON = auto()
    WARD = auto()
    ERASE = auto()

    # On another item.
    BLESS = auto()
    CURSE = auto()
    ENCHANT = auto()
    RECHARGE = auto()
    PROOF = auto()
    MEND = auto()
    CONVERT = auto()
    MARK = auto()
    COAT = auto()
    DESTROY = auto()

    # In the fight for which it is readied.
    HARM = auto()
    SLAY = auto()
    TAME = auto()
    PLUNDER = auto()
    HOLD = auto()
    SLOW = auto()
    HASTE = auto()
    PROTECT = auto()
    RESIST = auto()
    EXPOSE = auto()
    DISARM = auto()
    CANCEL = auto()
    ALLY = auto()


@dataclass(frozen=True, slots=True)
class Step:
    action: Action
    amount: int = 0
    what: str = ""
    foes: tuple[str, ...] = ()
    """If any are named, the step works only on these kinds of monster."""
    one_in: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        """Parses `[1/N] ACTION [AMOUNT] [WHAT] [vs KIND, KIND]`: `harm 20 fire vs undead`."""
        found = _STEP.fullmatch(text)
        if found is None:
            raise ValueError(f"{text!r} is no step")
        return cls(
            Action(found["action"]),
            int(found["amount"] or 0),
            found["what"] or "",
            tuple(found["foes"].split(", ")) if found["foes"] else (),
            int(found["one_in"] or 1),
        )


@dataclass(frozen=True, slots=True, eq=False)
class Effect:
    does: tuple[Step, ...]
    cases: Mapping[str, tuple[Step, ...]] = field(default_factory=dict)
    """The steps that replace `does` in a circumstance: `blessed`, `confused cursed`, `lawful`."""
    verb: str | None = None
    level: int = 0
    """The spell's level, or 0 if it is not a spell."""
    teaches: str | None = None
    """A second book's spell, which is learnt with this one."""
    needs: str | None = None
    """A kind that must be in the pack."""
    spends: str | None = None
    """The kind that it uses up, in place of itself."""
    quickens: Action | None = None
    """While the item is carried, what this action restores comes back twice as fast."""

    def case_for(self, circumstances: Set[str]) -> str:
        """Returns the first case that fits, so a row lists its narrower cases first."""
        return next((case for case in self.cases if set(case.split()) <= circumstances), USUAL)

    def steps_in(self, case: str) -> tuple[Step, ...]:
        return self.cases.get(case, self.does)


def does(effect: Effect | None, action: Action, what: str = "") -> bool:
    """Whether the effect's usual steps include that action, ignoring its special cases."""
    steps = effect.does if effect else ()
    return any(step.action is action and (not what or step.what == what) for step in steps)


@dataclass(frozen=True, slots=True)
class Readied:
    """An effect that waits for the hero's next fight with a guardian or a boss."""

    name: str
    case: str = USUAL
    strength: int = 1
