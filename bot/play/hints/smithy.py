"""The hints and buttons of dNetHack's smithy. Each hint uses up whatever called for it."""

from collections.abc import Iterator
from itertools import chain, islice

from bot.messages.buttons import Button, Style, Suggestion
from bot.play.hints.forging import RealmRecords, to_forge
from bot.play.hints.lava import blessing
from bot.play.hints.supplies import using
from bot.rules.dnethack import smithing, smithy
from bot.rules.dnethack.smithy_choices import (
    PLAIN_WORTH_A_HINT,
    PRECIOUS_WORTH_A_HINT,
    Option,
    junk_metal,
    options,
    rival_uses,
    spare_precious_metal,
    worth_working,
)
from bot.rules.forge.forging import hammers
from bot.rules.model.catalogue import Material
from bot.rules.model.effects import Action
from bot.rules.model.hero import Hero
from bot.rules.model.items import Beatitude, Item
from bot.rules.play import is_allowed
from bot.text.grammar import counted, listed
from bot.text.render.item_names import a_thing, in_short, piece_label, starred, the_item

_RIVALS = 2


def smithy_advice(hero: Hero, records: RealmRecords, *, extras: bool) -> tuple[Suggestion, ...]:
    """Returns one step at the smithy, or else rival uses for one metal."""
    if not (hero.variant.smithing and hero.atlas.forge):
        return ()
    steps = chain(_blessing_the_hammer(hero) if extras else (), _working(hero), _melting(hero))
    return tuple(islice(steps, 1)) or forging_choices(hero, records)


def forging_choices(hero: Hero, records: RealmRecords) -> tuple[Suggestion, ...]:
    if not (rivals := rival_uses(hero, records.merits)[:_RIVALS]):
        return ()
    metal = rivals[0].metal
    held = counted(smithy.stock(hero)[metal], f"{metal.name} ingot")
    return tuple(
        to_forge(
            f"{'Or' if n else f'From {held},'} {_in_brief(option)} ({_reason(option)}):",
            command_for(option),
            option.piece,
        )
        for n, option in enumerate(rivals)
    )


def _in_brief(option: Option) -> str:
    """Leaves out what all the smith's work shares, such as its enchantment."""
    return starred(a_thing(option.piece.item.kind), option.piece.stars)


def command_for(option: Option) -> str:
    item = option.piece.item
    return f"forge {item.material.name} {item.kind.name}"


def _reason(option: Option) -> str:
    reasons = {
        "new page": option.is_new,
        "beats yours": option.stars_gained,
        "a record": option.takes_record,
    }
    practice = f"{option.piece.item.kind.skill} practice, for new pages"
    return f"takes {option.cost}, {next((why for why in reasons if reasons[why]), practice)}"


def forging_buttons(hero: Hero, metal: Material | None = None) -> Iterator[Button]:
    for option in options(hero, [metal] if metal else None):
        yield Button(
            piece_label(option.piece) + " (new page)" * option.is_new,
            command_for(option),
            item=option.piece.item,
            description=f"Takes {counted(option.cost, f'{option.metal.name} ingot')}",
        )


def ingots_from(hero: Hero, letter: str) -> Item:
    return smithing.melted(hero.variant, smithy.skill_of(hero), hero.pack[letter])


def can_melt(hero: Hero, letter: str) -> bool:
    counts = {letter: hero.pack[letter].quantity}
    return hero.variant.smithing is not None and is_allowed(hero, smithy.melt, counts)


def work_verb(work: smithing.Work) -> str:
    return "Improve" if not work.mended else "Mend and improve" if work.improved else "Mend"


def _blessing_the_hammer(hero: Hero) -> Iterator[Suggestion]:
    letters = hammers(hero)
    if letters and all(hero.pack[k].beatitude is not Beatitude.BLESSED for k in letters):
        lead = "A blessed hammer blesses all that it makes, for a star:"
        yield from using(hero, Action.BLESS, lead, letters[:1])
        yield from blessing(hero, letters[0], "Bless the hammer, for a star on all that it makes")


def _working(hero: Hero) -> Iterator[Suggestion]:
    works = worth_working(hero)
    if not hero.smithing:  # A first lesson, on whatever is rusty.
        eroded = (k for k, item in hero.pack if any(item.erosion))
        works |= {k: work for k in eroded if not works and (work := smithy.work_on(hero, k))}
    if len(works) > 1 and hero.smithing:
        verb = "Improve" if any(work.improved for work in works.values()) else "Mend"
        lead = f"{verb} {len(works)} pieces of gear, at no risk:"
        yield Suggestion(lead, "dip gear", label=f"{verb} your gear")
    for letter, work in works.items():
        item = hero.pack[letter]
        yield Suggestion(
            f"{work_verb(work)} {the_item(item)}, at no risk:",
            f"dip {letter}",
            label=f"{work_verb(work)} {in_short(item)}",
            item=item,
        )


def _melting(hero: Hero) -> Iterator[Suggestion]:
    """Yields one melting of all that is spare, once that would give enough for a forging."""
    pack, junk = hero.pack, junk_metal(hero)
    precious = [letter for letter in spare_precious_metal(hero) if can_melt(hero, letter)]
    fine = sum(ingots_from(hero, letter).quantity for letter in precious)
    plain = hero.scrap * smithing.tables_of(hero.variant).iron_per_scrap
    plain += sum(ingots_from(hero, letter).quantity for letter in junk)
    is_enough = fine >= PRECIOUS_WORTH_A_HINT or plain >= PLAIN_WORTH_A_HINT
    if is_enough and is_allowed(hero, smithy.melt, {}):
        heap = ["the junk" if junk else "the scrap"] * bool(plain)
        yield Suggestion(
            f"Melt {listed([*(the_item(pack[k]) for k in precious), *heap])} "
            f"into {counted(fine + plain, 'ingot')}:",
            " ".join(["dip", *["junk"] * bool(plain), *precious, "melt"]),
            label=f"Melt {listed([*(in_short(pack[k]) for k in precious), *heap], at_most=2)}",
            style=Style.DESTROYS,
        )
