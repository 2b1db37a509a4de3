"""The `duel` command."""

import re
from dataclasses import replace

from bot.commands.duels.answering import accept, close
from bot.commands.duels.challenging import challenge
from bot.commands.duels.waiting import invitation, made_by, rivals, waiting_for
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Picker, Shape, command
from bot.commands.resolve.player import players_named
from bot.messages.reply import Reply, Section
from bot.store.community.challenges import Challenge, State
from bot.text.bad_input import BadInput, echo
from bot.text.grammar import duration, listed
from bot.text.render.duel_record import duel_record
from bot.text.vocabulary import nearest

_ENDINGS = ("accept", "decline", "withdraw")
_SYNONYMS = {
    **dict.fromkeys(("yes", "ok"), "accept"),
    **dict.fromkeys(("no", "refuse", "reject", "deny"), "decline"),
    **dict.fromkeys(("cancel", "retract"), "withdraw"),
}
_BY_NUMBER = re.compile(r"#([0-9]{1,9})")
_FILLER = re.compile(
    r"(?i)^(?:(?:challenge|with|against|vs\.?|from|to|list|status|thanks|please)(?: |$))+"
)


@command(
    "duel",
    Group.COMMUNITY,
    Argument(
        "action",
        "Answer a challenge, take yours back, or turn duels off; leave it out to challenge",
        Shape.CHOICE,
        choices=(*_ENDINGS, "off", "on"),
        synonyms=_SYNONYMS,
    ),
    Argument("player", "Whom to challenge, or whose challenge is meant", offers=Offers.PLAYERS),
    Argument(
        "user",
        "Pick them from the server, in place of a name",
        Shape.OPTION_ONLY,
        picker=Picker.USER,
        stands_for="player",
    ),
    does="Challenge a player to a duel, with nothing at stake, or answer a challenge.",
    examples=("duel", "duel bob", "duel off"),
    setup=("<bob> inv",),
    # Without needs_hero it is no panel, whose next click would wipe out the rival's buttons.
    is_play=True,
)
def duel(context: Context, action: str = "", player: str = "") -> Reply:
    context.ensure_hero()
    if name := _whole_name(context, action, player):
        return challenge(context, name)
    if player and not players_named(context, player):
        player = _FILLER.sub("", player)
        if not action:
            _check_is_no_slip(context, player)
    match action:
        case "accept":
            return accept(context, _chosen(context, action, player)[0])
        case "decline" | "withdraw":
            return _close(context, action, _chosen(context, action, player))
        case "on" | "off":
            return _switch(context, action, player)
        case _:
            return challenge(context, player) if player else _overview(context)


def _whole_name(context: Context, action: str, rest: str) -> str:
    """What was given, if its action is only the start of a name: `No Mercy`, or `@off`."""
    given = context.request.arguments
    if not action or _BY_NUMBER.fullmatch(rest):
        return ""
    if isinstance(given, str):
        line = given
        may_be_a_name = line.startswith("@") or bool(rest and not players_named(context, rest))
    else:
        line, may_be_a_name = given.get("player", ""), not given.get("action")
    return line if may_be_a_name and players_named(context, line) else ""


def _check_is_no_slip(context: Context, text: str) -> None:
    word = text.partition(" ")[0]
    meant = word and nearest(word, {action: action for action in _ENDINGS})
    if meant and not players_named(context, text):
        raise BadInput(
            f"Nobody called {echo(text)} plays here; try {context.spell(f'duel {meant}')}."
        )


def _chosen(context: Context, action: str, name: str) -> list[Challenge]:
    """One player's challenges, or everyone's for `all` where that makes sense."""
    speaker, is_own = context.player, action == "withdraw"
    found = made_by(context, speaker) if is_own else waiting_for(context, speaker)
    side = "to" if is_own else "from"
    if not found:
        cause = "No challenge of yours is open" if is_own else _why_none_waits(context)
        raise BadInput(f"{cause}; {context.spell('duel NAME')} makes one.")
    if name.casefold() == "all" and action != "accept":
        return found
    meant = found
    if name:
        numbered = _BY_NUMBER.fullmatch(name)
        ids = {int(numbered[1])} if numbered else {p.id for p in players_named(context, name)}
        meant = [each for each in found if each.rival_of(speaker).id in ids]
    if len({each.rival_of(speaker).id for each in meant}) == 1:
        return meant
    cause = f"No challenge {side} {echo(name)} is open" if not meant else "Which one is unclear"
    raise BadInput(
        f"{cause}; write {context.spell(f'duel {action} NAME')}, "
        f"with {listed(rivals(context, meant or found), 'or')}."
    )


def _why_none_waits(context: Context) -> str:
    """The player may be answering one that they heard of a while ago."""
    player = context.player
    match context.tx.challenges.involving(player, context.now)[-1:]:
        case [last] if last.challenged.id == player.id:
            if last.state is State.WITHDRAWN:
                return "The last challenge to you was withdrawn"
            if last.state is State.UNANSWERED and not last.is_open(context.now):
                return "The last challenge to you has lapsed"
    return "No challenge is waiting for you"


def _close(context: Context, action: str, chosen: list[Challenge]) -> Reply:
    is_own = action == "withdraw"
    for each in chosen:
        close(context, each, State.WITHDRAWN if is_own else State.DECLINED)
    what = f"the challenge{'s' * (len(chosen) > 1)} {'to' if is_own else 'from'}"
    return Reply(f"{action}s {what} {listed(rivals(context, chosen))}.", narrated=True)


def _switch(context: Context, action: str, rest: str) -> Reply:
    spell, player, is_on = context.spell, context.player, action == "on"
    if rest:
        raise BadInput(
            f"{spell(f'duel {action}')} is for everyone, and takes no name; "
            f"{spell('duel decline')} turns one player away."
        )
    if player.takes_duels != is_on:
        context.tx.players.save_player(replace(player, takes_duels=is_on))
        context.reload()
    if is_on:
        return Reply(f"Duels are on: anyone here can challenge you. {spell('duel off')} ends that.")
    involved = context.tx.challenges.involving(player, context.now)
    still_open = [each for each in involved if each.is_open(context.now)]
    for each in still_open:
        close(context, each, State.WITHDRAWN if each.challenger.id == player.id else State.DECLINED)
    ended = ", and your open challenges are closed" * bool(still_open)
    return Reply(f"Duels are off: nobody can challenge you{ended}. {spell('duel on')} undoes that.")


def _overview(context: Context) -> Reply:
    spell, player = context.spell, context.player
    waiting, made = waiting_for(context, player), made_by(context, player)
    for each in waiting:
        if not each.is_told:
            with context.tx.upkeep():
                context.tx.challenges.save(replace(each, is_told=True))
    if not player.takes_duels:
        way = f"Duels are off; {spell('duel on')} undoes that."
    elif waiting:
        name = " NAME" * (len(waiting) > 1)
        way = f"Answer with {spell(f'duel accept{name}')} or {spell(f'duel decline{name}')}."
    else:
        way = f"{spell('duel NAME')} challenges a player, with nothing at stake."
    sections = (_listing(context, "Challenged by", waiting), _listing(context, "Waiting on", made))
    return Reply(
        f"Your record: {duel_record(context.hero) or 'no duels yet'}. {way}",
        tuple(section for section in sections if section.entries),
        title="Duels",
        invitation=invitation(context, waiting) if waiting else None,
    )


def _listing(context: Context, title: str, challenges: list[Challenge]) -> Section:
    named = zip(rivals(context, challenges), challenges, strict=True)
    return Section(title, tuple(f"{n} for {duration(c.lapses - context.now)}" for n, c in named))
