"""Makes up a player's next request, from the registry, their pack and what they were told."""

import logging
import re
from collections import deque

from bot.framework.declaration import Shape
from bot.messages.request import SLASH, split_command
from bot.registry import REGISTRY
from bot.text.render.item_names import item_name
from tools.random_play.players import CHANNELS

# The rest weigh 1. Heroes have to last, and get somewhere.
_WEIGHTS = {"forgetme": 0.1, "sandbox": 0.5, "explore": 3, "give": 3, "use": 3, "mod": 3, "next": 2}
_ODD_WORDS = ("all", "junk", "confirm", "nothing", "0", "-1", "2", "3", "99999999999", "+", "é\0")
_QUOTED = re.compile(r"(?<!\w)[!/]([a-z]+(?: [^\s.,;()]+){0,4})")
_LETTER = re.compile(r"(?<= )[a-h](?= |$)")


class Requests:
    def __init__(self, game, rng, names):
        self._game, self._rng, self._names = game, rng, names
        self._overheard = deque(["next"], maxlen=20)
        self._untried = list(REGISTRY.commands)

    def overhear(self, text):
        """Commands that were quoted to anyone, such as a link's code or a duel's answer."""
        self._overheard += _QUOTED.findall(text)

    async def make_up(self, player):
        rng = self._rng
        channel = rng.choice([None, *CHANNELS[player.platform]])
        request, reply = player.request("", channel), player.reply
        if self._untried:  # Or a short run would reach a rare command only by luck.
            return _saying(request, self._untried.pop().examples[0])
        (command,) = rng.choices(
            REGISTRY.commands, [_WEIGHTS.get(each.name, 1) for each in REGISTRY.commands]
        )
        match rng.choice(["example", "options", "options", "overheard", "button"]):
            case "button" if reply and (buttons := _buttons(reply)):
                button = rng.choice(buttons)
                return _saying(request._replace(guard=button.guard), button.command)
            case "overheard":
                words = rng.choice(self._overheard).split()
                return _saying(request, " ".join(words[: rng.randint(2, 5)]))
            case "options":
                request = request._replace(command=command.name)
                return await self._with_options(player, request, rng.choice(command.runnable))
            case _:
                return _saying(
                    request,
                    self._made_own(player, rng.choice(rng.choice(command.runnable).examples)),
                )

    def _made_own(self, player, example):
        line = example.replace("bob", self._rng.choice(self._names))
        return _LETTER.sub(lambda _: self._rng.choice(_held(player))[0], line)

    async def _with_options(self, player, request, command):
        """As a slash command's options, or else typed out in their order."""
        action = command.name.partition(" ")[2]
        options = {"action": action} if action else {}
        for argument in command.arguments:
            if not argument.picker and (argument.required or self._rng.random() < 0.5):
                asking = request._replace(arguments=options | {argument.name: ""})
                options[argument.name] = await self._value(player, asking, argument)
        if request.prefix == SLASH:
            return request._replace(arguments=options)
        named = {argument.name for argument in command.by_shape[Shape.NAMED]}
        words = (f"{name}={text}" if name in named else text for name, text in options.items())
        return request._replace(arguments=" ".join(words))

    async def _value(self, player, request, argument):
        rng = self._rng
        if argument.shape is Shape.FLAG:
            return argument.name
        try:
            offered = [each.value for each in await self._game.complete(request, argument.name)]
        except Exception:
            logging.getLogger("bot").exception("Completing %s %s failed", *request[1:3])
            offered = []
        if (fitting := [*argument.choices, *offered]) and rng.random() < 0.8:
            return rng.choice(fitting)
        kinds = (rng.choice(_held(player)), self._names, _ODD_WORDS)
        return " ".join(rng.choice(rng.choice(kinds)) for _ in range(rng.choice((1, 1, 2, 3))))


def _saying(request, line):
    command, arguments = split_command(line)
    return request._replace(command=command, arguments=arguments)


def _buttons(reply):
    keypad, invitation = reply.keypad, reply.invitation
    keys = (*keypad.picks, *keypad.corrections, keypad.submit) if keypad else ()
    answers = invitation.buttons if invitation else ()
    return list(filter(None, (*reply.actions, *reply.choices, *keys, *answers)))


def _held(player):
    """Each item's letter and names."""
    hero = player.reply and player.reply.hero
    pack = hero.pack if hero else ()
    return [(letter, item.kind.name, item_name(item)) for letter, item in pack] or [("a",)]
