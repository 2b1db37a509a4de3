"""Answers `canforge` for dNetHack: the best upgrades, what melts, and what the ingots make."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.features.answers.advice.text import LEADING, NOTABLE_WEIGHT
from bot.features.answers.almanac.brand_forms import form_line
from bot.features.answers.character import Character
from bot.features.answers.paste.gear import HAND, Held, Place, Use, use_of
from bot.features.answers.paste.stock import Stock
from bot.features.answers.paste.uncatalogued import Uncatalogued
from bot.features.answers.smithing import text
from bot.features.answers.smithing.text import label
from bot.features.answers.smithing.upgrades import (
    Action,
    SmithyUpgrade,
    advise,
    brand_forms,
    unused,
)
from bot.features.answers.smithing.workshop import HOLD_A_SWORD, Workshop
from bot.messages.blocks import Heading, Section, Text, non_empty
from bot.messages.buttons import Button
from bot.messages.json_forms import Json, item_json
from bot.messages.reply import Reply
from bot.rules.dnethack import build, smithing
from bot.rules.model.catalogue import Kind, Material, Slot
from bot.rules.model.items import Item
from bot.text.commands import as_command
from bot.text.grammar import capitalised, counted, joined, listed, with_article
from bot.text.render.item_names import an_item, item_name

_FORMS_SHOWN = 6
_LONGEST_COMMAND = 60
"""That of a button."""


def smithy_answer(shop: Workshop, stock: Stock, *, wants_all: bool, is_tapped: bool) -> Reply:
    listing, made = _listing(shop, stock)
    notes = tuple(text.notes(shop, stock, makes_armor=bool(shop.metals)))
    # A hero plays by other rules, and has hints.
    if not shop.variant.switches.has_sizes:
        return listing.with_small_print(*notes)
    upgrades = advise(shop, _closed(stock))
    advice = {"kind": "advice", "options": list(map(_option_json, upgrades))}
    title, rest = ("Upgrades", upgrades) if wants_all else ("Other upgrades", upgrades[LEADING:])
    brands = [piece for piece in shop.pieces if piece.item.brand]
    forms = non_empty(*(_forms(shop, piece) for piece in brands))
    others = Section(title, tuple(_in_brief(shop, each) for each in rest))
    blocks = (*forms, *non_empty(others), *listing.blocks)
    reply = replace(listing, blocks=blocks, events=(*listing.events, advice))
    after = [told for brand in brands for told in _on_forms(shop, brand, upgrades)]
    if upgrades and not wants_all:
        reply = _leading(shop, reply, upgrades[:LEADING])
        after.append(f"In all, {_total(shop, made)}")
        again = joined("canforge all", *_options(shop.player.character))
        if is_tapped and stock.paste and len(again) <= _LONGEST_COMMAND:
            whole = Button(f"List all {made}", again)
            reply = replace(reply, blocks=forms, actions=(whole,))
    elif not upgrades and (shop.pieces or shop.ingots):
        after.insert(0, "Nothing here is an upgrade.")
    return reply.followed_by(joined(*after)).with_small_print(*_asides(shop), *notes)


def _listing(shop: Workshop, stock: Stock) -> tuple[Reply, int]:
    costs = _costs(shop)
    known = [kind for kind in costs if shop.knows(kind)]
    return Reply(
        f"{text.scope(shop.variant)}, {_total(shop, len(known))}",
        non_empty(
            Section("Ingots", tuple(_ingots(shop))),
            Section("Can make now", tuple(f"{kind.name} ({costs[kind]})" for kind in known)),
            Section("Once identified", tuple(kind.name for kind in costs if kind not in known)),
            Section("A dip betters", tuple(_worked(shop))),
        ),
        stock.other_game_hints("canforge"),
        title="What it can make",
        events=({"kind": "stock", "makes": [k.name for k in known], "unread": stock.unread},),
        paste=stock.paste,
    ), len(known)


def _leading(shop: Workshop, reply: Reply, best: Sequence[SmithyUpgrade]) -> Reply:
    role, title = shop.player.character.role, shop.variant.title
    whose = f" for {with_article(role)}" if role else ""
    opening = f"Best upgrade{'s' * (len(best) > 1)}{whose}"
    order = ", in the order to do them" * (len(best) > 1)
    worked = (each.dipped for each in best if each.dipped and each.action is not Action.RESHAPE)
    melted = (piece for each in best if each.job for piece in each.job.melts)
    makes = any(each.job for each in best)
    first = joined(*text.preparation(shop, dips=(*worked, *melted), makes=makes))
    lines = (f"{number}. {_in_brief(shop, each)}." for number, each in enumerate(best, start=1))
    cards = (_card(shop, number, each) for number, each in enumerate(best, start=1))
    heading = Heading(opening, f"In {title}{order}")
    return replace(
        reply,
        summary=joined(f"{opening} in {title}{order}:", *lines, first),
        spread=(heading, *cards, *[Text(first)] * bool(first)),
        takes_two_lines=True,
    )


def _options(who: Character) -> Iterator[str]:
    """Writes what the list depends on, and the paste does not show, as a command's options."""
    for name, value in who.known().items():
        if name in ("race", "role", "skill", "smithing") and name not in who.from_paste:
            yield f"{name}={getattr(value, 'name', value)}".lower()


