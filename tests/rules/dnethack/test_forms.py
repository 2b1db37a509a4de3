"""Every row of the forms table, for every legal hero."""

from dataclasses import replace

import pytest

from bot.gamedata.loader import load_variant
from bot.rules.core.odds import distribution
from bot.rules.dnethack.brands import FormClosed, gifted_brand, in_form
from bot.rules.dnethack.reshaping import reshape
from bot.rules.inventory.wishing import wish
from bot.rules.model.dnethack_tables import BrandSource
from bot.rules.model.roles import all_callings
from tests.rules.workbench import dnethack, item, play

VARIANT = load_variant("dnethack")
CALLINGS = all_callings(VARIANT.callings)

UNDEAD_HUNTERS = (
    "saw cleaver,razor cleaver,long saw,saw spear,hunter's axe,hunter's long-axe,church-brick,"
    "hunter's shortsword,bow-blade,bladed bow,soldier's rapier,soldier's saber,cane,whip-saw,"
    "beast crusher,beast cutter,church shortsword,church-pick,church sheath,hunter's longsword,"
    "tonitrus,pistol"
)
UNLISTED_SHORT_SWORDS = (
    "elven short sword,droven short sword,orcish short sword,dwarvish short sword,"
    "blade of mercy,blade of grace,vibroblade,force blade"
)
# Each key is the words that must all be in a hero's calling; `|` separates alternatives.
RESTRICTED = {
    "Undead Hunter": UNDEAD_HUNTERS,
    "Anachrononaut": "diskos",
    "half-dragon&Noble": "set of crow talons,crow quill",
    "Wizard": "khopesh",
    "Samurai": "wakizashi,nagamaki,odachi,naginata,yumi",
    "Convict": "ball",
    "drow": "droven greatsword",
    "Pirate": "flintlock,cutlass",
    "Madperson": "carcosan sting",
    "gnome": "crossbow",
    "Archeologist|Caveperson": "atlatl",
    "elf": "ring of nothing",
    "chaotic&human&Kensei": "runesword",
    "lawful&incantifier&Kensei": f"mirrorblade,{UNLISTED_SHORT_SWORDS}",
    "neutral&incantifier&Kensei": "kamerel vajra,elven mace,devil fist,sunrod",
    "chaotic&incantifier&Kensei": "rod of force",
    "elf&Kensei": "elven scimitar,high-elven warsword",
    "salamander&Kensei": "pincer staff",
}
NEEDS = {name: words for words, names in RESTRICTED.items() for name in names.split(",")}
NEVER_A_GIFT = {*UNDEAD_HUNTERS.split(","), "diskos"}


def qualifies(calling, name):
    has = {calling.role, calling.race, calling.alignment}
    return name not in NEEDS or any(set(way.split("&")) <= has for way in NEEDS[name].split("|"))


def test_the_table_is_whole():
    names = {kind.name for kind in VARIANT.brand_forms}
    assert NEEDS.keys() <= names
    assert (len(names - NEEDS.keys()), len(names), len(NEVER_A_GIFT)) == (56, 99 + 14, 23)
    assert len({(calling.role, calling.race) for calling in CALLINGS}) == 150 + 1


@pytest.mark.parametrize("kind", VARIANT.brand_forms, ids=lambda kind: kind.name)
def test_each_form_for_those_who_do_and_do_not_qualify(kind):
    form = VARIANT.brand_forms[kind]
    for calling in CALLINGS:
        expected = qualifies(calling, kind.name)
        assert (
            form.allows(BrandSource.WISH, calling)
            == form.allows(BrandSource.SHAPE, calling)
            == expected
        )
        assert form.allows(BrandSource.GIFT, calling) == (
            expected and kind.name not in NEVER_A_GIFT
        )

    wanted = in_form(item("Fire Brand", "dnethack"), kind)
    other = "axe" if kind.name == "dagger" else "dagger"
    shaper = replace(dnethack(f"{other} named Fire Brand"), identified=frozenset({kind.name}))
    insider = next(calling for calling in CALLINGS if qualifies(calling, kind.name))
    assert play(replace(dnethack(), calling=insider), wish, wanted, 1).pack["b"] == wanted
    assert play(replace(shaper, calling=insider), reshape, "b", kind).pack["b"] == wanted
    for outsider in [calling for calling in CALLINGS if not qualifies(calling, kind.name)][:1]:
        with pytest.raises(FormClosed):
            play(replace(dnethack(), calling=outsider), wish, wanted, 1)
        with pytest.raises(FormClosed):
            play(replace(shaper, calling=outsider), reshape, "b", kind)


def test_a_gift_draws_its_form_by_generation_odds_with_at_least_one_each():
    hero = dnethack(role="Undead Hunter")
    odds = distribution(lambda dice: gifted_brand(hero, dice).kind.name)
    assert len(odds) == 56
    assert (odds["spear"], odds["dagger"]) == (44 * odds["athame"], 20 * odds["athame"])
