"""What a feature tells scripts: it puts a JSON object, with a "kind", among a reply's events.

Scripts rely on these objects: add to them, never rename or remove.
"""

from typing import Any

from bot.rules.forge.forging import Forged
from bot.rules.model.items import Item

Json = dict[str, Any]


def item_json(letter: str | None, item: Item) -> Json:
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
        "stud": item.stud.name if item.stud else None,
    }


def forged_json(letter: str | None, event: Forged) -> Json:
    item = item_json(letter, event.item)
    return {"kind": "forged", "item": item, "stars": event.stars, "record": event.record}
