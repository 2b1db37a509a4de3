"""The `affix` command."""

import re
from functools import partial

from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.messages.blocks import Block, Section
from bot.messages.buttons import Button, Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.actions import act, advice_for
from bot.play.hero.item_actions import menu
from bot.play.resolve.held_item import find_mention, held_mention, only_letter
from bot.play.resolve.held_pair import Pair, gem_readings
from bot.rules.exact_odds import Smith, affix_odds
from bot.rules.forge import affixing
from bot.rules.forge.forging import hammer_beatitude, hammers
from bot.rules.model.catalogue import Category
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import capitalised, chance_text
from bot.text.render.item_names import in_short, item_name


@command(
    "affix",
    Group.FORGE,
    Argument("gem", "A gem and a weapon, by letter or name", offers=completers.gems),
    Argument(
        "weapon",
        "The weapon to set it in",
        Shape.OPTION_ONLY,
        offers=completers.weapons,
        follows=re.compile(" to "),
    ),
    slash="pack affix",
    does="Set a gem in a weapon, in EvilHack. Alone, list what the pack's gems would give.",
    examples=("affix", "affix ruby to katana"),
    setup=("sandbox on", "wish ruby", "wish katana"),
)
def affix(context: Context, gem: str = "", weapon: str = "") -> Reply:
    if not context.variant.gems:
        raise BadInput(
            f"{context.variant.title} has no gem affixing; {as_command('rules evilhack')} does."
        )
    if not (gem or weapon):
        return _options(context)
    stone, letter = _letters(context, [(gem, weapon)] if gem and weapon else None, gem or weapon)
    return act(context, partial(affixing.affix, stone_letter=stone, letter=letter))


def _letters(context: Context, readings: list[Pair] | None, text: str) -> Pair:
    """Returns the gem's letter and the weapon's, in whichever order they were named."""
    hero, pack = context.hero, context.hero.pack
    readings = readings or gem_readings(hero.variant, text)
    if not readings:
        raise BadInput(f"That takes a gem and a weapon; write {as_command('affix GEM to WEAPON')}.")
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


def _options(context: Context) -> Reply:
    """Lists each sound gem, with the weapon in hand or else the first that would take it."""
    hero = context.hero
    pack, variant = hero.pack, hero.variant
    stones = [letter for letter, item in pack if affixing.sound_gem(variant, item)]
    weapons = sorted(pack.items, key=lambda letter: letter != pack.wielded)
    hammer = hammer_beatitude(hero)
    options = {}
    for stone in stones:
        if letter := next(filter(partial(_takes, hero, stone), weapons), None):
            odds = affix_odds(variant, pack[stone], pack[letter], Smith(hammer, hero.luck))
            made = item_name(odds.result or pack[letter])
            options[f"{stone} {letter}"] = f"{made} ({chance_text(odds.affixed)})"
    if not options:
        lack = "weapon that can take its gems" if stones else "gem that would hold"
        wanted = "katana" if stones else "ruby"
        wish = Suggestion("Try", f"wish {wanted}", label=f"Wish for a {wanted}")
        more = (wish,) if hero.sandbox and pack.free_letters else advice_for(context)
        return Reply(f"The pack has no {lack}.", suggestions=more)
    can_affix = hero.atlas.forge and hammers(hero)
    gem, weapon = next(iter(options)).split()
    label = f"Set {in_short(pack[gem])} in {in_short(pack[weapon])}"
    gems: Block = Section("Gems", tuple(f"{pair}: {result}" for pair, result in options.items()))
    if context.request.is_by_touch:
        ways = (Button(capitalised(result), f"affix {pair}") for pair, result in options.items())
        (gems,) = menu("Set a gem, for…", ways)
    return Reply(
        "A failure costs only the gem; Luck and a blessed hammer help.",
        (gems,),
        (Suggestion("Try", f"affix {gem} {weapon}", label=label),) if can_affix else (),
    )
