"""The `item` command, as a player of EvilHack types it."""

import pytest

from bot.features.answers.almanac.replies import MOST_LISTED

FROM_THE_WIKI = " These are the wiki's figures, which Forgebot's heroes play by."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (
            "tsurgi",
            'Taking "tsurgi" as tsurugi. In EvilHack 0.9.3, tsurugi (two-handed sword skill, '
            'looks like "long samurai sword"): 1d16 small, 1d8+2d6 large, slashing, with +1 or '
            "+2 steel (9.8/12.8 on average); +2 to hit; two-handed; poisonable; steel; weight "
            "60; cost 500; forgeable. It can also be wood, bone, iron, bronze, copper, silver, "
            "mithril, gold, platinum, glass or mineral.",
        ),
        (
            "sting",
            "In EvilHack 0.9.3, Sting (chaotic artifact, elven dagger): 1d5 small, 1d3 large, "
            "piercing, with +2 mithril (5/4 on average); +2 to hit; mithril; weight 4; cost "
            "1000. Against orcs and spiders: +1d5 to hit and double damage. Wielded: warning of"
            " orcs and spiders. One hit in ten on an orc kills outright. Attuned to the elf "
            "race. Mithril does +1d4, +1d5 or +1d6 to living orcs.",
        ),
        (
            "hackem pellet",
            'In Hack\'EM 1.3.0, bullet (firearm skill, looks like "pellet"): 1d20 small, 1d30 '
            "large, piercing; poisonable; iron; weight 1; cost 5; forgeable. It can also be "
            "steel, mithril, silver, copper, gold or platinum.",
        ),
        (
            "red gem",
            'In EvilHack 0.9.3, "red gem" may be ruby, garnet, jasper or worthless piece of red'
            " glass.",
        ),
        (
            "witch hat",
            'EvilHack 0.9.3 has nothing called "witch hat". In dNetHack 3.25.0, witch hat (helm, '
            'looks like "wide-brimmed conical hat"): AC 0, DR 0, MC 2; cloth; weight 4; cost 80; '
            "never random; DR covers head; base size small; magical. Gives shelter from acid rain. "
            "Keeps off the acid rain spell. It cannot be smithed.",
        ),
        (
            "dnethack wiki dagger",
            "In dNetHack, dagger (dagger skill): 1d4 small, 1d3 large, piercing; +2 to hit; "
            "poisonable; throws well; iron; weight 10; cost 4. Daggers and knives carve magic"
            " staves (look-up only). Its name is also the look of the droven dagger."
            + FROM_THE_WIKI,
        ),
        (
            "dnethack wiki arm blaster",
            'In dNetHack, arm blaster (firearm skill, looks like "hard white bracer"): fires '
            "heavy blaster bolts; range 15; volleys of 6; plastic; weight 8; cost 4500; never"
            " random. Firing spends charges; takes 4 recharges of at most 100. For heroes, each "
            "8 squares of range is one more opening volley. Heroes spend a charge only on a hit. "
            "Future technology: only Tourists may wish for it, artifacts apart." + FROM_THE_WIKI,
        ),
        (
            "dnethack wiki fire storm",
            "In dNetHack, spellbook of fire storm (spellbook): level 6 attack spell; paper; "
            "weight 50; cost 600; never random. One great blast of fire. A book of fireball can"
            " teach it."
            " For Forgebot's heroes, by a house rule, it teaches a level 6 spell that deals "
            "50+ fire damage at the next guardian or boss." + FROM_THE_WIKI,
        ),
        (
            "dnethack wiki fire brand",
            'In dNetHack, Fire Brand (unaligned artifact, long sword, looks "ember-runed"): '
            "1d8 small, 1d12 large, piercing, slashing; poisonable; obsidian; weight 30; cost"
            " 3000. Unless the foe resists fire: +1 to hit, double damage +6d6 (triple +12d6 "
            "if vulnerable). Attacks take 10 movement, not 12. Reshaped at a forge. Wielded, "
            "it resists fire. Counts as energy, past weapon resistances. Two-weapons with "
            "Frost Brand. Its fire explodes (look-up only). "
            "The same in notdNetHack and notnotdNetHack." + FROM_THE_WIKI,
        ),
        (
            "dnethack identify",
            'In dNetHack 3.25.0, "identify" may be scroll of identify or spellbook of identify.',
        ),
        (
            "dnethack combat boots",
            'In dNetHack 3.25.0, "combat boots" may be speed boots, water walking boots, jumping '
            "boots, elven boots, kicking boots, fumble boots or flying boots. With that look:"
            " +1 to hit (look-up only).",
        ),
        (
            "dnethack wiki spears",
            "In dNetHack, spears: spear, atgeir, elven spear, droven spear, orcish spear, "
            "dwarvish spear, javelin and saw spear. Spears get +2 to hit what can be kebabed."
            + FROM_THE_WIKI,
        ),
        (
            "dnethack wiki elven swords",
            "In dNetHack, elven swords (4): elven short sword, high-elven warsword, elven "
            "broadsword and elven scimitar." + FROM_THE_WIKI,
        ),
        (
            "boots",
            "In EvilHack 0.9.3, boots (12): low boots, dwarvish boots, orcish boots, high "
            "boots, speed boots, water walking boots, jumping boots, elven boots, dark elven "
            "boots, kicking boots, levitation boots and fumble boots.",
        ),
        (
            "katana vs long sword",
            "In EvilHack 0.9.3, katana vs long sword: dice 1d10/1d12 vs 1d8/1d12; small damage "
            "6.83 vs 4.5; large damage 7.83 vs 6.5; to-hit +1 vs +0; weight 40 vs 40; cost 80 "
            "vs 15; steel vs iron.",
        ),
        (
            "plate mail vs harmonium plate",
            'EvilHack 0.9.3 has nothing called "harmonium plate". In dNetHack 3.25.0, plate mail '
            "vs harmonium plate: AC 6 vs 5; DR 6 vs 6; MC 3 vs 3; weight 225 vs 225; "
            "cost 600 vs 1; iron vs metal.\n"
            "plate mail:\n"
            "  The wiki has AC 5, DR 5.\n"
            "harmonium plate:\n"
            "  The wiki has AC 4, DR 4.\n"
            "  Gives DR by alignment.\n"
            "  Harmonium gains 1 DR against neutral foes and 2 against chaotic ones.",
        ),
    ],
)
async def test_answer(ann, question, answer):
    assert await ann.does(f"item {question}") == answer


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("dNetHack The Pontiff\u2019s Crowns?", "dnethack pontiff's crown"),
        ("a blessed burnt +2 runed dagger", "+2 burnt blessed elven dagger"),
        ("2 Long Swords", "long sword"),
        ("dnethack a red tube", "dnethack shotgun shell"),
        ("dnethack drow dagger", "dnethack droven dagger"),
        ("dnethack tiara of treachery", "dnethack helm of opposite alignment"),
        ("dnethack blizzard", "dnethack spellbook of blizzard"),
        ("dnethack ember-runed long sword", "dnethack fire brand"),
        ("eye of vecna", "The Eye of Vecna"),
        ("Katana VS. Long Sword", "katana versus long sword"),
        ("polearms BY Price", "polearms by cost"),
    ],
)
async def test_two_ways_to_ask_one_thing(ann, typed, plain):
    assert await ann.does(f"item {typed}") == await ann.does(f"item {plain}")


