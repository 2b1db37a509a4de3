"""The hints and buttons of dNetHack's smithy. Each hint uses up whatever called for it."""

from collections.abc import Iterator
from itertools import islice

from bot.messages.buttons import Button, Style, Suggestion
from bot.play.hints.forging import RealmRecords, to_forge
from bot.play.hints.lava import blessing
from bot.play.hints.supplies import using
from bot.rules.dnethack import smithing, smithy
from bot.rules.dnethack.smithy_choices import (
    Option,
    junk_metal,
    options,
    practice_piece,
    spare_precious_metal,
)
from bot.rules.forge.forging import hammers
from bot.rules.model.catalogue import Material
from bot.rules.model.effects import Action
from bot.rules.model.hero import Hero
from bot.rules.model.house_rules import Skill
from bot.rules.model.items import Beatitude, Item
from bot.rules.play import is_allowed
from bot.rules.surplus.ranking import gear_in_use
from bot.text.grammar import counted
from bot.text.render.item_names import a_piece, an_item, in_short, piece_label, the_item

_RIVALS = 3
_JUNK_WORTH_A_MELT = 4  # stacks, unless the hero is short of ingots
_INGOTS_TO_KEEP = 225  # the heaviest armor's


def smithy_advice(hero: Hero, records: RealmRecords) -> tuple[Suggestion, ...]:
    """Returns one step at the smithy, or else rival uses for one precious metal."""
    if not (hero.variant.smithing and hero.atlas.forge):
        return ()
    return (
        tuple(islice(_blessing_the_hammer(hero), 1))
        or tuple(islice(_working(hero), 1))
        or forging_choices(hero, records)
        or tuple(islice(_melting(hero), 1))
        or tuple(_practising(hero))
    )


def forging_choices(hero: Hero, records: RealmRecords) -> tuple[Suggestion, ...]:
    worthwhile = [o for o in options(hero, records.merits()) if o.is_worthwhile]
    if not worthwhile:
        return ()
    metal = worthwhile[0].piece.item.material
    rivals = _rivals([o for o in worthwhile if o.piece.item.material is metal])
    held = counted(smithy.stock(hero)[metal], f"{metal.name} ingot")
    return tuple(
        to_forge(
            f"{'Or' if n else f'From {held},'} {a_piece(option.piece)} ({_reason(option)}):",
            command_for(option),
            option.piece,
        )
        for n, option in enumerate(rivals if metal.precious else rivals[:1])
    )


def _rivals(ranked: list[Option]) -> list[Option]:
    """Returns the best option, and then the dearest of each other class, which rules out most."""
    dearest = sorted(ranked, key=lambda option: option.cost)
    by_class = {option.piece.item.kind.category: option for option in dearest}
    return [*dict.fromkeys([ranked[0], *by_class.values()])][:_RIVALS]


def command_for(option: Option) -> str:
    item = option.piece.item
    return f"forge {item.material.name} {item.kind.name}"


def _reason(option: Option) -> str:
    why = "new page" if option.is_new else "beats yours" if option.stars_gained else "a record"
    return f"{counted(option.cost, 'ingot')}, {why}"


def forging_buttons(hero: Hero, metal: Material | None = None) -> Iterator[Button]:
    for option in options(hero):
        if metal in (None, (item := option.piece.item).material):
            yield Button(
                piece_label(option.piece) + " (new page)" * option.is_new,
                command_for(option),
                item=item,
                description=f"Takes {counted(option.cost, f'{item.material.name} ingot')}",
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
    """Yields dips for gear in use, and for the hero's own pieces once that would earn a star."""
    pack, gear = hero.pack, gear_in_use(hero)
    is_expert = smithy.skill_of(hero) is Skill.EXPERT
    for letter, item in pack:
        is_wanted = letter in gear or (is_expert and pack.own_work(letter))
        is_lesson = not hero.smithing and any(item.erosion)
        work = smithy.work_on(hero, letter) if is_wanted or is_lesson else None
        if work and not (pack.stays_on(letter) or item.brand):
            yield Suggestion(
                f"{work_verb(work)} {the_item(item)}, at no risk:",
                f"dip {letter}",
                label=f"{work_verb(work)} {in_short(item)}",
                item=item,
            )


def _practising(hero: Hero) -> Iterator[Suggestion]:
    """Waits for an Expert with metal to spare, since it fills no page by itself."""
    is_ready = smithy.skill_of(hero) is Skill.EXPERT and _plain_ingots(hero) >= _INGOTS_TO_KEEP
    if is_ready and (option := practice_piece(hero)):
        lead = f"Practice at {option.piece.item.kind.skill} leads to weapons that are never found:"
        yield to_forge(lead, command_for(option), option.piece)


def _plain_ingots(hero: Hero) -> int:
    return sum(count for metal, count in smithy.stock(hero).items() if not metal.precious)


def _melting(hero: Hero) -> Iterator[Suggestion]:
    pack = hero.pack
    for letter in spare_precious_metal(hero):
        if can_melt(hero, letter):
            yield Suggestion(
                f"Melt {the_item(pack[letter])} into {an_item(ingots_from(hero, letter))}:",
                f"dip {letter} melt",
                label=f"Melt {in_short(pack[letter])}",
                style=Style.DESTROYS,
                item=pack[letter],
            )
    junk = junk_metal(hero)
    is_short = _plain_ingots(hero) < _INGOTS_TO_KEEP
    is_enough = len(junk) >= _JUNK_WORTH_A_MELT or (is_short and (junk or hero.scrap))
    if is_enough and is_allowed(hero, smithy.melt, {}):
        of_scrap = hero.scrap * smithing.tables_of(hero.variant).iron_per_scrap
        ingots = of_scrap + sum(ingots_from(hero, letter).quantity for letter in junk)
        yield Suggestion(
            f"Melt the {'junk' if junk else 'scrap'} into {counted(ingots, 'ingot')}:",
            "dip junk melt",
            label="Melt the junk",
            style=Style.DESTROYS,
        )
