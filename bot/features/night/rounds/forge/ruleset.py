"""Reads the frozen rulesets by which game nights are dealt and scored."""

from functools import cache

from bot.features.night.rounds.forge.commissions import WORTH_OF_THE_NAMED, Criterion, NightRuleset
from bot.gamedata.files import DataFiles
from bot.gamedata.loader import load_ruleset
from bot.gamedata.reference import read_monsters


@cache
def load_night_ruleset(name: str) -> NightRuleset:
    variant, files = load_ruleset(name), DataFiles(name)
    night = files.tables["night"]
    prices = {variant.kinds[name]: price for name, price in night["prices"].items()}
    foes = read_monsters(files, night.get("foes", {}))
    aims = tuple(map(Criterion, night["commissions"]))
    named = night.get("worth_of_the_named", WORTH_OF_THE_NAMED)
    return NightRuleset(variant, prices, aims, foes, named)