def _closed(stock: Stock) -> set[Place]:
    """Returns the places that may hold something of which there are no figures."""
    pack = stock.pack
    if pack is None:
        return set()
    if pack.cut_off or pack.missing_pages:
        return {HAND, *Slot}
    artifacts = pack.uncatalogued[Uncatalogued.ARTIFACT]
    uses = {use_of(entry) for entry in (*pack.unknown, *artifacts)}
    may_be_the_weapon = any(use_of(e) is not Use.WORN and not e.in_bag for e in artifacts)
    return {*[HAND] * (may_be_the_weapon or Use.WIELDED in uses), *[*Slot] * (Use.WORN in uses)}


def _option_json(upgrade: SmithyUpgrade) -> Json:
    used = upgrade.job.melts if upgrade.job else [upgrade.dipped]
    return {
        "action": upgrade.action,
        "item": item_json(None, upgrade.item),
        "uses": [piece.letter for piece in used if piece and piece.letter],
        "replaces": upgrade.old and upgrade.old.letter,
        "gain": round(upgrade.gain.damage or upgrade.gain.ac, 2),
        "dr": upgrade.gain.dr,
        "ingots": upgrade.job.cost if upgrade.job else 0,
        "gem": None,
        "cools": 0.0,
    }


def _in_brief(shop: Workshop, upgrade: SmithyUpgrade) -> str:
    return f"{_name(upgrade)}, {_gain(upgrade)}: {'; '.join(_steps(shop, upgrade))}"


def _card(shop: Workshop, number: int, upgrade: SmithyUpgrade) -> Section:
    lines = (_gain(upgrade), *_steps(shop, upgrade))
    return Section(f"{number}. {_name(upgrade)}", tuple(map(capitalised, lines)))


def _name(upgrade: SmithyUpgrade) -> str:
    item = upgrade.item
    if upgrade.action is Action.RESHAPE:
        return f"{item.thing.name} as {with_article(item.kind.name)}"
    return (
        f"Mended {item_name(item)}" if upgrade.action is Action.MEND else capitalised(an_item(item))
    )


def _gain(upgrade: SmithyUpgrade) -> str:
    amounts = zip(upgrade.gain, ("damage", "AC", "DR"), strict=True)
    gains = listed(f"{round(amount, 1):+g} {unit}" for amount, unit in amounts if amount)
    old, dipped = upgrade.old, upgrade.dipped
    is_another = old and not (dipped and dipped.item is old.item)
    return f"{gains} over {label(old)}" if old and is_another else gains


def _steps(shop: Workshop, upgrade: SmithyUpgrade) -> Iterator[str]:
    item, old, dipped = upgrade.item, upgrade.old, upgrade.dipped
    if upgrade.job:
        yield text.making(upgrade.job)
    elif dipped:
        off = "take off and " * (dipped.use is Use.WORN)
        where = f" in a {item.brand.reshaped_at}" if item.brand else ""
        yield f"{off}dip {label(dipped)}{where}"
    if old and old.use is Use.WORN and old.is_cursed:
        yield f"uncurse {label(old)} first"
    if old and (lost := [power for power in old.item.powers if power not in item.powers]):
        yield f"loses {listed(lost)}"
    is_two_handed = item.kind.skill and shop.player.needs_both_hands(item)
    if old and is_two_handed and not shop.player.needs_both_hands(old.item):
        yield "takes both hands"
    added = build.weight_of(item) - (build.weight_of(old.item) if old else 0)
    if added >= NOTABLE_WEIGHT:
        yield f"weighs {added} more"


