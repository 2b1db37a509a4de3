"""Joins the features' records into the tables that dispatch looks things up in."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from bot.framework.arguments import select
from bot.framework.context import Context
from bot.framework.declaration import Command, Invocation, Shape
from bot.framework.feature import Announcer, Feature, OpenHand, Questions
from bot.framework.formatting import as_slash_command, slash_rows
from bot.messages.request import SLASH, Request, split_command
from bot.store.records import Player
from bot.store.transaction import Transaction
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import listed
from bot.text.parse.cleanup import tidy
from bot.text.vocabulary import nearest


class Registry:
    def __init__(self, features: Sequence[Feature]) -> None:
        self.features = tuple(features)
        self.commands = tuple(self._wrapped(c) for feature in features for c in feature.commands)
        self.runnable = tuple(each for command in self.commands for each in command.runnable)
        self.slash_rows = slash_rows(self.commands)
        self.personal_data = tuple(feature.personal_data for feature in features)
        self.questions = next((f.questions for f in features if f.questions), Questions())
        self.read_paste = next((f.read_paste for f in features if f.read_paste), None)
        self.announcer = next((f.announcer for f in features if f.announcer), Announcer())
        self.open_hand = next((f.open_hand for f in features if f.open_hand), OpenHand())
        self.exports = next((f.exports for f in features if f.exports), None)
        self._by_word = {word: c for c in self.commands for word in (c.name, *c.aliases)}
        self._direct_names = {word: c.name for c in self.commands for word in c.direct_aliases}

    def __getitem__(self, name: str) -> Command:
        return self._by_word[name]

    def find(self, word: str) -> Command | None:
        return self._by_word.get(word.casefold())

    def resolve(self, request: Request, now: datetime) -> Invocation:
        if command := self.find(request.command):
            return Invocation(request, now, *select(command, request.arguments))
        return Invocation(request, now)

    def format_command(self, line: str, prefix: str) -> str:
        """Writes a typed line, which has no prefix, as it is given where commands have that one."""
        command = self.find(split_command(line)[0]) if prefix == SLASH else None
        return as_slash_command(self.slash_rows, command, line) if command else prefix + line

    def nearest(self, word: str) -> Command | None:
        return nearest(word, self._by_word)

    def direct_name(self, word: str) -> str:
        """Returns the command word that is meant when `word` is said to this bot and no other."""
        return self._direct_names.get(word.casefold(), word)

    def no_such_command(self, word: str) -> BadInput:
        """Suggests the actions of that name, as `night pause` for `pause`, or a like command."""
        actions = (command.subcommands.get(word.casefold()) for command in self.commands)
        guesses = [*filter(None, actions)] or [*filter(None, [self.nearest(word)])]
        lines = listed((as_command(guess.name) for guess in guesses), "or")
        advice = f"try {lines}" if guesses else f"{as_command('forgehelp')} lists them"
        return BadInput(f"There is no command {echo(tidy(word))}; {advice}.")

    def reminders(self, context: Context) -> list[str]:
        """Returns a sentence for each thing that is waiting for the speaker."""
        features = self.features if context.existing_player else ()
        return [line for feature in features for line in feature.reminders(context)]

    def unite(self, tx: Transaction, kept: Player, other: Player) -> None:
        """Makes `other` part of `kept`, in every feature's records and then in the store's."""
        for data in self.personal_data:
            data.merge(tx, kept, other)
        tx.accounts.unite(kept, other)

    def _wrapped(self, command: Command) -> Command:
        """Adds what other features give a command. The last one's wrapper runs first."""
        subcommands = {word: self._wrapped(each) for word, each in command.subcommands.items()}
        command = replace(command, subcommands=subcommands)
        for feature in self.features:
            if wrap := feature.wrappers.get(command.name):
                command = replace(command, run=wrap(command.run))
            if option := feature.options.get(command.name):
                flags_last = sorted(
                    (*command.arguments, option), key=lambda a: a.shape is Shape.FLAG
                )
                command = replace(command, arguments=tuple(flags_last))
            if example := feature.examples.get(command.name):
                command = replace(command, examples=(*command.examples, example))
        return command
