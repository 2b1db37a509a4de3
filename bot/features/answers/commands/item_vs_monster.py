"""The questions to `item` that name a monster: `silver saber vs vampire`, or `vampire` alone."""

import re

from bot.features.answers.almanac import best, damage, filters, search
from bot.features.answers.almanac.entries import Almanac
from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.almanac.monster_names import (
    monsters_containing,
    monsters_named,
    monsters_near,
)
from bot.features.answers.paste.described_item import read_one
from bot.gamedata.loader import real_game, real_games
from bot.messages.reply import Reply
from bot.rules.model.items import Item
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo, no_entry
from bot.text.grammar import listed

_BEST = re.compile(r"(?:the )?(?:best|strongest)\b(.*)")
_MOST_CHOICES = 10


def about_monster(asked: Variant, sides: list[str]) -> Reply | None:
    """Returns the answer, or None if the question is about items alone."""
    if len(sides) > 2 or not all(sides):
        return None
    home = asked if asked.blows else real_game(asked)
    weapon, foe = sides[0] if sides[1:] else None, sides[-1]
    if weapon and monsters_named(home, weapon) and not monsters_named(home, foe):
        weapon, foe = foe, weapon
    wants_best = _BEST.fullmatch(weapon.casefold()) if weapon else None
    game, monsters = _find(home, foe, opposed=bool(weapon))
    if not monsters:
        if wants_best:
            raise no_entry(foe, "name a monster")
        return None

    target = _target(home, game, foe, monsters)
    if wants_best:
        wanted = wants_best[1].strip() or "weapons"
        reply = damage.ranking(target, f"the best {wanted}", _weapons(home, wanted))
    elif weapon:
        reply = damage.damage(target, _weapon(home, weapon))
    else:
        reply = damage.introduction(target)
    if monsters_named(home, foe):
        return reply
    return reply.prefaced(f"Taking {echo(foe, 'the foe')} as {target.name}.")


def _find(home: Variant, text: str, *, opposed: bool) -> tuple[Variant, list[Monster]]:
    """Finds monsters by a whole name before guessing. `opposed` is for a name after `vs`."""
    # After `vs` the orb of fire is the monster, and alone it is the spellbook.
    if opposed and (monsters := monsters_named(home, text)):
        return home, monsters
    almanacs = []
    for game in real_games(first=home):
        almanacs.append(load_almanac(game))
        if _is_item(almanacs[-1], text):
            return home, []
        if monsters := monsters_named(game, text):
            return game, monsters
    guesses = [match for almanac in almanacs if (match := search.guess(almanac, text))]
    if (opposed or not guesses) and (monsters := monsters_containing(home, text)):
        return home, monsters
    return home, monsters_near(home, text, rivals=[match.label for match in guesses])


def _is_item(almanac: Almanac, text: str) -> bool:
    return bool(search.find(almanac, text)) or filters.is_one_filter(almanac, text)


def _target(home: Variant, game: Variant, text: str, monsters: list[Monster]) -> damage.Target:
    names = list(dict.fromkeys(monster.name for monster in monsters))
    choices = listed(names, "or", at_most=_MOST_CHOICES)
    if home.blows is None:
        raise BadInput(f"Forgebot has no monsters for {home.title}, only for EvilHack and Hack'EM.")
    if game is not home:
        raise BadInput(
            f"Forgebot knows no monster {echo(text)} in {home.title}. For {game.title}'s "
            f"{choices}, put {game.key} after the command's name."
        )
    if names[1:]:
        raise BadInput(f"In {home.title}, the monster {echo(text)} may be {choices}; name one.")
    if monsters[0].random:
        raise BadInput(f"Each game invents the {names[0]} anew, so there are no figures for it.")
    return damage.Target(home.title, home.blows, monsters)


def _weapon(variant: Variant, text: str) -> Item:
    weapon = read_one(variant, text)
    if weapon.kind.damage is None:
        raise BadInput(f"Forgebot has no damage figures for {echo(text)}; name a weapon.")
    return weapon


def _weapons(variant: Variant, wanted: str) -> list[Item]:
    """Returns each kind that passes the filters, in each material that it can have."""
    # A unicorn horn is a tool, and a weapon all the same.
    rest = " ".join(word for word in wanted.split() if word not in ("weapon", "weapons"))
    entries = best.in_every_material(load_almanac(variant), rest)
    items = [e.item for e in entries if e.kind.damage and e.kind.enchantable and not e.artifact]
    # What is thrown or fired is ranked only when nothing else was asked for.
    if weapons := [item for item in items if not item.kind.missile] or items:
        return weapons
    raise BadInput(f"Only ordinary weapons are ranked, and none fits {echo(wanted)}.")
