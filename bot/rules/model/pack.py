"""The pack: 52 letters that stay put. Equipment is marked by letter, so an item has one place."""

import string
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from bot.rules.core.outcomes import Refusal
from bot.rules.model.catalogue import Condition, Slot, Thing
from bot.rules.model.items import Item
from bot.rules.model.pieces import OwnWork

LETTERS = string.ascii_letters


class PackFull(Refusal):
    pass


@dataclass(frozen=True)
class Pack:
    items: Mapping[str, Item] = field(default_factory=dict)
    worn: frozenset[str] = frozenset()
    wielded: str | None = None
    offhand: str | None = None
    chained: str | None = None
    """The iron ball of a punished hero."""
    newest: str | None = None
    chosen: frozenset[str] = frozenset()
    """The letters that the player chose to wear or wield. The hero took up the rest unasked."""
    declined: frozenset[str] = frozenset()
    """The letters that the player chose to remove."""
    bare_handed: bool = False
    """The player said to wield nothing."""
    own: Mapping[str, OwnWork] = field(default_factory=dict)
    """The letters of what the hero forged. Read it through `own_work`."""

    def __getitem__(self, letter: str) -> Item:
        return self.items[letter]

    def __contains__(self, letter: str) -> bool:
        return letter in self.items

    def __iter__(self) -> Iterator[tuple[str, Item]]:
        """Yields each letter and its item, small letters first."""
        return ((letter, self.items[letter]) for letter in sorted(self.items, key=str.swapcase))

    @property
    def weapon(self) -> Item | None:
        return self[self.wielded] if self.wielded else None

    @property
    def in_use(self) -> list[Item]:
        """What is worn, and what is in hand unless it is meant to be worn."""
        held = [self[k] for k in (self.wielded, self.offhand) if k and not self[k].kind.slot]
        return [*(self[letter] for letter in sorted(self.worn)), *held]

    @cached_property
    def granted(self) -> frozenset[Condition]:
        """The conditions that items give."""
        worn = [self[letter] for letter in self.worn]
        carried = [i for i in self.items.values() if i.artifact and i.artifact.works_carried]
        sources = [
            *(item.kind for item in worn),
            *(item.object_property for item in worn),
            *(item.artifact for item in (*self.in_use, *carried)),
        ]
        return frozenset(source.grants for source in sources if source and source.grants)

    @property
    def letters_in_use(self) -> set[str]:
        return {*self.worn, *filter(None, (self.wielded, self.offhand, self.chained))}

    @property
    def brands(self) -> list[str]:
        """The letters of the Brands."""
        return [letter for letter, item in self if item.brand]

    @property
    def free_letters(self) -> int:
        return len(LETTERS) - len(self.items)

    @property
    def has_shield_on(self) -> bool:
        return any(self[letter].kind.slot is Slot.SHIELD for letter in self.worn)

    @property
    def hands_are_chosen(self) -> bool:
        if self.wielded is None:
            return self.bare_handed
        return self.wielded in self.chosen or self.offhand is not None

    def is_chosen(self, letter: str) -> bool:
        return letter in self.chosen and letter in self.letters_in_use

    def stays_on(self, letter: str) -> bool:
        """Whether the player chose to wear it. Other armor comes off when it is in the way."""
        return letter in self.worn and letter in self.chosen

    def own_work(self, letter: str) -> OwnWork | None:
        """Returns None unless the hero forged the item, and it has not become something else."""
        work = self.own.get(letter)
        return work if work and work.page == self[letter].thing.name else None

    def with_own(self, letter: str, work: OwnWork) -> Self:
        """Returns the pack with that item as the hero's work. A stack is as good as its best."""
        if other := self.own_work(letter):
            work = OwnWork(work.page, max(work.best, other.best), work.flawed and other.flawed)
        return replace(self, own={**self.own, letter: work})

    def has_room_for(self, item: Item) -> bool:
        return self.free_letters > 0 or any(held.stacks_with(item) for held in self.items.values())

    def released(self, letter: str) -> Self:
        """Returns the pack with that item unwielded. An off-hand weapon takes its place."""
        hands = [held for held in (self.wielded, self.offhand) if held and held != letter]
        wielded, offhand, *_ = (*hands, None, None)
        return replace(self, wielded=wielded, offhand=offhand)

    def holds(self, thing: Thing) -> bool:
        return any(item.thing is thing for item in self.items.values())

    def add(self, item: Item) -> tuple[Self, str]:
        """Returns the pack with the item in it, and the letter that it went to."""
        for letter, held in self.items.items():
            if held.stacks_with(item):
                return self.put(letter, held.times(held.quantity + item.quantity)), letter
        letter = self._free_letter()
        return replace(self.put(letter, item), newest=letter), letter

    def put(self, letter: str, item: Item) -> Self:
        return replace(self, items={**self.items, letter: item})

    def take(self, letter: str, count: int | None = None) -> Self:
        """Returns the pack without `count` items of a stack, or without the whole stack."""
        stack = self[letter]
        if count is not None and count < stack.quantity:
            return self.put(letter, stack.times(stack.quantity - count))
        return replace(
            self.released(letter),
            items={other: item for other, item in self.items.items() if other != letter},
            worn=self.worn - {letter},
            chosen=self.chosen - {letter},
            declined=self.declined - {letter},
            own={other: work for other, work in self.own.items() if other != letter},
            chained=None if self.chained == letter else self.chained,
        )

    def _free_letter(self) -> str:
        """Letters go round, so that a command sent twice does not hit the first one's result.

        Capitals come last because they are awkward to type.
        """
        small = string.ascii_lowercase
        start = small.find(self.newest) + 1 if self.newest else 0
        for letter in small[start:] + small[:start] + string.ascii_uppercase:
            if letter not in self:
                return letter
        raise PackFull
