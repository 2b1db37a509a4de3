"""The `duel` command."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.features.duels.rules import Duelled, duel
from bot.features.duels.text import decided_by
from bot.framework.bans import bans_on_player
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Handler, parent_command, subcommand
from bot.messages.blocks import Section, non_empty
from bot.messages.reply import Reply, Tone
from bot.play import completers
from bot.play.actions import play_step
from bot.play.community.proposals import BY_NUMBER, ProposalKind, close, other_sides
from bot.play.hero.hero import duel_record
from bot.play.other_heroes import hero_of, replace_hero_of
from bot.play.resolve.player import PICKED_PLAYER, invitation_to_play, players_named, the_other
from bot.rules.model.hero import Deed
from bot.store.inbox import OPEN_FOR, Proposal, ProposalState
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.events import tell
from bot.text.grammar import duration
from bot.text.vocabulary import nearest

COUNTED_IN_A_DAY = 3
"""Only so many duels count between two players, so a willing friend is no way to a long record."""

CHALLENGE = ProposalKind(
    noun="challenge",
    verb="challenge",
    activity="duel",
    command="duel",
    usage="duel NAME",
    outcomes={
        "won": "you beat {name} ({detail})",
        "lost": "you lost to {name} ({detail})",
        "drawn": "you drew with {name} ({detail})",
    },
)

_FOR_THE_CHALLENGER = {
    Deed.DUEL_WON: (Deed.DUEL_LOST, "lost"),
    Deed.DUEL_LOST: (Deed.DUEL_WON, "won"),
    Deed.DUEL_DRAWN: (Deed.DUEL_DRAWN, "drawn"),
}
_ENDINGS = ("accept", "decline", "withdraw")
_FILLER = re.compile(
    r"(?i)^(?:(?:challenge|with|against|vs\.?|from|to|list|status|thanks|please)(?: |$))+"
)


def _challenge(context: Context, name: str) -> Reply:
    """Challenges a player. To challenge one's challenger is to accept."""
    if not name:
        return _overview(context)
    word, _, rest = name.casefold().partition(" ")
    if word in ("on", "off") and not players_named(context, name):
        return _switch(context, _FILLER.sub("", rest), is_on=word == "on")
    if invitation := invitation_to_play(context, name, then="challenged"):
        return invitation
    _check_is_no_slip(context, name)
    player = context.player
    if_alone = f"A duel takes two; {as_command('strike')} has a dummy to practise on."
    rival = the_other(context, players_named(context, name), name, if_alone)
    if any(each.sender.id == rival.id for each in CHALLENGE.waiting_for(context, player)):
        return _accept(context, f"#{rival.id}")
    if not player.takes_duels:
        raise BadInput(f"Your duels are off; {as_command('duel on')} comes first.")
    CHALLENGE.check_may_send(context)
    _check_can_fight(context, rival)
    return Reply(
        f"challenges {rival.name} to a duel{' in the sandbox' * context.in_sandbox}, with nothing "
        f"at stake. They have {duration(OPEN_FOR)} to {as_command('duel accept')} or "
        f"{as_command('duel decline')}.",
        title="A challenge",
        tone=Tone.ACTION,
        invitation=CHALLENGE.send(context, rival),
        narrated=True,
    )


def _check_is_no_slip(context: Context, text: str) -> None:
    word = text.partition(" ")[0]
    meant = word and nearest(word, {action: action for action in _ENDINGS})
    if meant and not players_named(context, text):
        raise BadInput(f"Nobody called {echo(text)} plays here; try {as_command(f'duel {meant}')}.")


def _check_can_fight(context: Context, rival: Player) -> None:
    variant = context.variant
    if bans_on_player(context, rival):
        raise BadInput("That player is banned from the game, and fights no duels meanwhile.")
    if not rival.takes_duels:
        raise BadInput(f"Duels are off for {rival.name}, who takes no challenges.")
    if context.in_sandbox and not rival.sandbox:
        raise BadInput(
            f"A sandbox hero duels only another, and {rival.name} is not in the sandbox; "
            f"{as_command('sandbox off')} comes first."
        )
    if hero_of(context, rival, sandbox=context.in_sandbox) is None:
        raise BadInput(
            f"There is no {variant.title} hero for {rival.name}"
            f"{' in' if context.in_sandbox else ' outside'} the sandbox; "
            f"they get one with {as_command(f'rules {variant.key}')} and "
            f"{as_command('forge')}."
        )


def _accept(context: Context, name: str) -> Reply:
    """Fights the duel as the speaker's action, on their dice. Nothing refuses it after a roll."""
    challenge = CHALLENGE.to_accept(context, name)
    rival = challenge.sender
    theirs = hero_of(context, rival, sandbox=challenge.sandbox)
    if theirs is None:
        raise LookupError("a challenge has outlived its hero")
    counts = not challenge.sandbox and CHALLENGE.counted_today(context, rival) < COUNTED_IN_A_DAY
    events = play_step(context, partial(duel, rival=theirs, name=rival.name, counts=counts)).events
    duelled = next(event for event in events if isinstance(event, Duelled))
    deed, outcome = _FOR_THE_CHALLENGER[duelled.result]
    if counts:
        replace_hero_of(context, rival, theirs.having_done(deed))
    fought = replace(challenge, is_counted=counts, outcome=outcome, detail=decided_by(duelled))
    close(context, fought, ProposalState.ACCEPTED)
    friendly = f" Only {COUNTED_IN_A_DAY} a day count between two players, so this one does not."
    return Reply(
        tell([duelled]) + friendly * (not counts and not challenge.sandbox),
        title="A duel",
        tone=Tone.GOOD if duelled.result is Deed.DUEL_WON else Tone.ACTION,
        narrated=True,
        events=tuple(events),
    )


