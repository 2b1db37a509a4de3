"""The output of `forgebot play --json`. Scripts rely on it: add to it, never rename or remove."""

import json
from collections import Counter

from bot.console.session import Response
from bot.messages.json_forms import Json, forged_json, item_json
from bot.rules.character.death import Died
from bot.rules.combat.encounter import Fought
from bot.rules.core.outcomes import Event
from bot.rules.dnethack.smithy import Melted, Worked
from bot.rules.endings import Finished
from bot.rules.forge.affixing import Affixed
from bot.rules.forge.dipping import Dipped
from bot.rules.forge.forging import Forged
from bot.rules.forge.quaffing import Quaffed
from bot.rules.model.hero import Deed, Hero


def json_line(response: Response, prefix: str) -> str:
    reply = response.reply
    # A host's command and the announcement that follows it tell of the same events.
    later = (event for told in response.after for event in told.events if event not in reply.events)
    events = (*(event for told in response.before for event in told.events), *reply.events, *later)
    return json.dumps(
        {
            "ok": reply.ok,
            "text": response.plain_text(prefix),
            "events": [shown for event in events for shown in _events(event)],
            "suggestions": [
                hint.command for told in (reply, *response.after) for hint in told.suggestions
            ],
            "hero": _hero(reply.hero) if reply.hero else None,
        }
    )


def _events(event: Event | Json) -> list[Json]:
    if isinstance(event, Worked):
        return [{"kind": "worked", "item": item_json(k, w.item)} for k, w in event.works.items()]
    return [shown] if (shown := _event(event)) else []


def _event(event: Event | Json) -> Json | None:
    match event:
        case dict():
            return event
        case Forged():
            return forged_json(event.letter, event)
        case Dipped() | Melted():
            return _dip(event)
        case Quaffed():
            return {"kind": "quaffed", "outcome": event.row}
        case Affixed():
            item = item_json(event.letter, event.weapon)
            return {"kind": "affixed", "outcome": event.outcome, "item": item}
        case Fought():
            return {"kind": "fought", "foe": event.foe, "won": event.won}
        case Finished():
            return {"kind": "finished", "what": event.what}
        case Died():
            return {"kind": "died"}
        case _:
            return None


def _dip(event: Dipped | Melted) -> Json:
    if isinstance(event, Dipped):
        return {"kind": "dipped", "outcome": event.row}
    ingots = Counter[str]()
    for stack in event.ingots:
        ingots[stack.material.name] += stack.quantity
    return {"kind": "melted", "ingots": ingots}


def _hero(hero: Hero) -> Json:
    return {
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "luck": hero.luck,
        "deaths": hero.times(Deed.DEATH),
        "depth": hero.depth,
        "torches": hero.torches,
        "discoveries": len(hero.discoveries),
        "stars": hero.stars,
        "scrap": hero.scrap,
        "at_forge": hero.atlas.forge is not None,
        "pack": [item_json(letter, item) for letter, item in hero.pack],
    }