@pytest.mark.parametrize(
    ("question", "fact"),
    [
        ("moon axe", "2d4 to 2d12"),
        ("rakuyo-dagger", "enchants to +10"),
        ("elven toga", "charisma +2"),
        ("white vibrospear", "Pure: always holy"),
        ("crystal shield", "again in DR"),
        ("red dragon scales", "Gives fire resistance"),
        ("wages", "+9 sins"),
        ("Wage of Envy", "+9 sins"),
        ("visored helmet", "With that look: +1 DR"),
        ("ice-runed samurai sword", "Frost Brand (katana)"),
        ("stilettos", "high-heeled shoes"),
        ("ring of fire resistance", "It resists fire."),
    ],
)
async def test_a_fact_is_told(ann, question, fact):
    assert fact in await ann.does(f"item dnethack {question}")


@pytest.mark.parametrize(
    ("question", "summary", "best"),
    [
        (
            "dnethack two-handed by damage",
            "In dNetHack 3.25.0, two-handed by average damage to small and large, highest first.",
            "tooth 21.75",
        ),
        (
            "evilhack polearms by large damage",
            "In EvilHack 0.9.3, polearms by average damage to large, highest first.",
            "bardiche 7.5",
        ),
        (
            "helms by dr",
            "Forgebot lists no helms with DR for EvilHack 0.9.3. "
            "In dNetHack 3.25.0, helms by DR, highest first.",
            "crystal helm 5",
        ),
        (
            "dnethack silver weapons by weight",
            "In dNetHack 3.25.0, silver weapons by weight, lowest first.",
            "silver arrow 1",
        ),
        (
            "dnethack silver weapons by most wieght",
            "In dNetHack 3.25.0, silver weapons by weight, highest first.",
            "moon axe 160",
        ),
        (
            "artifacts by cost",
            "In EvilHack 0.9.3, artifacts by cost, highest first.",
            "Wand of Orcus 75000",
        ),
        ("dnethack by range", "In dNetHack 3.25.0, items by range, highest first.", "BFG 100"),
    ],
)
async def test_ranking(ann, question, summary, best):
    await ann.does(f"item {question}")
    (ranked,) = ann.reply.sections
    assert (ann.reply.summary, ranked.entries[0]) == (summary, best)
    assert len(ranked.entries) == MOST_LISTED


