"""The hints to dip and to drink, each with its stakes.

None can go on for ever: a drink uses up a potion or a thirst, and a batch of dips ends with its aim
met, or with burns that soon make another too risky to offer.
"""

from collections.abc import Iterator

from bot.messages.buttons import Style, Suggestion
from bot.rules.dnethack.smithy import work_on
from bot.rules.effects.using import use
from bot.rules.forge.dipping import LUCK_TO_BLESS, LUCK_TO_REPAIR, burns, bursting_damage
from bot.rules.forge.forging import hammers
from bot.rules.forge.quaffing import next_to_temper, quaff
from bot.rules.forge.stars import as_piece, own_piece
from bot.rules.lava_odds import BatchOdds, batch_odds, drink_odds
from bot.rules.making.routes import Held, Route
from bot.rules.model.catalogue import Category, Condition
from bot.rules.model.effects import Action, does
from bot.rules.model.hero import MAX_LUCK, Hero
from bot.rules.model.items import UNERODED, Beatitude, Item
from bot.rules.model.pieces import Piece
from bot.rules.play import is_allowed
from bot.rules.surplus.worth import Worth, worth
from bot.text.grammar import rough_chance
from bot.text.render.item_names import in_short

_DIPS = 20
_DIPS_IF_FIREPROOF = 50
# An unhurt hero's batch for a blessing is just under this. A burned one's is well over it.
_MOST_RISK_OF_DEATH = 0.025
# Lava has one star for any plain or rusty piece, and to hint at them all would be to nag.
STARS_WORTH_DIPS = 2
# A dip leads the hints only for a piece this fine. For a lesser one it is the player's call.
STARS_WORTH_URGING = 4
_WORTH_TRYING = 0.3


def ritual(hero: Hero) -> Iterator[Suggestion]:
    """Yields the next step from a potion of polymorph to the last drink that pays."""
    tempered = next_to_temper(hero)
    can_gain = hero.variant.house.paying_drinks and (tempered or hero.luck < MAX_LUCK)
    if not (can_gain and is_allowed(hero, quaff)):
        return
    gain = "a star" if hero.variant.smithing else "+1"
    prize = f"{gain} on {_in_short(hero.pack[tempered])}" if tempered else "Luck"
    if hero.paying_drinks and not (odds := drink_odds(hero)).death:
        drunk, fight, flood = map(rough_chance, (odds.drunk, odds.fight, odds.flood))
        lead = f"Drink for {prize} ({drunk}; {fight} a fight, {flood} a flood that burns things):"
        if hero.paying_drinks < hero.variant.house.paying_drinks:  # The odds have just been told.
            lead = f"Again, for {prize}:"
        yield Suggestion(lead, "quaff", label=f"Drink lava for {prize}")
    elif not hero.has(Condition.UNCHANGING):
        for letter, item in hero.pack:
            is_potion = item.kind.category is Category.POTION
            changes_form = is_potion and does(item.kind.effect, Action.POLYMORPH)
            if changes_form and is_allowed(hero, use, letter):
                yield Suggestion(
                    f"Turn fiery, to drink lava for {prize}:",
                    f"quaff {letter}",
                    label=f"Drink {in_short(item)}",
                )


def daring_drink(hero: Hero) -> Iterator[Suggestion]:
    """Yields the drink of a fiery form that cannot swim. It may kill, so it never comes first."""
    if hero.paying_drinks and is_allowed(hero, quaff) and (odds := drink_odds(hero)).death:
        yield Suggestion(
            f"Lava pays in this form ({rough_chance(odds.death)} death):",
            "quaff",
            label="Drink the lava",
        )


def mending(hero: Hero, route: Route, piece: Piece) -> Iterator[Suggestion]:
    """Yields the dips that would save the star which eroded parts cost the route's piece."""
    mended = as_piece(hero.variant, piece.item)
    saves_a_star = mended.stars > piece.stars and _is_worth_dips(hero, mended)
    if not saves_a_star or hero.luck < LUCK_TO_REPAIR:
        return
    eroded = [part for part in (route.first, route.second) if part.item.erosion != UNERODED]
    held = [part for part in eroded if isinstance(part, Held) and _takes_lava(hero, part.letter)]
    odds = _bearable_odds(hero, held[0].letter) if held and held == eroded else None
    if odds and odds.mended >= _WORTH_TRYING:
        aim = f"Mend {_in_short(held[0].item)} first, for a star"
        yield _dipping(hero, held[0].letter, "Mend", aim, odds)


def blessing_first(hero: Hero, route: Route, piece: Piece) -> Iterator[Suggestion]:
    """Yields the dips that would better a forging: of the hammer, and of the second part."""
    if hero.variant.has_quality(piece.item.thing) and piece.stars + 1 >= STARS_WORTH_URGING:
        for letter in hammers(hero)[:1]:
            yield from blessing(hero, letter, "Or first bless the hammer, for finer work")
    blessed = Piece(piece.item, piece.stars + 1)
    # Any other piece can as well be blessed once it is made.
    is_last_chance = route.recipe.makes_artifact or not piece.item.material.metal
    part = route.second
    if is_last_chance and isinstance(part, Held) and _is_worth_dips(hero, blessed):
        aim = f"Or first bless {_in_short(part.item)}, for a star"
        yield from blessing(hero, part.letter, aim)


