"""Proposals between players: making one, finding the one that is meant, and telling of them.

A new kind is a `ProposalKind`, the code that carries out an accepted one, and two entries in its
feature's record: `notices={KIND.noun: KIND.notice}` and `reminders=KIND.reminder`. Every kind has
the same limits, which keep proposals from becoming a nuisance.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.framework.bans import bans_on_player, refuse_while_waiting
from bot.framework.context import Context
from bot.framework.feature import Notice
from bot.gamedata.loader import load_variant
from bot.messages.buttons import Button, Invitation
from bot.messages.reply import Reply
from bot.play.resolve.player import players_named
from bot.store.inbox import KEPT_FOR, OPEN_FOR, Proposal, ProposalState
from bot.store.records import Player, folded
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import capitalised, duration, listed, plural, with_article

MAX_OPEN = 5
"""The most proposals of a kind that may be open from one player, and to one player."""
BY_NUMBER = re.compile(r"#([0-9]{1,9})")
"""A button names the sender by number, as names change."""

_ANSWERS = ("accept", "decline")
_ANSWERS_TOLD = 3
# How long until the same player may be asked again, and the words for why.
_WAITS = {
    ProposalState.UNANSWERED: (OPEN_FOR + timedelta(days=1), "went unanswered"),
    ProposalState.WITHDRAWN: (OPEN_FOR, "was withdrawn"),
    ProposalState.DECLINED: (KEPT_FOR, "was declined"),
}


@dataclass(frozen=True)
class ProposalKind:
    noun: str
    """What one is called, such as "challenge". It is stored as the proposal's kind."""
    verb: str
    """What its sender does to its receiver."""
    activity: str
    """What it leads to, such as "duel"."""
    command: str
    """The command that takes `accept`, `decline` and `withdraw`."""
    usage: str
    """The line that makes one."""
    outcomes: Mapping[str, str]
    """The sender's news for each outcome, with `{name}` for the receiver, and `{detail}`."""

    def involving(self, context: Context, player: Player) -> list[Proposal]:
        theirs = context.tx.inbox.proposals_of(player, context.now)
        return [each for each in theirs if each.kind == self.noun]

    def waiting_for(self, context: Context, player: Player) -> list[Proposal]:
        theirs = self.involving(context, player)
        return [p for p in theirs if p.receiver.id == player.id and _is_waiting(context, p)]

    def sent_by(self, context: Context, player: Player) -> list[Proposal]:
        theirs = self.involving(context, player)
        return [p for p in theirs if p.sender.id == player.id and p.is_open(context.now)]

    def counted_today(self, context: Context, other: Player) -> int:
        """Returns how many have counted between the speaker and the other in the last 24 hours."""
        player, since = context.player, context.now - timedelta(days=1)
        return sum(
            each.is_counted
            for each in self.involving(context, player)
            if each.other_than(player).id == other.id and each.since > since
        )

    def check_may_send(self, context: Context) -> None:
        # Being forgotten deletes a player's proposals, and with them their waits.
        refuse_while_waiting(context, f"an account can {self.verb} nobody")

    def send(self, context: Context, receiver: Player, detail: str = "") -> Invitation | None:
        """Stores the speaker's proposal. Returns the receiver's buttons, if this is a channel."""
        self.check_is_no_nuisance(context, receiver)
        game = (context.variant.key, context.in_sandbox)
        made = Proposal(self.noun, context.player, receiver, *game, context.now, detail=detail)
        context.tx.inbox.add_proposal(made)
        return self.invitation(context, [made]) if context.request.origin.channels else None

    def to_accept(self, context: Context, name: str) -> Proposal:
        """Returns the proposal that the speaker means. Its kind carries it out and closes it."""
        proposal = self._chosen(context, "accept", name)[0]
        steps = [f"rules {proposal.variant}"] * (proposal.variant != context.variant.key)
        if proposal.sandbox != context.in_sandbox:
            steps.append(f"sandbox {'on' if proposal.sandbox else 'off'}")
        if steps:
            raise BadInput(
                f"The {self.noun} from {proposal.sender.name} is for your hero in "
                f"{_game(proposal)}; give {' and '.join(map(as_command, steps))} first."
            )
        return proposal

    def decline(self, context: Context, name: str) -> Reply:
        return self._close(context, "decline", name, ProposalState.DECLINED, "from")

    def withdraw(self, context: Context, name: str) -> Reply:
        return self._close(context, "withdraw", name, ProposalState.WITHDRAWN, "to")

    def notice(self, context: Context, news: Sequence[Proposal]) -> Notice:
        """Tells of the answers to the speaker's own proposals, and of new ones to the speaker."""
        answered = (ProposalState.DECLINED, ProposalState.ACCEPTED)
        answers = [self._answer(context, each) for each in news if each.state in answered]
        if len(answers) > _ANSWERS_TOLD:
            answers[:-_ANSWERS_TOLD] = [f"{len(answers) - _ANSWERS_TOLD} earlier"]
        told = [f"{capitalised(self.activity)} news: {'; '.join(answers)}."] if answers else []
        if not any(_is_waiting(context, each) for each in news):
            return Notice(" ".join(told))
        waiting = self.waiting_for(context, context.player)
        told.append(self.call_to_answer(context, waiting))
        return Notice(" ".join(told), self.invitation(context, waiting))

    def reminder(self, context: Context) -> list[str]:
        """Mentions the waiting proposals, unless this very reply will bring news of one."""
        waiting = self.waiting_for(context, context.player)
        is_old_news = waiting and all(each.is_told for each in waiting)
        return [self.call_to_answer(context, waiting)] if is_old_news else []

    def invitation(self, context: Context, waiting: Sequence[Proposal]) -> Invitation:
        """Returns the buttons with which the receiver answers."""
        senders, activity = [each.sender for each in waiting], capitalised(self.activity)
        if len(senders) == 1:
            choices = [(answer.title(), answer, senders[0]) for answer in _ANSWERS]
        else:
            choices = [(f"{activity} {sender.name}", "accept", sender) for sender in senders]
        buttons = (Button(label, f"{self.command} {word} #{p.id}") for label, word, p in choices)
        return Invitation(tuple(context.tx.accounts.keys_of(waiting[0].receiver)), tuple(buttons))

    def call_to_answer(self, context: Context, waiting: Sequence[Proposal]) -> str:
        is_one = len(waiting) == 1
        lines = (f"{self.command} {answer}{'' if is_one else ' NAME'}" for answer in _ANSWERS)
        what = capitalised(with_article(self.activity) if is_one else plural(self.activity))
        names = listed(other_sides(context, waiting))
        return f"{what} with {names}? {' or '.join(map(as_command, lines))}."

    def _answer(self, context: Context, proposal: Proposal) -> str:
        receiver = proposal.receiver
        name = "a banned player" if bans_on_player(context, receiver) else receiver.name
        if proposal.state is ProposalState.DECLINED:
            return f"{name} declined"
        return self.outcomes[proposal.outcome].format(name=name, detail=proposal.detail)

    def _close(
        self, context: Context, action: str, name: str, state: ProposalState, side: str
    ) -> Reply:
        chosen = self._chosen(context, action, name)
        for each in chosen:
            close(context, each, state)
        what = plural(self.noun) if len(chosen) > 1 else self.noun
        names = listed(other_sides(context, chosen))
        return Reply(f"{action}s the {what} {side} {names}.", narrated=True)

    def _chosen(self, context: Context, action: str, name: str) -> list[Proposal]:
        """Returns one player's proposals, or everyone's for `all` where that makes sense."""
        speaker, is_own = context.player, action == "withdraw"
        found = (self.sent_by if is_own else self.waiting_for)(context, speaker)
        if not found:
            cause = f"No {self.noun} of yours is open" if is_own else self._why_none_waits(context)
            raise BadInput(f"{cause}; {as_command(self.usage)} makes one.")
        if name.casefold() == "all" and action != "accept":
            return found
        meant = found
        if name:
            numbered = BY_NUMBER.fullmatch(name)
            ids = {int(numbered[1])} if numbered else {p.id for p in players_named(context, name)}
            meant = [each for each in found if each.other_than(speaker).id in ids]
        if len({each.other_than(speaker).id for each in meant}) == 1:
            return meant
        none = f"No {self.noun} {'to' if is_own else 'from'} {echo(name)} is open"
        raise BadInput(
            f"{'Which one is unclear' if meant else none}; write "
            f"{as_command(f'{self.command} {action} NAME')}, "
            f"with {listed(other_sides(context, meant or found), 'or')}."
        )

    def _why_none_waits(self, context: Context) -> str:
        """Says what became of the last proposal, which the speaker may be answering late."""
        match self.involving(context, context.player)[-1:]:
            case [last] if last.receiver.id == context.player.id:
                if last.state is ProposalState.WITHDRAWN:
                    return f"The last {self.noun} to you was withdrawn"
                if last.state is ProposalState.UNANSWERED and not last.is_open(context.now):
                    return f"The last {self.noun} to you has lapsed"
        return f"No {self.noun} is waiting for you"

    def check_is_no_nuisance(self, context: Context, receiver: Player) -> None:
        player, nouns = context.player, plural(self.noun)
        for last in reversed(self.involving(context, receiver)):
            if _is_same_person(last.other_than(receiver), player) and last.is_counted:
                break  # One has been accepted since, so an earlier refusal no longer stands.
            if _is_same_person(last.sender, player) and last.receiver.id == receiver.id:
                self._check_wait(context, last)
        if len(own := self.sent_by(context, player)) >= MAX_OPEN:
            raise BadInput(
                f"Your {nouns} to {listed(other_sides(context, own))} are open, and {MAX_OPEN} is "
                f"the most; {as_command(f'{self.command} withdraw NAME')} makes room."
            )
        if len(self.waiting_for(context, receiver)) >= MAX_OPEN:
            raise BadInput(f"There are {MAX_OPEN} {nouns} waiting for {receiver.name}; try later.")

    def _check_wait(self, context: Context, last: Proposal) -> None:
        name = last.receiver.name
        if last.is_open(context.now):
            left = duration(last.lapses - context.now)
            raise BadInput(f"Your {self.noun} to {name} is already waiting, for another {left}.")
        if last.state in _WAITS:
            wait, cause = _WAITS[last.state]
            if (ends := last.since + wait) > context.now:
                raise BadInput(
                    f"Your last {self.noun} to {name} {cause}, so the next must wait until "
                    f"{context.time_of(ends)}. They can still {self.verb} you."
                )