async def test_the_moon_axe_is_ranked_by_its_lowest_phase_and_says_so(ann):
    assert "moon axe 5 or more" in await ann.does("item dnethack axes by damage")


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        (
            "xyzzy plugh",
            'Forgebot has no entry for "xyzzy plugh"; try a name, a look or !item silver '
            "weapons, or search https://nethackwiki.com/index.php?search=xyzzy+plugh",
        ),
        (
            "wibble by damage",
            '"wibble" is no filter; choose a class (weapons), slot (helms), skill (polearms), '
            "material (silver), people (elven) or group (vibroweapons), or swords, launchers, "
            "ammunition, one-handed, two-handed, poisonable, forgeable, Brand forms or "
            "artifacts.",
        ),
        (
            "swords by girth",
            '"girth" is no figure to rank by; choose damage, small damage, large damage, '
            "to-hit, range, volley, AC, DR, MC, spell level, nutrition, weight or cost.",
        ),
        (
            "swords by",
            "The figure is missing; choose damage, small damage, large damage, to-hit, range, "
            "volley, AC, DR, MC, spell level, nutrition, weight or cost.",
        ),
        (
            "food by dr",
            'Nothing that fits "food" has DR; try another figure or fewer filters.',
        ),
        (
            "two-handed helms",
            'Forgebot has no entry for "two-handed helms"; try fewer filters, or search '
            "https://nethackwiki.com/index.php?search=two-handed+helms",
        ),
        (
            "katana vs",
            "Compare two items, as in !item katana vs long sword.",
        ),
        (
            "red gem vs katana",
            '"red gem" may be ruby, garnet, jasper or worthless piece of red glass; compare one'
            " of them.",
        ),
    ],
)
async def test_refusal(ann, question, reason):
    assert await ann.is_refused(f"item {question}") == reason


async def test_it_answers_for_the_players_variant_and_makes_no_hero(ann):
    assert (await ann.does("rules dnethack", "item katana")).startswith(
        "In dNetHack 3.25.0, katana"
    )
    assert ann.hero is None
