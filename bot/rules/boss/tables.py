"""The numbers and rows of `data/boss/boss.toml`, which explains them."""

from dataclasses import dataclass

from bot.rules.core.dice import DiceSpec


@dataclass(frozen=True, slots=True)
class BossKind:
    name: str
    """Its row in the bestiary."""
    material: str
    element: str
    """A weapon with either has its weakness."""


@dataclass(frozen=True, slots=True)
class Reward:
    torches: int
    fame: int


@dataclass(frozen=True, slots=True)
class BossRules:
    attacks_a_day: int
    turns: int
    ac: int
    aim: int
    speed: int
    blow: DiceSpec
    least_force: int
    force_per_root: int
    weakness_percent: int
    day_multipliers: tuple[int, ...]
    hp_percent: int
    least_hp: int
    assumed_attacks: int
    assumed_force: int
    max_guests: int
    reward: Reward
    roster: tuple[BossKind, ...]

    def kind_of(self, number: int) -> BossKind:
        """Of a realm's boss with that number, counting from 1."""
        return self.roster[(number - 1) % len(self.roster)]
