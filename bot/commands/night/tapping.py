"""The `build` command: an entry put together one tap at a time.

Plain `build` starts a draft. A reply offers that to everyone who sees it by setting `Reply.ticket`.

Nothing is stored. Each button holds the whole draft that it leads to, with the round's ticket as
its guard, and Submit is an ordinary `enter`. A draft never says how near it is to the best.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Self

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, command
from bot.commands.night.current import required_hand
from bot.gamedata.nights import load_workshop
from bot.messages.reply import Button, Keypad, Reply, Section, Tone
from bot.night.text.round_opening import commission_text
from bot.rules.model.items import Item
from bot.rules.night.daily import TRIES
from bot.rules.night.forge_round.dealing import Round
from bot.rules.night.forge_round.entry import (
    NotInHand,
    StepFails,
    UsedTwice,
    Work,
    carry_out,
    letters_of,
    written,
)
from bot.rules.night.forge_round.gamble import DISASTER_CHANCE, MAX_DIPS
from bot.store.night.nights import Night, NightKind
from bot.text.grammar import counted
from bot.text.parse.night_entry import read_entry
from bot.text.render.item_names import an_item, lettered

START = Button("Build an entry", "build")
RECIPES = Button("Recipes", "hand")
_ONLY_A_DRAFT = "Only what you submit counts."


@dataclass(frozen=True, slots=True)
class Draft:
    """Written as `a+b, c+d dip 2, e`: what has been forged, the dips, and any first pick."""

    forged: tuple[Work, ...] = ()
    """The last is the newest, and the one that Submit enters."""
    dips: int = 0
    picked: str = ""
    """Any letter of the piece that goes first in the next pair."""

    @classmethod
    def read(cls, text: str) -> Self:
        parts = [part.strip().casefold() for part in text.split(",") if part.strip()]
        picked = parts.pop() if parts and len(parts[-1]) == 1 and parts[-1].isalpha() else ""
        entries = [read_entry(part) for part in parts]
        return cls(tuple(e.work for e in entries), entries[-1].dips if entries else 0, picked)

    def __str__(self) -> str:
        parts = [*map(written, self.forged[:-1]), self.entry, self.picked]
        return ", ".join(filter(None, parts))

    @property
    def entry(self) -> str:
        dips = f" dip {self.dips}" if self.dips else ""
        return written(self.forged[-1]) + dips if self.forged else ""

    def forging(self, first: Work, second: Work) -> Self:
        others = (work for work in self.forged if work not in (first, second))
        return replace(self, forged=(*others, (first, second)), picked="")

    def undone(self) -> Self:
        if self.picked:
            return replace(self, picked="")
        *others, newest = self.forged
        parts = (part for part in newest if not isinstance(part, str))
        return replace(self, forged=(*others, *parts))


@command(
    "build",
    Group.COMMUNITY,
    Argument("draft", "Letters to try, like a+b. Leave it out to start afresh"),
    does="Try out an entry for the open hand. In Discord, build and submit it by tapping.",
    examples=("build",),
    setup=("daily",),
    only_reads=True,
    confidential=True,
    is_tapped=True,
)
def build(context: Context, draft: str = "") -> Reply:
    bench = _Bench(*required_hand(context), Draft.read(draft))
    return bench.with_buttons() if context.request.has_buttons else bench.in_words(context)


class _Bench:
    """The hand as a draft has left it. Making one checks the draft."""

    def __init__(self, night: Night, dealt: Round, draft: Draft) -> None:
        self._night, self._dealt, self._draft = night, dealt, draft
        used = [letter for work in draft.forged for letter in letters_of(work)]
        if twice := next((letter for letter in used if used.count(letter) > 1), None):
            raise UsedTwice(twice)
        if draft.picked and draft.picked not in dealt.hand:
            raise NotInHand(draft.picked, max(dealt.hand))
        works = (*draft.forged, *(letter for letter in dealt.hand if letter not in used))
        self._pieces = {work: self._made(work) for work in works}
        self._first = next((work for work in works if draft.picked in letters_of(work)), None)

    def in_words(self, context: Context) -> Reply:
        if not self._draft.forged:
            return Reply(f"Try letters of the hand, as in {context.spell_in_private('build a+b')}.")
        entering = f" To enter it: {context.spell_in_private(f'enter {self._draft.entry}')}"
        return Reply(self._outcome() + entering * self._can_submit())

    def with_buttons(self) -> Reply:
        night, draft, picks = self._night, self._draft, tuple(self._picks())
        is_daily = night.kind is NightKind.DAILY
        submit = Button("Submit", f"enter {draft.entry}", night.ticket)
        return Reply(
            commission_text(night.variant, self._dealt),
            (
                Section("Pieces", tuple(map(self._name, self._pieces))),
                *([Section("So far", (self._outcome(),))] if draft.forged else []),
                Section("Next", tuple(self._advice(can_forge=bool(picks)))),
            ),
            title="Today's hand" if is_daily else f"Round {self._dealt.number}",
            tone=Tone.OCCASION,
            menu=tuple(self._dip_choices()) if self._can_submit() else (),
            keypad=Keypad(
                picks,
                tuple(self._corrections()),
                submit if self._can_submit() else None,
                replace(RECIPES, guard=night.ticket),
                menu_label=f"{_dips(draft.dips)}: tap to change",
            ),
        )

    def _made(self, work: Work) -> Item:
        return carry_out(self._night.variant, self._dealt.hand, work)

    def _results_with(self, first: Work) -> dict[Work, Item]:
        """By the second of the pair."""
        results = {}
        for second in self._pieces:
            if second != first:
                with suppress(StepFails):
                    results[second] = self._made((first, second))
        return results

    def _worth(self) -> int | None:
        workshop = load_workshop(self._night.variant.ruleset)
        return self._dealt.commission.worth(workshop, self._pieces[self._draft.forged[-1]])

    def _can_submit(self) -> bool:
        return bool(self._draft.forged) and self._first is None and self._worth() is not None

    def _name(self, work: Work) -> str:
        """`a) axe`, or `(a+b) halberd`."""
        return lettered(work if isinstance(work, str) else f"({written(work)}", self._pieces[work])

    def _outcome(self) -> str:
        newest, worth = self._draft.forged[-1], self._worth()
        made = f"{written(newest)} makes {an_item(self._pieces[newest])}"
        if worth is None:
            return f"{made}, which is not what is asked for."
        return f"{made}." if self._night.hides_worth else f"{made}, worth {worth}."

    def _advice(self, *, can_forge: bool) -> Iterator[str]:
        if self._first is not None:
            yield f"First: {self._name(self._first)}."
            yield "Tap the second. Its metal wins if it can, and the higher plus is kept."
        elif self._can_submit():
            gain, loss = self._dealt.stakes
            going_on = "tap a piece to forge on" if can_forge else "Undo to try another way"
            is_daily = self._night.kind is NightKind.DAILY
            cost = f"Submitting takes one of your {TRIES} tries." if is_daily else _ONLY_A_DRAFT
            yield f"Submit it, or {going_on}. {cost}"
            yield (
                f"Dips are a gamble: each may add {gain}% to your points, but 1 in "
                f"{1 / DISASTER_CHANCE} loses the gains and {loss}% more."
            )
        elif can_forge:
            yield "Tap a piece, then another to forge it with. Those with no partner are left out."
        else:
            yield "Nothing more can be forged. Undo to try another way."

    def _picks(self) -> Iterator[Button]:
        if (first := self._first) is not None:
            for second, result in self._results_with(first).items():
                label = f"{self._name(second)} → {an_item(result)}"
                yield self._button(label, self._draft.forging(first, second))
            return
        for work in filter(self._results_with, self._pieces):
            picking = replace(self._draft, picked=next(letters_of(work)))
            yield self._button(self._name(work), picking)

    def _corrections(self) -> Iterator[Button]:
        draft = self._draft
        if draft.forged or draft.picked:
            yield self._button("Undo", draft.undone())
        if draft.forged and not draft.picked:
            newest = draft.forged[-1]
            swapped = (newest[1], newest[0])
            with suppress(StepFails):
                if (other := self._made(swapped)) != self._pieces[newest]:
                    label = f"Swap the order → {an_item(other)}"
                    yield self._button(label, draft.undone().forging(*swapped))

    def _dip_choices(self) -> Iterator[Button]:
        for dips in range(MAX_DIPS + 1):
            yield self._button(_dips(dips), replace(self._draft, dips=dips))

    def _button(self, label: str, draft: Draft) -> Button:
        return Button(label, f"{START.command} {draft}".rstrip(), self._night.ticket)


def _dips(count: int) -> str:
    return counted(count, "dip") if count else "No dips"
