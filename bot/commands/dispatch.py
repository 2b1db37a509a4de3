"""Carries out one request within a transaction."""

from dataclasses import replace
from datetime import datetime

from bot.commands.arguments import bind
from bot.commands.context import Context, World
from bot.commands.registry import find_command, no_such_command
from bot.reply import Reply
from bot.request import Request
from bot.rules.outcomes import Refusal
from bot.store.ledger import Ledger
from bot.text.wording import explain

_REPEATED = Reply("That command has been carried out already.", ok=False, quiet=True)


def dispatch(world: World, request: Request, now: datetime, ledger: Ledger) -> Reply:
    if request.id and ledger.was_applied(request.id):
        return _REPEATED
    command = find_command(request.command)
    context = Context(world, ledger, request, now)
    try:
        if command is None:
            raise no_such_command(request.command, request.prefix)
        reply = command.run(context, **bind(command, request.arguments, request.prefix))
    except Refusal as refusal:
        reply = Reply(explain(refusal, context.voice), ok=False)
    if context.changed_state:
        ledger.mark_applied(request.id)
    return replace(reply, hero=context.existing_hero())
