"""What an artifact does to a character who touches it, with a good alignment record and no MR."""

from dataclasses import dataclass
from fractions import Fraction

from bot.features.answers.almanac.entries import ItemEntry
from bot.features.answers.character import ASSUMED, Character
from bot.features.answers.gear.rows import gear_rules
from bot.rules.core.dice import DiceSpec

_WILFUL_BLAST, _MILD_BLAST = DiceSpec.parse("4d10"), DiceSpec.parse("4d4")
_MILD_CHANCE = Fraction(1, 4)
_UNALIGNED = "unaligned"
_UNALIGNED_ROLE = "Infidel"


@dataclass(frozen=True, slots=True)
class Touch:
    blasted: Fraction
    blast: tuple[DiceSpec, ...]
    """It is empty if there is never a blast."""
    refused: bool
    """The artifact cannot even be picked up."""
    is_bane: bool
    """The artifact cannot be wielded or worn."""
    grudges: tuple[str, ...]
    """What the artifact holds against the character, as in `you are not lawful`."""

    @property
    def mean_blast(self) -> float | None:
        return float(sum(dice.mean for dice in self.blast)) if self.blast else None


def alignment_of(character: Character) -> str | None:
    return _UNALIGNED if character.role == _UNALIGNED_ROLE else character.alignment


def is_adopted(character: Character, entry: ItemEntry) -> bool:
    """Tells whether the artifact takes the character's alignment, as a role's own do."""
    rules, powers = gear_rules(entry.variant), entry.powers
    if rules is None or powers is None or entry.facts.alignment == _UNALIGNED:
        return False
    return character.role in (powers.role, *rules.temper(entry).adopted_by)


def touch(character: Character, entry: ItemEntry) -> Touch | None:
    """Returns None unless it is an artifact of a game whose rules are known.

    A character of no stated alignment is taken to have the artifact's.
    """
    rules, powers = gear_rules(entry.variant), entry.powers
    if rules is None or powers is None:
        return None
    who, temper, side = character.over(ASSUMED), rules.temper(entry), entry.facts.alignment
    own = alignment_of(character) or side
    is_crossed = side not in (_UNALIGNED, own) and not is_adopted(who, entry)
    is_its_prey = who.race in temper.bane_of
    is_bane = is_its_prey or (is_crossed and "cross-aligned" in temper.bane_of)
    is_foe = is_bane or (is_crossed and not temper.any_alignment)
    wrong_role = powers.intelligent and powers.role not in ("", who.role) and not temper.any_role
    wrong_race = powers.intelligent and powers.race not in ("", who.race)
    is_stranger = wrong_role or wrong_race

    if temper.always_blasts or is_stranger or (is_foe and powers.intelligent):
        blasted = Fraction(1)
    else:
        blasted = _MILD_CHANCE * is_foe
    extra = temper.blasts_cross_aligned if is_crossed else None
    blast = (_WILFUL_BLAST if powers.intelligent else _MILD_BLAST, *filter(None, [extra]))
    grudges = {
        f"you are not {side}": is_crossed and not temper.any_alignment,
        f"it is meant for the {powers.role} role": wrong_role,
        f"it is meant for the {powers.race} race": wrong_race,
        f"it is the bane of the {who.race} race": is_its_prey,
        f"it shuns the {who.role} role": who.role in temper.refuses,
        "it spares nobody": temper.always_blasts,
    }
    return Touch(
        blasted,
        blast if blasted else (),
        (is_stranger and is_foe) or who.role in temper.refuses,
        is_bane,
        tuple(grudge for grudge, is_held in grudges.items() if is_held),
    )
