"""Answers `plan` for dNetHack: what to melt for a thing, what is missing, and what comes out."""

from collections.abc import Iterator
from dataclasses import replace

from bot.features.answers.paste.described_item import count_of
from bot.features.answers.paste.gear import HAND, place_of
from bot.features.answers.paste.stock import Stock, StockSource, stock_of
from bot.features.answers.planning.target import UNPLANNED, Target
from bot.features.answers.smithing import text
from bot.features.answers.smithing.recipes import on_its_sword, read_thing, requirements, why_not
from bot.features.answers.smithing.text import figures_of, label, scope
from bot.features.answers.smithing.upgrades import strength_of, unused
from bot.features.answers.smithing.workshop import HOLD_A_SWORD, Job, Workshop, workshop_of
from bot.messages.blocks import Section
from bot.messages.json_forms import item_json
from bot.messages.reply import Reply
from bot.rules.dnethack import smithing
from bot.rules.inventory.description import Description
from bot.rules.model.catalogue import Category, Kind, Material, Slot, Trait
from bot.rules.model.house_rules import Skill
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import capitalised, joined, listed
from bot.text.render.item_names import a_thing, an_item

_OTHER_WAYS = {
    "beatitude": "For its blessing, use a blessed hammer or holy water.",
    "proofed": "No smith can proof it.",
    "object_property": "Making it gives no property.",
    UNPLANNED: "The rest of what you asked for is no smith's work.",
}


def plan_answer(source: StockSource, target: str) -> Reply:
    stock = stock_of(source)
    shop = workshop_of(source, stock)
    thing, said, guess = read_thing(shop.variant, target)
    if (refusal := why_not(shop.variant, thing, said.material)) or not isinstance(thing, Kind):
        raise BadInput(joined(guess, refusal))
    return _plan(shop, stock, thing, said).prefaced(guess)


def best_answer(source: StockSource, category: Category) -> Reply:
    """Plans the strongest suit or melee weapon, of what is at hand if that is enough for any."""
    stock = stock_of(source)
    shop = workshop_of(source, stock)
    variant, player = shop.variant, shop.player
    metals = [metal for metal in smithing.metals(variant) if not player.hates(metal)]
    jobs = [
        shop.job(kind, metal)
        for kind in smithing.makeable(variant, shop.smith)
        if place_of(kind) == (HAND if category is Category.WEAPON else Slot.SUIT)
        if shop.knows(kind) and kind.name not in HOLD_A_SWORD
        if Trait.REACH_ONLY not in kind.traits and not smithing.is_future(variant, kind)
        for metal in metals
    ]
    if not jobs:
        raise BadInput(
            f"This character can make no such {category} yet; if they are better than that, add "
            f"{'skill=skilled' if category is Category.WEAPON else 'smithing=expert'}."
        )
    made = max(jobs, key=lambda job: (job.left >= 0, strength_of(shop, job.made), job.left)).made
    said = Description(made.kind.name, made.kind, material=made.material)
    measure = "damage" if category is Category.WEAPON else "AC and DR"
    basis = f"That is the best by {measure} that this character can make."
    return _plan(shop, stock, made.kind, said, basis)


