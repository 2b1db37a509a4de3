"""The questions to `item` that name a monster: `silver saber vs vampire`, or `vampire` alone."""

import re
from dataclasses import replace

from bot.features.answers.almanac import best, damage, filters, search
from bot.features.answers.almanac.entries import Almanac, ItemEntry
from bot.features.answers.almanac.loading import load_almanac
from bot.features.answers.almanac.monster_names import (
    monsters_containing,
    monsters_named,
    monsters_near,
)
from bot.features.answers.attacks import replies
from bot.features.answers.attacks.swing import entry_for
from bot.features.answers.character import Character
from bot.features.answers.gear.use import barred
from bot.features.answers.paste.described_item import item_of
from bot.gamedata.loader import real_game, real_games
from bot.messages.reply import Reply
from bot.rules.model.monsters import Monster
from bot.rules.model.variant import Variant
from bot.text.bad_input import BadInput, echo, no_entry
from bot.text.grammar import listed, with_article
from bot.text.parse.item import read_item

_BEST = re.compile(r"(?:the )?(?:best|strongest)\b(.*)")
_MOST_CHOICES = 10
_MOST_SIDES = 5


def about_monster(asked: Variant, sides: list[str], character: Character) -> Reply | None:
    """Returns the answer, or None if the question is about items alone."""
    if len(sides) > _MOST_SIDES or not all(sides):
        return None
    home = asked if asked.blows else real_game(asked)
    *weapons, foe = sides
    if weapons and monsters_named(home, sides[0]) and not monsters_named(home, foe):
        foe, *weapons = sides
    wants_best = _BEST.fullmatch(weapons[0].casefold()) if len(weapons) == 1 else None
    game, monsters = _find(home, foe, opposed=bool(weapons))
    if not monsters:
        if wants_best:
            raise no_entry(foe, "name a monster")
        return None

    target = _target(home, game, foe, monsters)
    if wants_best:
        wanted = wants_best[1].strip() or "weapon"
        reply = replies.ranking(target, character, wanted, weapons_to_rank(home, wanted, character))
    elif weapons[1:]:
        reply = replies.comparison(target, character, [_weapon(home, each) for each in weapons])
    elif weapons:
        reply = replies.one_weapon(target, character, _weapon(home, weapons[0]))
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


def _weapon(variant: Variant, text: str) -> ItemEntry:
    said = read_item(variant, text)
    weapon = item_of(variant, said).times(1)
    if weapon.kind.damage is None:
        raise BadInput(f"Forgebot has no damage figures for {echo(text)}; name a weapon.")
    return replace(entry_for(variant, weapon), other_properties=said.other_properties)


def weapons_to_rank(variant: Variant, wanted: str, character: Character) -> list[ItemEntry]:
    """Returns the artifacts that pass the filters, and each kind in each of its materials."""
    # A unicorn horn is a tool, and a weapon all the same.
    rest = " ".join(word for word in wanted.split() if word not in ("weapon", "weapons"))
    almanac = load_almanac(variant)
    role = almanac.game.role_of(character)
    ordinary = [entry for entry in best.in_every_material(almanac, rest) if not entry.artifact]
    entries = [
        entry
        for entry in (*ordinary, *filters.select(almanac, f"{rest} artifacts"))
        if entry.kind.damage
        and entry.kind.enchantable
        and (not role or role.suits(entry.item))
        and not barred(character, entry)
    ]
    # What is thrown or fired is ranked only when nothing else was asked for.
    if weapons := list(filter(best.is_for_melee_or_wear, entries)) or entries:
        return weapons
    whose = f" and that {with_article(character.role)} can train" if role and character.role else ""
    raise BadInput(f"There is no weapon that fits {echo(wanted)}{whose}.")