def _switch(context: Context, name: str, *, is_on: bool) -> Reply:
    player = context.player
    if name:
        raise BadInput(
            f"{as_command('duel on' if is_on else 'duel off')} is for everyone, "
            f"and takes no name; {as_command('duel decline')} turns one player away."
        )
    if player.takes_duels != is_on:
        context.tx.players.save_player(replace(player, takes_duels=is_on))
        context.reload()
    if is_on:
        return Reply(
            f"Duels are on: anyone here can challenge you. {as_command('duel off')} ends that."
        )
    still_open = [c for c in CHALLENGE.involving(context, player) if c.is_open(context.now)]
    for each in still_open:
        is_own = each.sender.id == player.id
        close(context, each, ProposalState.WITHDRAWN if is_own else ProposalState.DECLINED)
    ended = ", and your open challenges are closed" * bool(still_open)
    return Reply(
        f"Duels are off: nobody can challenge you{ended}. {as_command('duel on')} undoes that."
    )


def _overview(context: Context) -> Reply:
    player = context.player
    waiting, made = CHALLENGE.waiting_for(context, player), CHALLENGE.sent_by(context, player)
    for each in waiting:
        if not each.is_told:
            context.tx.inbox.save(replace(each, is_told=True))
    if not player.takes_duels:
        way = f"Duels are off; {as_command('duel on')} undoes that."
    elif waiting:
        name = " NAME" * (len(waiting) > 1)
        answers = (as_command(f"duel {answer}{name}") for answer in ("accept", "decline"))
        way = f"Answer with {' or '.join(answers)}."
    else:
        way = f"{as_command('duel NAME')} challenges a player, with nothing at stake."
    sections = (_listing(context, "Challenged by", waiting), _listing(context, "Waiting on", made))
    return Reply(
        f"Your record: {duel_record(context.hero) or 'no duels yet'}. {way}",
        non_empty(*sections),
        title="Duels",
        invitation=CHALLENGE.invitation(context, waiting) if waiting else None,
    )


def _listing(context: Context, title: str, challenges: list[Proposal]) -> Section:
    named = zip(other_sides(context, challenges), challenges, strict=True)
    return Section(title, tuple(f"{n} for {duration(c.lapses - context.now)}" for n, c in named))


def _handler(run: Callable[[Context, str], Reply]) -> Handler:
    """Reads a subcommand's player. Its word may turn out to be the start of their name."""

    def handle(context: Context, player: str = "") -> Reply:
        context.ensure_hero()
        if name := _whole_name(context, player):
            return _challenge(context, name)
        return run(context, player if players_named(context, player) else _FILLER.sub("", player))

    return handle


def _whole_name(context: Context, rest: str) -> str:
    """Returns the typed line if all of it is a player's name, such as `No Mercy` or `@off`."""
    line = context.request.arguments
    if not isinstance(line, str) or BY_NUMBER.fullmatch(rest):
        return ""
    may_be_a_name = line.startswith("@") or bool(rest and not players_named(context, rest))
    return line if may_be_a_name and players_named(context, line) else ""


_RIVAL = (Argument("player", "The other player", offers=completers.players), PICKED_PLAYER)
_CHALLENGED = ("inv", "<bob> duel ann")
_CHALLENGE = subcommand(
    "challenge", *_RIVAL, does="Challenge a player, with nothing at stake.", examples=("duel bob",)
)(_handler(_challenge))

duel_command = parent_command(
    "duel",
    Group.COMMUNITY,
    _CHALLENGE,
    subcommand(
        "accept",
        *_RIVAL,
        does="Accept a challenge, and fight.",
        examples=("duel accept",),
        synonyms=("yes", "ok"),
        setup=_CHALLENGED,
    )(_handler(_accept)),
    subcommand(
        "decline",
        *_RIVAL,
        does="Turn down a challenge, or all of them.",
        examples=("duel decline bob",),
        synonyms=("no", "refuse", "reject", "deny"),
        setup=_CHALLENGED,
    )(_handler(CHALLENGE.decline)),
    subcommand(
        "withdraw",
        *_RIVAL,
        does="Take back a challenge, or all of them.",
        examples=("duel withdraw all",),
        synonyms=("cancel", "retract"),
        setup=("<bob> inv", "duel bob"),
    )(_handler(CHALLENGE.withdraw)),
    subcommand("list", does="Show your record and open challenges.", examples=("duel list",))(
        _handler(_challenge)
    ),
    subcommand("off", does="Take no more challenges.", examples=("duel off",))(
        _handler(partial(_switch, is_on=False))
    ),
    subcommand("on", does="Take challenges again.", examples=("duel on",))(
        _handler(partial(_switch, is_on=True))
    ),
    default=_CHALLENGE,
    slash="duel",
    does="Challenge a player to a duel, with nothing at stake, or answer a challenge.",
    examples=("duel", "duel bob", "duel off"),
    setup=("<bob> inv",),
    # Without needs_hero it is no panel, whose next click would wipe out the rival's buttons.
    is_play=True,
)
