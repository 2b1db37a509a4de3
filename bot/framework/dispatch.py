"""Carries out one request: checks what its command needs, runs it, and undoes it if refused."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot.framework.arguments import Given, Values, bind
from bot.framework.asking import asking_first
from bot.framework.bans import refusal_for, update_bans
from bot.framework.buttons import check_guard, with_buttons
from bot.framework.channel_policy import check_channel, for_its_readers, must_answer_privately
from bot.framework.completion import without_labels
from bot.framework.context import Context
from bot.framework.declaration import (
    BackgroundStep,
    Command,
    CommitStep,
    Invocation,
    Shape,
    amended,
)
from bot.framework.feats import announce_feats
from bot.framework.notices import take_notice, with_notice
from bot.framework.permissions import HOST, check_rights
from bot.framework.registry import Registry
from bot.framework.signposts import signpost_for
from bot.messages.reply import MoveAnswer, Reply
from bot.rules.core.copies import copy_with
from bot.rules.core.outcomes import Refusal
from bot.rules.model.variant import Variant
from bot.store.transaction import Transaction
from bot.text.events import Voice, explain

T = TypeVar("T")

_REPEATED = Reply("That command has been carried out already.", ok=False, quiet=True)
_NOT_A_MOVE = Reply("Only moves at a round are taken just now.", ok=False)


def dispatch(
    registry: Registry,
    default_variant: Variant,
    invocation: Invocation,
    commit_step: CommitStep | None,
    tx: Transaction,
) -> Reply | BackgroundStep:
    request = invocation.request
    if request.id and tx.was_applied(request.id):
        return _REPEATED
    context = Context(registry, default_variant, tx, invocation)
    is_a_move = commit_step is None and context.divert()
    if request.moves_only and not is_a_move:
        return _NOT_A_MOVE
    is_newcomer = context.existing_player is None
    is_private = must_answer_privately(context)
    work = partial(_commit, commit_step) if commit_step else partial(_run, invocation.given)
    answer = or_refusal(partial(work, context), context.voice)
    if is_a_move and isinstance(answer, Reply):  # Even one that was refused before it ran.
        answer = copy_with(answer, move=answer.move or MoveAnswer.OTHER)
    _end_command(context, answer)
    if isinstance(answer, Reply) and _is_a_heros(context.command, answer):
        answer = registry.open_hand.for_the_hero(context, answer)
    hero, speaker = context.existing_hero(), context.shown_name

    def finish(reply: Reply) -> Reply:
        reply = for_its_readers(request, reply, is_private=is_private)
        if request.has_buttons:
            return copy_with(with_buttons(registry, reply, hero), hero=hero, speaker=speaker)
        return copy_with(reply, hero=hero, speaker=speaker, actions=())

    if isinstance(answer, Reply):
        answer = finish(answer)
    else:
        answer = partial(_finish_in_background, answer, context.voice, finish)
    notice = take_notice(context, is_newcomer=is_newcomer)
    return amended(answer, partial(with_notice, request, notice)) if notice.text else answer


def _end_command(context: Context, answer: Reply | BackgroundStep) -> None:
    """Keeps what the command has changed and counts it as an action, or drops it if refused."""
    tx, request = context.tx, context.request
    if not tx.has_staged:
        tx.keep()
    elif not isinstance(answer, Reply):
        # It would be committed before the slow part had its chance to refuse.
        raise RuntimeError("a command with a background step may write only in its commit step")
    elif not answer.ok:
        tx.drop()
        context.reload()
    else:
        tx.keep()
        tx.mark_applied(request.realm, request.id)
        command, player = context.command, context.existing_player
        if command and command.is_play and player:
            tx.players.note_play(player, context.now)


def _is_a_heros(command: Command | None, reply: Reply) -> bool:
    """Tells whether the reply is about the speaker's hero, as even a look-up's may be."""
    return command is not None and (command.needs_hero or reply.narrated)


def _finish_in_background(
    later: BackgroundStep, voice: Voice, finish: Callable[[Reply], Reply]
) -> Reply | CommitStep:
    answer = or_refusal(later, voice)
    return finish(answer) if isinstance(answer, Reply) else answer


def _run(given: Given, context: Context) -> Reply | BackgroundStep:
    request, command = context.request, context.command
    if command is None:
        context.tx.begin_command()
        questions, reminders = (
            context.registry.questions,
            partial(context.registry.reminders, context),
        )
        if answer := signpost_for(request.line, reminders) or questions.for_a_command(context):
            return answer
        raise context.registry.no_such_command(request.command)
    if isinstance(request.arguments, str) and not command.read_only:
        check_guard(context.existing_hero(), request.arguments, request.guard)
    if not isinstance(given, str):
        given = without_labels(context, command, given)
    values = bind(command, given)
    check_channel(context, command)
    _admit(context, command)
    context.tx.begin_command()
    if command.takes_questions and (answer := _as_a_question(context, command, values)):
        return answer
    before = context.existing_hero()
    answer = asking_first(context, command, values)
    if isinstance(answer, Reply):
        announce_feats(context, before, answer)
    return answer


def _commit(step: CommitStep, context: Context) -> Reply | BackgroundStep:
    context.tx.begin_command()
    before = context.existing_hero()
    answer = step(context)
    if isinstance(answer, Reply):
        announce_feats(context, before, answer)
    return answer


def _as_a_question(
    context: Context, command: Command, values: Values
) -> Reply | BackgroundStep | None:
    (argument,) = command.by_shape[Shape.TEXT]
    text, variant, version = (str(values.get(n, "")) for n in (argument.name, "variant", "version"))
    return context.registry.questions.for_a_name(context, text, variant, version) if text else None


def _admit(context: Context, command: Command) -> None:
    """Acts on what a command declares that it needs. What this writes outlasts a refusal."""
    if (ban := update_bans(context)) and (command.is_play or HOST in command.rights):
        raise refusal_for(context, ban)
    if command.is_play:
        context.note_name()
    if command.needs_hero:
        context.ensure_hero()  # First, as even a refused game command makes a player of a newcomer.
    check_rights(context, command.rights, command.name)


def or_refusal(work: Callable[[], T], voice: Voice) -> T | Reply:
    """Returns what the work does, or else its refusal in words."""
    try:
        return work()
    except Refusal as refusal:
        return Reply(explain(refusal, voice), ok=False)