def _forms(shop: Workshop, brand: Held) -> Section:
    role = shop.player.character.role
    forms = brand_forms(shop, brand.item)[:_FORMS_SHOWN]
    whose = f" for {with_article(role)}" if role else ""
    title = f"{brand.item.thing.name}'s best forms{whose}, by damage"
    return Section(title, tuple(map(form_line, forms)))


def _on_forms(shop: Workshop, brand: Held, upgrades: Sequence[SmithyUpgrade]) -> Iterator[str]:
    """Names the Brand's best form, unless that is among the upgrades."""
    item, forms = brand.item, brand_forms(shop, brand.item)
    advised = [each.item.kind for each in upgrades if each.dipped is brand]
    if forms and (best := forms[0].brand.kind) not in (*advised, item.kind):
        yield (
            f"{item.thing.name}'s best form is {with_article(best.name)}, once you have identified "
            "one, and carry it or are Skilled with it."
        )
    if item.artifact and item.kind is item.artifact.kind:
        yield f"{item.thing.name} is assumed to be {with_article(item.kind.name)} now."


def _asides(shop: Workshop) -> Iterator[str]:
    """Says what a player might expect among the upgrades, and why it is not there."""
    who = shop.player.character
    if better := listed(label(piece) for piece in unused(shop) if piece.letter):
        yield f"Better than what you wear, with no forging: {better}."
    eroded = (p for p in shop.pieces if any(p.item.erosion) and p.item.material.metal)
    if shop.smith.skill is None and (piece := next((p for p in eroded if not p.is_idle), None)):
        odds = as_command("odds dnethack dip ITEM")
        yield f"With good Luck, dips may mend {label(piece)}; {odds} has the odds."
    if shop.metals and who.skill is None and not who.skills:
        yield "For weapons, paste #enhance or add skill=skilled."


def _costs(shop: Workshop) -> dict[Kind, str]:
    """Gives the ingots of each thing that there are enough for, with the heaviest thing first."""
    kinds = sorted(smithing.makeable(shop.variant, shop.smith), key=lambda k: -(k.weight or 0))
    costs = {}
    for kind in (kind for kind in kinds if kind.name not in HOLD_A_SWORD):
        jobs = (shop.job(kind, metal) for metal in shop.metals)
        if ways := [f"{job.cost} {job.ingot.material.name}" for job in jobs if job.left >= 0]:
            costs[kind] = listed(ways, "or", at_most=3)
    return costs


def _total(shop: Workshop, made: int) -> str:
    counts: dict[Material, int] = defaultdict(int)
    for ingot, count in (*shop.ingots.items(), *((i, i.quantity) for i in shop.scrap.values())):
        counts[ingot.material] += count
    if not counts:
        return "that gives no ingots."
    amounts = listed(f"{count} {metal.name}" for metal, count in counts.items())
    noun = "ingot" if sum(counts.values()) == 1 else "ingots"
    enough = (
        f"enough for any of {made} things" if made > 1 else f"which make {counted(made, 'thing')}"
    )
    return f"that gives {amounts} {noun}, {enough}."


def _ingots(shop: Workshop) -> Iterator[str]:
    for ingot, count in shop.ingots.items():
        yield f"{count} {_sort(ingot)} held"
    for piece, ingots in shop.yields.items():
        kept = " (not counted)" * (piece not in shop.scrap)
        yield f"{ingots.quantity} {_sort(ingots)} from {text.in_full(piece)}{kept}"


def _sort(ingots: Item) -> str:
    return item_name(ingots.times(1)).removesuffix(" ingot")


def _worked(shop: Workshop) -> Iterator[str]:
    for piece in shop.pieces:
        work = smithing.worked(shop.variant, shop.smith.skill, piece.item)
        results = ["mended"] * bool(work.mended)
        results += [f"to {work.item.enchantment:+}"] * bool(work.improved)
        if results and not piece.is_unidentified:
            name = f"{piece.letter}) " * bool(piece.letter) + piece.item.thing.name
            proviso = ", with a second hammer in hand" * shop.is_the_only_hammer(piece)
            yield f"{name} {' and '.join(results)}{proviso}"
