"""Reads `data/boss/`."""

from functools import cache

from cattrs import Converter

from bot.gamedata.files import DataFiles
from bot.rules.boss.tables import BossRules
from bot.rules.core.dice import DiceSpec


@cache
def load_boss_rules() -> BossRules:
    files = DataFiles("boss")
    converter = Converter(forbid_extra_keys=True)
    converter.register_structure_hook(DiceSpec, lambda notation, _: DiceSpec.parse(notation))
    with files.blaming("roster"):
        return converter.structure(files.tables, BossRules)