def _plan(shop: Workshop, stock: Stock, kind: Kind, said: Description, basis: str = "") -> Reply:
    variant, shop = shop.variant, replace(shop, player=replace(shop.player, armor_size=said.size))
    is_able = smithing.wont_make(variant, shop.smith, kind) is None
    able = _trained(shop, kind, said.enchantment or 0)
    count = count_of(said, unsaid=1)
    # Armor that beats what is worn is melted only if the rest is too little.
    better = [piece for piece in unused(able) if piece.letter]
    shops, metals = (able.sparing(better), able), _metals(able, kind, said.material)
    job = max(
        (each.job(kind, metal, count) for metal in metals for each in shops),
        key=lambda job: min(0, job.left),
    )
    missed = listed(label(piece) for piece in better if piece in job.melts)
    made, figures = job.made, figures_of(variant, job.made)
    lacks = [text.ingots(-job.left, made.material)] * (job.left < 0)
    if (level := able.smith.skill) is not None and level != shop.smith.skill:
        lacks.append(f"{level.name.title()} smithing")
    verdict = f"you lack {listed(lacks)}" if lacks else "you have the metal for it"
    unmet = Target(kind, replace(said, count=None, plural=False)).unmet(made)
    summary = joined(
        stock.other_game_warning,
        f"{scope(variant)}, {an_item(made)}{f' ({figures})' * bool(figures)} = "
        f"{text.ingots(job.cost, made.material)}; {verdict}.",
        f"It takes {requirements(variant, kind)}." * (not is_able and not kind.slot),
        "You must have identified one." * (not shop.knows(kind)),
        f"That melts {missed}, better than what you wear." * bool(missed),
        basis,
        on_its_sword(kind),
        f"This smith cannot make it above {made.enchantment:+}." * ("enchantment" in unmet),
        *(_OTHER_WAYS[trait] for trait in unmet if trait in _OTHER_WAYS),
        *text.preparation(shop, dips=job.melts, makes=True),
    )
    steps = tuple(f"{n}. {capitalised(step)}" for n, step in enumerate(_steps(able, job), start=1))
    return Reply(
        summary,
        (Section("Steps", steps),),
        stock.other_game_hints("plan", kind.name),
        title="The plan",
        events=({"kind": "planned", "item": item_json(None, made), "chance": float(not unmet)},),
        paste=stock.paste,
        takes_two_lines=True,
    ).with_small_print(*text.notes(shop, stock, makes_armor=kind.slot is not None))


def _trained(shop: Workshop, kind: Kind, enchantment: int) -> Workshop:
    """Returns the workshop with its smith at the least level that the armor or the plus takes."""
    variant, skill = shop.variant, shop.smith.skill
    highest = Skill.EXPERT if shop.hero else shop.player.highest
    for_armor = smithing.armor_skill(variant, kind) if kind.slot else None
    if for_armor is not None and (highest is None or for_armor > highest):
        raise BadInput(
            f"{scope(variant)}, {a_thing(kind)} takes {requirements(variant, kind)}, which this "
            f"character cannot reach; {as_command('canforge')} shows what they can make."
        )
    needs = [for_armor, skill]
    if highest is not None and kind.enchantable and enchantment > smithing.bonus(variant, skill):
        enough = (level for level in Skill if smithing.bonus(variant, level) >= enchantment)
        needs.append(min(highest, next(enough, highest)))
    return replace(shop, level=max((level for level in needs if level is not None), default=None))


def _metals(shop: Workshop, kind: Kind, asked: Material | None) -> list[Material]:
    """Returns the metals to try, of which the first is preferred."""
    if asked:
        return [asked]
    metals = smithing.metals(shop.variant)
    usual = kind.usual_material if kind.usual_material in metals else metals[0]
    return [usual, *(metal for metal in shop.metals if not shop.player.hates(metal))]


def _steps(shop: Workshop, job: Job) -> Iterator[str]:
    metal = job.ingot.material
    if job.melts:
        melts = listed(f"{text.in_full(piece)} ({count})" for piece, count in job.melts.items())
        held = f", to add to the {job.held} that you hold" * bool(job.held)
        yield f"melt {melts} into {text.ingots(sum(job.melts.values()), metal)}{held}"
    if job.left < 0:
        scrap = f", or that weight of {metal.name} to melt" * (shop.smith.skill is not None)
        more = "more " * bool(job.held or job.melts)
        yield f"find {-job.left} {more}{metal.name} ingot{'s' * (job.left != -1)}{scrap}"
    pattern = shop.pattern_for(job.made.kind)
    copy = f", keeping {label(pattern)} to copy" if pattern else ""
    yield text.making(job._replace(melts={})) + copy + f", which leaves {job.left}" * (job.left > 0)