def close(context: Context, proposal: Proposal, state: ProposalState) -> None:
    """Ends a proposal. A withdrawal is not told, as that would be one more way to pester."""
    is_told = state is ProposalState.WITHDRAWN
    context.tx.inbox.save(replace(proposal, state=state, since=context.now, is_told=is_told))


def other_sides(context: Context, proposals: Sequence[Proposal]) -> list[str]:
    """Names the other players, with a namesake's number and any game that is not at hand."""
    players = [proposal.other_than(context.player) for proposal in proposals]
    names = [folded(player.name) for player in players]
    at_hand = (context.variant.key, context.in_sandbox)
    return [
        (player.tag if names.count(folded(player.name)) > 1 else player.name)
        + f" (in {_game(proposal)})" * ((proposal.variant, proposal.sandbox) != at_hand)
        for player, proposal in zip(players, proposals, strict=True)
    ]


def _is_waiting(context: Context, proposal: Proposal) -> bool:
    """Whether the proposal is open. A ban hides its player's proposals while it lasts."""
    return proposal.is_open(context.now) and not bans_on_player(context, proposal.sender)


def _game(proposal: Proposal) -> str:
    title = load_variant(proposal.variant).title
    return f"the {title} sandbox" if proposal.sandbox else title


def _is_same_person(one: Player, other: Player) -> bool:
    """Compares players, and guests by their host, as each new nick makes a new guest."""
    return one.id == other.id or (one.host is not None and one.host == other.host)
