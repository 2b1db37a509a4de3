"""The output of `forgebot play --json`. Scripts rely on it: add to it, never rename or remove."""

import json
from typing import Any

from bot.reply import Reply
from bot.rules.death import Died
from bot.rules.dipping import Dipped
from bot.rules.forging import Forged
from bot.rules.hero import Deed, Hero
from bot.rules.items import Item
from bot.rules.outcomes import Event
from bot.rules.quaffing import Quaffed

Json = dict[str, Any]


def json_line(reply: Reply, speaker: str, prefix: str) -> str:
    return json.dumps(
        {
            "ok": reply.ok,
            "text": reply.plain_text(speaker, prefix),
            "events": [shown for event in reply.events if (shown := _event(event))],
            "hero": _hero(reply.hero) if reply.hero else None,
        }
    )


def _event(event: Event) -> Json | None:
    match event:
        case Forged():
            return {"kind": "forged", "item": _item(event.letter, event.item)}
        case Dipped():
            return {"kind": "dipped", "outcome": event.row}
        case Quaffed():
            return {"kind": "quaffed", "outcome": event.row}
        case Died():
            return {"kind": "died"}
        case _:
            return None


def _hero(hero: Hero) -> Json:
    return {
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "luck": hero.luck,
        "deaths": hero.times(Deed.DEATH),
        "at_forge": hero.atlas.forge is not None,
        "pack": [_item(letter, item) for letter, item in hero.pack],
    }


def _item(letter: str, item: Item) -> Json:
    return {
        "letter": letter,
        "name": item.kind.name,
        "artifact": item.artifact.name if item.artifact else None,
        "quantity": item.quantity,
        "material": item.material.name,
        "beatitude": item.beatitude,
        "enchantment": item.enchantment,
        "quality": item.quality,
        "erosion": item.erosion,
        "property": item.object_property.name if item.object_property else None,
        "charges": item.charges,
    }
