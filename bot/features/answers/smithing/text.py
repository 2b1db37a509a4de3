"""Words that the answers about smithing share."""

from collections.abc import Iterable, Iterator

from bot.features.answers.paste.gear import Held, Use
from bot.features.answers.paste.stock import Stock
from bot.features.answers.smithing.smith import smiths
from bot.features.answers.smithing.workshop import Job, Workshop
from bot.rules.dnethack import build
from bot.rules.model.catalogue import Material
from bot.rules.model.items import Beatitude, Item
from bot.rules.model.variant import Variant
from bot.text.grammar import counted, listed
from bot.text.render.item_names import item_name


def scope(variant: Variant) -> str:
    """Opens an answer. The wiki's pages have no smithing, so there it is the heroes' own."""
    return f"In {variant.title}" if variant.switches.has_sizes else f"For heroes of {variant.title}"


def label(piece: Held) -> str:
    return piece.letter or item_name(piece.item)


def in_full(piece: Held) -> str:
    return f"{piece.letter}) " * bool(piece.letter) + item_name(piece.item)


def ingots(count: int, metal: Material) -> str:
    return counted(count, f"{metal.name} ingot")


def figures_of(variant: Variant, item: Item) -> str:
    """Gives `AC 7, DR 7`, or the dice against small and large foes, or else nothing."""
    if not variant.switches.has_sizes or item.kind.is_launcher:
        return ""
    if item.kind.slot:
        ac, dr, _ = build.defence_of(item)
        return f"AC {ac}, DR {dr}"
    small, large = (build.dice_of(item, large=large) for large in (False, True))
    return f"{small}/{large}" if small else ""


def making(job: Job) -> str:
    """Gives `melt h and l, then make it of 225 iron ingots`."""
    melt = f"melt {listed(map(label, job.melts))}, then " * bool(job.melts)
    marked = f"{job.ingot.beatitude} " * (job.ingot.beatitude is not Beatitude.UNCURSED)
    it = "it" if job.made.quantity == 1 else "them one by one,"
    return f"{melt}make {it} of {counted(job.cost, f'{marked}{job.ingot.material.name} ingot')}"


def preparation(shop: Workshop, *, dips: Iterable[Held], makes: bool) -> Iterator[str]:
    """Says what the dips of those pieces take, and what making takes."""
    dips, hammer = list(dips), shop.dipping_hammer
    if shop.hero or not (dips or makes):
        return
    if not any(piece.letter for piece in shop.pieces):
        uses = ["wield it to dip"] * bool(dips) + ["apply it to make"] * makes
        yield f"It takes a smithing hammer: {listed(uses)}."
    elif hammer is None or (makes and shop.hammer is None):
        yield "You need a smithing hammer, and none is listed."
    elif hammer in dips:
        yield f"To dip {label(hammer)}, wield another one-handed hammer."
    else:
        in_hand = (p for p in shop.pieces if p.use is Use.WIELDED and dips)
        cursed = (p for p in (*in_hand, hammer) if p.is_cursed)
        if stuck := listed(dict.fromkeys(map(label, cursed))):
            yield f"Uncurse {stuck} first."
        uses = [f"Wield hammer {label(hammer)} to dip"] * bool(dips)
        uses += ["apply it to make" if dips else f"Apply hammer {label(hammer)} to make"] * makes
        yield f"{', and '.join(uses)}."


def notes(shop: Workshop, stock: Stock, *, makes_armor: bool) -> Iterator[str]:
    """Says what was assumed of the character, and what was read or left out."""
    if not shop.hero:
        if shop.smith.skill is None:
            yield f"Only {smiths(shop.variant)} melts or improves things."
        yield shop.player.basis()
        is_sized = shop.player.character.race or shop.player.armor_size is not None
        yield "Armor is made at medium size." * (makes_armor and not is_sized)
    yield from stock.notes
    if stock.pack and stock.pack.in_bags:
        yield "Bags are left out."
    gear = [piece for piece in shop.pieces if piece.item.kind.is_gear]
    for verdict, pieces in (
        ("Unidentified, so left out", (p for p in gear if p.is_unidentified)),
        ("Named, so not melted", (p for p in gear if p.is_named and p.is_idle)),
    ):
        if names := listed(map(label, pieces)):
            yield f"{verdict}: {names}."
