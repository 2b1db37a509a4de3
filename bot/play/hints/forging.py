"""The hints to forge: each names its piece and why it is wanted, beside those it rules out."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice

from bot.framework.context import Context
from bot.messages.buttons import Suggestion
from bot.play.hints.lava import STARS_WORTH_URGING, blessing_first, mending
from bot.rules.character.gear import weapons_by_might
from bot.rules.combat.arming import FAR_MORE, armed_for, damage_per_turn
from bot.rules.guardians.challenge import guardian_fighter
from bot.rules.guardians.counsel import damage_to_beat
from bot.rules.making.choices import Choice, alternatives
from bot.rules.making.routes import Held, Stored
from bot.rules.model.hero import Hero
from bot.rules.model.items import Item, census
from bot.rules.model.pieces import Merit, Piece
from bot.rules.surplus.worth import is_fine
from bot.text.grammar import capitalised, counted, listed
from bot.text.render.item_names import a_piece, item_name, piece_label

_PARTS_NAMED = 3
_ENOUGH_FOR_BULK = 6  # new pages, with no star to be had


class RealmRecords:
    """The records that the speaker could take. They are read once, if a hint needs them."""

    def __init__(self, context: Context | None = None) -> None:
        self._context = context

    def merits(self) -> Mapping[str, Merit] | None:
        return self._merits

    @cached_property
    def _merits(self) -> Mapping[str, Merit] | None:
        context = self._context
        if not (context and context.request.identity.verified):
            return None
        finest = context.tx.finest(context.request.realm)
        return finest.to_beat(context.variant.key) if finest.is_open_to(context.player) else None

    def rival_on(self, page: str) -> str:
        """Returns the name of the page's record holder, unless that is the speaker or nobody."""
        context = self._context
        if not (context and page in (self._merits or ())):
            return ""
        record = context.tx.finest(context.request.realm).records(context.variant.key)[page]
        return "" if record.is_held_by(context.player) else record.smith


def forgings(hero: Hero, ready: Sequence[Choice], records: RealmRecords) -> Iterator[Suggestion]:
    foils = _good_against_the_guardian(hero, ready)
    ranked = sorted(ready, key=lambda choice: choice not in foils) if hero.is_barred else ready
    offered = alternatives(hero, ranked)
    best = offered[0]
    mend = next(mending(hero, best.route, best.piece), None)
    if mend and best.piece.stars + 1 >= STARS_WORTH_URGING:
        yield mend
        lost = _weapon_lost_to(hero, best)
        lead = f"Or as it is, {a_piece(best.piece)}{f' ({lost})' * bool(lost)}:"
        yield to_forge(lead, command_for(hero, best), best.piece)
        return
    for choice in offered:
        reasons = ", ".join(_reasons(hero, choice, records, is_foil=choice in foils))
        offer = f"{_parts(choice)} make {a_piece(choice.piece)} ({reasons}):"
        lead = capitalised(offer) if choice is best else f"Or {offer}"
        yield to_forge(lead, command_for(hero, choice), choice.piece)
    yield from [mend] if mend else islice(blessing_first(hero, best.route, best.piece), 1)
    if len(ready) >= _ENOUGH_FOR_BULK and not any(choice.piece.stars for choice in ready):
        yield Suggestion("Or all that is plain:", "make all", label="Forge all that is plain")


def weapon_lost(hero: Hero, letters: Collection[str], made: Item) -> str:
    """Says if a forging takes the weapon in hand, or leaves a far worse one for the guardian."""
    pack, guardian = hero.pack, hero.guardian
    if pack.wielded in letters:
        return "uses up your weapon"
    # A plain weapon is soon replaced, so it matters only at the guardian's door.
    dear = [letter for letter in letters if hero.is_barred or is_fine(hero.variant, pack[letter])]
    if guardian and dear:
        foe = guardian_fighter(hero, guardian)
        best = armed_for(hero, foe).pack.wielded
        spared = [pack[letter] for letter in weapons_by_might(hero) if letter not in letters]
        weapons = [*spared, made] if made.kind.is_for_melee else spared
        left = max((damage_per_turn(hero, weapon, foe) for weapon in weapons), default=0)
        if best in dear and damage_per_turn(hero, pack[best], foe) > FAR_MORE * left:
            return f"uses up your best against the {guardian.monster.name}"
    return ""


def _weapon_lost_to(hero: Hero, choice: Choice) -> str:
    return weapon_lost(hero, [held.letter for held in choice.route.held], choice.piece.item)


def to_forge(lead: str, command: str, piece: Piece) -> Suggestion:
    return Suggestion(lead, command, label=piece_label(piece), item=piece.item)


def _parts(choice: Choice) -> str:
    """Names what goes in, the best first. A fine part that the piece hides is named in full."""
    costs, price = _unnamed_costs(choice), choice.aim.price
    dear, plain = census(costs), Counter[str]()
    rest, source = census(choice.route.owned) - dear, choice.starts_from
    for item in sorted(rest, key=lambda item: not (source and item == source.item.times(1))):
        plain[item.thing.name] += rest[item]
    names = [counted(count, name) if count > 1 else name for name, count in plain.items()]
    if len(names) > _PARTS_NAMED:
        names[1:] = [f"{len(names) - 1} other parts"]
    in_full = (item_name(item.times(count)) for item, count in dear.items())
    return listed([*in_full, *names, *[f"{price} scrap"] * bool(price)])


def _unnamed_costs(choice: Choice) -> list[Item]:
    """Returns the fine parts and gear that go in, but for the part that the piece takes after."""
    source = choice.starts_from and choice.starts_from.item.times(1)
    return [item for item in choice.aim.costs if item.times(1) != source]


def command_for(hero: Hero, choice: Choice) -> str:
    """Two letters are the shortest command, but only a name walks to the right forge."""
    route, forge, thing = choice.route, hero.atlas.forge, choice.aim.thing.name
    is_at_the_forge = forge and not (route.recipe.needs_darkness and forge.lit)
    if is_at_the_forge and isinstance(route.first, Held) and isinstance(route.second, Held):
        return f"forge {route.first.letter} {route.second.letter}"
    match choice.starts_from:
        case Held(letter):
            thing += f" from {letter}"
        case Stored(item):
            thing += f" from {item_name(item.times(1))}"
    return f"forge {thing}" + " confirm" * bool(_unnamed_costs(choice))


def _reasons(hero: Hero, choice: Choice, records: RealmRecords, *, is_foil: bool) -> Iterator[str]:
    rival = records.rival_on(choice.piece.page) if choice.takes_record else ""
    if choice.is_new:
        yield "new page"
    if rival:
        yield f"takes {rival}'s record"
    elif not choice.is_new:
        is_finer = choice.piece.merit.beats(hero.merit_of(choice.piece.page))
        yield "beats yours" if is_finer else "a record"
    if is_foil and hero.guardian:
        yield f"good against the {hero.guardian.monster.name}"
    if lost := _weapon_lost_to(hero, choice):
        yield lost


def _good_against_the_guardian(hero: Hero, ready: Sequence[Choice]) -> list[Choice]:
    weapons = [choice for choice in ready if choice.piece.item.kind.is_for_melee]
    if not (weapons and hero.guardian and hero.is_barred) or hero.pack.hands_are_chosen:
        return []
    foe = guardian_fighter(hero, hero.guardian)
    bar = damage_to_beat(hero, foe)
    return [choice for choice in weapons if damage_per_turn(hero, choice.piece.item, foe) > bar]
