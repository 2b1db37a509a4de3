"""The output of `forgebot play --json`. Scripts rely on it: add to it, never rename or remove."""

import json
from dataclasses import fields
from fractions import Fraction
from typing import Any

from bot.console.exchange import Exchange
from bot.rules.character.death import Died
from bot.rules.combat.encounter import Fought
from bot.rules.core.answers import (
    Answer,
    DamageCounted,
    DipForecast,
    ForgingForecast,
    ItemMeasured,
    StockTaken,
)
from bot.rules.core.outcomes import Event
from bot.rules.exact_odds.affixing import AffixForecast
from bot.rules.forge.affixing import Affixed
from bot.rules.forge.dipping import Dipped
from bot.rules.forge.forging import Forged
from bot.rules.forge.quaffing import Quaffed
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.items import Item
from bot.rules.night.events import (
    Entered,
    NightEnded,
    NightEvent,
    NightStarted,
    RoundClosed,
    RoundDealt,
)
from bot.rules.night.forge_round.dealing import Round

Json = dict[str, Any]


def json_line(exchange: Exchange, prefix: str) -> str:
    reply = exchange.reply
    # A host's command and the announcement that follows it tell of the same events.
    later = (event for told in exchange.after for event in told.events if event not in reply.events)
    events = (*(event for told in exchange.before for event in told.events), *reply.events, *later)
    return json.dumps(
        {
            "ok": reply.ok,
            "text": exchange.plain_text(prefix),
            "events": [shown for event in events if (shown := _event(event))],
            "suggestions": [
                hint.command for told in (reply, *exchange.after) for hint in told.suggestions
            ],
            "hero": _hero(reply.hero) if reply.hero else None,
        }
    )


def _event(event: Event | NightEvent | Answer) -> Json | None:
    if isinstance(event, Answer):
        return _answer(event)
    if not isinstance(event, Event):
        return _night_event(event)
    match event:
        case Forged():
            return {"kind": "forged", "item": _item(event.letter, event.item)}
        case Dipped():
            return {"kind": "dipped", "outcome": event.row}
        case Quaffed():
            return {"kind": "quaffed", "outcome": event.row}
        case Affixed():
            item = _item(event.letter, event.weapon)
            return {"kind": "affixed", "outcome": event.outcome, "item": item}
        case Fought():
            return {"kind": "fought", "foe": event.foe, "won": event.won}
        case Died():
            return {"kind": "died"}
        case _:
            return None


def _answer(answer: Answer) -> Json | None:
    match answer:
        case ForgingForecast(ruleset, chances):
            shares = {
                trait: {value: float(chance) for value, chance in odds.items()}
                for trait, odds in chances.items()
            }
            return {"kind": "forecast", "rules": ruleset, "chances": shares}
        case DipForecast(rules):
            return {"kind": "dip_forecast", "rules": rules, **_chances(answer)}
        case AffixForecast(rules, gem, result=result):
            made = {"gem": gem, "result": _item(None, result) if result else None}
            return {"kind": "affix_forecast", "rules": rules, **made, **_chances(answer)}
        case StockTaken(makes, unread):
            return {"kind": "stock", "makes": makes, "unread": unread}
        case ItemMeasured(name, weight, cost, armor, damage):
            blows = {
                size: {"min": least, "max": most, "mean": float(mean)}
                for size, (least, most, mean) in zip(("small", "large"), damage, strict=False)
            }
            measures = {"weight": weight, "cost": cost, "ac": armor}
            return {"kind": "item", "name": name, **measures, **blows}
        case DamageCounted(monster, least, most, mean):
            figures = {"min": least, "max": most, "mean": float(mean)}
            return {"kind": "damage", "monster": monster, **figures}
        case _:
            return None


def _chances(forecast: DipForecast | AffixForecast) -> dict[str, float]:
    values = {field.name: getattr(forecast, field.name) for field in fields(forecast)}
    return {name: float(value) for name, value in values.items() if isinstance(value, Fraction)}


def _night_event(event: NightEvent) -> Json:
    match event:
        case NightStarted(commitment):
            return {"kind": "night_started", "commitment": commitment}
        case RoundDealt(dealt):
            return {"kind": "round_dealt", **_deal(dealt)}
        case Entered(item, worth, dips):
            return {"kind": "entered", "item": _item(None, item), "worth": worth, "dips": dips}
        case RoundClosed(dealt):
            best = {"work": dealt.best.work, "worth": dealt.best.worth}
            return {"kind": "round_closed", "round": dealt.number, "best": best}
        case NightEnded(seed, standings):
            placings = [{"name": name, "points": points} for name, points in standings]
            return {"kind": "night_ended", "seed": seed, "standings": placings}


def _deal(dealt: Round) -> Json:
    commission = dealt.commission
    return {
        "round": dealt.number,
        "hand": [_item(letter, item) for letter, item in dealt.hand.items()],
        "aim": commission.aim,
        "metal": commission.metal.name,
        "named": commission.named.name if commission.named else None,
        "monster": commission.foe.name if commission.foe else None,
        **dealt.stakes._asdict(),
    }


def _hero(hero: Hero) -> Json:
    return {
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "luck": hero.luck,
        "deaths": hero.times(Deed.DEATH),
        "depth": hero.depth,
        "torches": hero.torches,
        "discoveries": len(hero.discoveries),
        "scrap": hero.scrap,
        "at_forge": hero.atlas.forge is not None,
        "pack": [_item(letter, item) for letter, item in hero.pack],
    }


def _item(letter: str | None, item: Item) -> Json:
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
