"""Carries out one request: checks what its command needs, runs it, and undoes it if refused."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TypeVar

from bot.commands.framework.arguments import MAX_INPUT, Values, bind
from bot.commands.framework.bans import refusal_for, update_bans
from bot.commands.framework.buttons import actions_for, check_guard
from bot.commands.framework.channel_policy import must_answer_privately
from bot.commands.framework.completion import without_labels
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import BackgroundStep, Command, CommitStep, Shape, amended
from bot.commands.framework.feats import announce_feats
from bot.commands.framework.notices import take_notice, with_notice
from bot.commands.framework.permissions import HOST, check_rights
from bot.commands.framework.spelling import speller
from bot.commands.reference.ask import answer_instead, answer_question
from bot.commands.registry import find_command, nearest_command, no_such_command
from bot.messages.reply import Reply
from bot.messages.request import Request
from bot.questions.reading import is_a_question
from bot.rules.core.copies import copy_with
from bot.rules.core.outcomes import Refusal
from bot.rules.model.hero import Hero
from bot.rules.model.variant import Variant
from bot.store.transaction import Transaction
from bot.text.events import Voice, explain
from bot.text.no_entry import no_entry
from bot.text.parse.cleanup import tidy

T = TypeVar("T")

_REPEATED = Reply("That command has been carried out already.", ok=False, quiet=True)


def dispatch(
    default_variant: Variant,
    request: Request,
    now: datetime,
    commit_step: CommitStep | None,
    tx: Transaction,
) -> Reply | BackgroundStep:
    if request.id and tx.was_applied(request.id):
        return _REPEATED
    context = Context(default_variant, tx, request, now, speller)
    is_newcomer = context.existing_player is None
    with tx.savepoint() as savepoint:
        work = partial(_commit, commit_step) if commit_step else _run
        answer = _or_refusal(partial(work, context), context.voice)
        if savepoint.has_writes and not isinstance(answer, Reply):
            # It would be committed before the slow part had its chance to refuse.
            raise RuntimeError("a command with a background step may write only in its commit step")
        if savepoint.has_writes and isinstance(answer, Reply) and not answer.ok:
            savepoint.roll_back()
            context.reload()
    if savepoint.has_writes:
        tx.mark_applied(request.realm, request.id)
    finish = partial(_finished, request, context.existing_hero(), context.shown_name)
    if isinstance(answer, Reply):
        answer = finish(answer)
    else:
        answer = partial(_finish_in_background, answer, context.voice, finish)
    notice = take_notice(context, is_newcomer=is_newcomer)
    return amended(answer, partial(with_notice, notice)) if notice.text else answer


def _finish_in_background(
    later: BackgroundStep, voice: Voice, finish: Callable[[Reply], Reply]
) -> Reply | CommitStep:
    answer = _or_refusal(later, voice)
    return finish(answer) if isinstance(answer, Reply) else answer


def _finished(request: Request, hero: Hero | None, speaker: str, reply: Reply) -> Reply:
    actions = actions_for(reply, hero) if request.has_buttons else ()
    return copy_with(reply, hero=hero, speaker=speaker, actions=actions)


def _run(context: Context) -> Reply | BackgroundStep:
    request = context.request
    command = find_command(request.command)
    if command is None:
        return _without_a_command(context)
    if isinstance(request.arguments, str) and not command.only_reads:
        check_guard(context.existing_hero(), request.arguments, request.guard, context.spell)
    given = request.arguments
    if not isinstance(given, str):
        given = without_labels(context, command, given)
    values = bind(command, given, context.spell)
    is_out_of_place = must_answer_privately(context, command)
    _admit(context, command, values)
    if command.takes_questions and (answer := _as_a_question(context, command, values)):
        return answer
    before = context.existing_hero()
    answer = command.run(context, **values)
    if is_out_of_place:
        answer = amended(answer, partial(replace, private=True))
    if isinstance(answer, Reply):
        announce_feats(context, before, answer)
    return answer


def _commit(step: CommitStep, context: Context) -> Reply:
    before = context.existing_hero()
    reply = step(context)
    announce_feats(context, before, reply)
    return reply


def _as_a_question(
    context: Context, command: Command, values: Values
) -> Reply | BackgroundStep | None:
    (argument,) = command.by_shape[Shape.TEXT]
    text, variant, version = (str(values.get(n, "")) for n in (argument.name, "variant", "version"))
    return answer_instead(context, text, variant, version) if text else None


def _without_a_command(context: Context) -> Reply | BackgroundStep:
    """A line that starts with no command's name is a slip, or else a question."""
    request = context.request
    words = request.arguments if isinstance(request.arguments, str) else ""
    line = tidy(f"{request.command} {words}"[:MAX_INPUT])
    # Every word of two letters is a slip away from some command.
    is_a_slip = len(request.command) > 2 and nearest_command(request.command)
    if (is_a_question(line) or not is_a_slip) and (answer := answer_question(context, line)):
        return answer
    if is_a_question(line):
        raise no_entry(line, f"{context.spell('ask')} alone lists its topics")
    raise no_such_command(request.command, context.spell)


def _admit(context: Context, command: Command, values: Values) -> None:
    """The one place that acts on what a command declares that it needs."""
    rights = tuple(command.rights_for(values))
    if (ban := update_bans(context)) and (command.is_play or HOST in rights):
        raise refusal_for(context, ban)
    if command.is_play:
        context.note_name()
    if command.needs_hero:
        context.ensure_hero()  # First, as even a refused game command makes a player of a newcomer.
    check_rights(context, rights, command.name)


def _or_refusal(work: Callable[[], T], voice: Voice) -> T | Reply:
    try:
        return work()
    except Refusal as refusal:
        return Reply(explain(refusal, voice), ok=False)
