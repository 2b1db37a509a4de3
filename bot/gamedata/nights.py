"""Reads the frozen rulesets by which game nights are dealt and scored."""

from functools import cache

from bot.gamedata.files import ROOT, DataFiles
from bot.gamedata.loader import load_ruleset
from bot.gamedata.monsters import read_monsters
from bot.rules.night.forge_round.commissions import Aim, Workshop

FIRST_NIGHT_RULESETS = {"evilhack": "evilhack-night-1", "hackem": "hackem-night-1"}
"""By variant: those of the nights of release 0.2, whose exports name none."""


@cache
def load_workshop(ruleset: str) -> Workshop:
    variant, files = load_ruleset(ruleset), DataFiles(ruleset)
    night = files.tables["night"]
    prices = {variant.kinds[name]: price for name, price in night["prices"].items()}
    foes = read_monsters(files, night.get("foes", {}))
    return Workshop(variant, prices, tuple(map(Aim, night["commissions"])), foes)


def is_night_ruleset(name: str) -> bool:
    """For a name that came from outside, such as an export's."""
    folders = {folder.name for folder in ROOT.iterdir() if folder.is_dir()}
    return name in folders and "night" in DataFiles(name).tables
