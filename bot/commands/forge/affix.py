"""The `affix` command."""

import re
from functools import partial

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.commands.hints.advice import advice
from bot.commands.resolve.gem_and_weapon import gem_readings
from bot.commands.resolve.held_item import find_mention, held_mention, only_letter
from bot.commands.resolve.held_pair import Pair
from bot.messages.reply import Reply, Section, Suggestion
from bot.rules.exact_odds.affixing import Smith, affix_odds
from bot.rules.forge import affixing
from bot.rules.forge.forging import hammers
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude
from bot.text.bad_input import BadInput
from bot.text.render.chances import chance_text
from bot.text.render.item_names import item_name


@command(
    "affix",
    Group.FORGE,
    Argument("gem", "A gem and a weapon, by letter or name", offers=Offers.GEMS),
    Argument(
        "weapon",
        "The weapon to set it in",
        Shape.OPTION_ONLY,
        offers=Offers.WEAPONS,
        follows=re.compile(" to "),
    ),
    does="Set a gem in a weapon, in EvilHack. Alone, list what the pack's gems would give.",
    examples=("affix", "affix ruby to katana"),
    setup=("sandbox on", "wish ruby", "wish katana"),
)
def affix(context: Context, gem: str = "", weapon: str = "") -> Reply:
    if not context.variant.gems:
        raise BadInput(
            f"{context.variant.title} has no gem affixing; {context.spell('rules evilhack')} does."
        )
    if not (gem or weapon):
        return _options(context.hero)
    stone, letter = _letters(context, [(gem, weapon)] if gem and weapon else None, gem or weapon)
    return context.act(partial(affixing.affix, stone_letter=stone, letter=letter))


def _letters(context: Context, readings: list[Pair] | None, text: str) -> Pair:
    """Of the gem and the weapon, whichever was named first."""
    hero, pack = context.hero, context.hero.pack
    readings = readings or gem_readings(hero.variant, text)
    if not readings:
        raise BadInput(
            f"That takes a gem and a weapon; write {context.spell('affix GEM to WEAPON')}."
        )
    held = (pair for pair in readings if all(held_mention(hero, half) for half in pair))
    mentions = (find_mention(context, half) for half in next(held, readings[0]))
    gems, weapons = sorted(
        mentions, key=lambda mention: pack[mention.letters[0]].kind.category is not Category.GEM
    )
    if gems.count not in (None, 1, pack[gems.letters[0]].quantity):
        raise BadInput("One gem is tried at a time; leave out the count.")
    stone = only_letter(pack, gems, prefer=lambda k: pack[k].beatitude is not Beatitude.CURSED)
    return stone, only_letter(pack, weapons, prefer=partial(_takes, hero, stone))


def _takes(hero: Hero, stone: str, letter: str) -> bool:
    return not affixing.hindrance_to(hero.variant, hero.pack[stone], hero.pack[letter])


def _options(hero: Hero) -> Reply:
    """Each sound gem, with the weapon in hand or else the first that would take it."""
    pack, variant = hero.pack, hero.variant
    stones = [letter for letter, item in pack if affixing.sound_gem(variant, item)]
    weapons = sorted(pack.items, key=lambda letter: letter != pack.wielded)
    hammer = next((pack[letter].beatitude for letter in hammers(hero)), Beatitude.UNCURSED)
    options = {}
    for stone in stones:
        if letter := next(filter(partial(_takes, hero, stone), weapons), None):
            odds = affix_odds(variant, pack[stone], pack[letter], Smith(hammer, hero.luck))
            made = item_name(odds.result or pack[letter])
            options[f"{stone} {letter}"] = f"{made} ({chance_text(odds.affixed)})"
    if not options:
        lack = "weapon that can take its gems" if stones else "gem that would hold"
        wish = "wish katana" if stones else "wish ruby"
        more = (Suggestion("Try", wish),) if hero.sandbox and pack.free_letters else advice(hero)
        return Reply(f"The pack has no {lack}.", suggestions=more)
    return Reply(
        "A failure costs only the gem; Luck and a blessed hammer help.",
        (Section("Gems", tuple(f"{pair}: {result}" for pair, result in options.items())),),
        (Suggestion("Try", f"affix {next(iter(options))}"),) if hero.atlas.forge else (),
    )