def blessing_a_piece(hero: Hero, least: int = STARS_WORTH_URGING) -> Iterator[Suggestion]:
    """Yields the dips to bless the hero's finest own piece that would reach `least` stars."""
    blessed = {
        letter: Piece(piece.item, piece.stars + 1)
        for letter, _ in hero.pack
        if _can_bless(hero, letter) and (piece := own_piece(hero.variant, hero.pack, letter))
    }
    if letters := [k for k, piece in blessed.items() if _is_worth_dips(hero, piece, least)]:
        letter = max(letters, key=lambda k: blessed[k].merit)
        aim = f"Bless {_in_short(hero.pack[letter])}, for {'★' * blessed[letter].stars}"
        yield from blessing(hero, letter, aim)


def _in_short(item: Item) -> str:
    """`the dagger`, `Sting`."""
    return item.artifact.name if item.artifact else f"the {item.kind.name}"


def _can_bless(hero: Hero, letter: str) -> bool:
    is_blessed = hero.pack[letter].beatitude is Beatitude.BLESSED
    return hero.luck >= LUCK_TO_BLESS and not is_blessed and _takes_lava(hero, letter)


def burning_off_slime(hero: Hero) -> Iterator[Suggestion]:
    """Yields one dip, however risky, unless a few minutes' healing would make it safe."""
    splash = hero.variant.lava.splash.mean
    should_rest = hero.hp <= splash < hero.max_hp and not (hero.hungry or hero.resists_fire)
    if not should_rest and (letter := _least_to_lose_in_lava(hero)):
        odds = batch_odds(hero, letter, 1)
        risk = f" ({rough_chance(odds.death)} death)" if odds.death else ""
        yield Suggestion(
            f"Lava kills slime{risk}:",
            f"dip {letter}",
            label="Burn off the slime",
            style=style_of(odds),
        )


def _least_to_lose_in_lava(hero: Hero) -> str | None:
    pack, lava = hero.pack, hero.variant.lava

    def cost(letter: str) -> tuple[bool, bool, Worth]:
        item = pack[letter]
        is_doomed = burns(lava, item) or bursting_damage(lava, item) is not None
        return is_doomed, not hero.variant.forges_with(item), worth(hero.variant, item)

    free = (k for k, _ in pack if not (pack.stays_on(k) or k == pack.chained))
    spare = (k for k in sorted(free, key=cost) if not (cost(k)[0] and pack[k].artifact))
    return next(spare, None)


def blessing(hero: Hero, letter: str, aim: str) -> Iterator[Suggestion]:
    odds = _bearable_odds(hero, letter) if _can_bless(hero, letter) else None
    if odds and odds.blessed >= _WORTH_TRYING:
        yield _dipping(hero, letter, "Bless", aim, odds)


def _is_worth_dips(hero: Hero, piece: Piece, least: int = STARS_WORTH_DIPS) -> bool:
    """Whether the piece would have enough stars, and more than its page has had this season."""
    return piece.stars >= least and piece.stars > hero.season_stars.get(piece.page, 0)


def _takes_lava(hero: Hero, letter: str) -> bool:
    pack, item = hero.pack, hero.pack[letter]
    is_free = not pack.stays_on(letter) and letter != pack.chained
    is_workable = item.material.metal and not burns(hero.variant.lava, item)
    has_no_work = work_on(hero, letter) is None  # A dNetHack smith does that instead.
    return hero.atlas.forge is not None and is_free and is_workable and has_no_work


def _times(hero: Hero) -> int:
    return _DIPS_IF_FIREPROOF if hero.resists_fire else _DIPS


def _bearable_odds(hero: Hero, letter: str) -> BatchOdds | None:
    odds = batch_odds(hero, letter, _times(hero))
    return odds if odds.death <= _MOST_RISK_OF_DEATH else None


def _dipping(hero: Hero, letter: str, verb: str, aim: str, odds: BatchOdds) -> Suggestion:
    success = odds.mended if verb == "Mend" else odds.blessed
    stakes = {"harm": odds.harm, "death": odds.death}
    risks = ", ".join(f"{rough_chance(chance)} {name}" for name, chance in stakes.items() if chance)
    return Suggestion(
        f"{aim} ({rough_chance(success)}; {risks}):",
        f"dip {letter} {_times(hero)}",
        label=f"{verb} {in_short(hero.pack[letter])}",
        style=style_of(odds),
        item=hero.pack[letter],
    )


def style_of(odds: BatchOdds) -> Style:
    """Even one dip can kill an unhurt hero, and a warning on every dip would warn of nothing."""
    return Style.DEADLY if odds.death > _MOST_RISK_OF_DEATH else Style.PLAIN
