"""A database that a release wrote opens, whole, in every later one. Never edit the dumps."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.console.session import Session
from bot.features.night.export import faults, read_export
from bot.game import Game
from bot.messages.request import TERMINAL
from bot.store.admin.backup import restore
from tests.features.night.evening import Evening
from tests.store.contents import released_file

pytestmark = pytest.mark.storage


@pytest.fixture
def opened(settings, clock):
    """A file is opened where it lies, and reaches PostgreSQL as an operator would bring it."""

    def open_release(release, changes=""):
        file = released_file(release, Path("game.db"))
        with closing(sqlite3.connect(file)) as database:
            database.executescript(changes)
        if settings.database_url.startswith("postgresql"):
            restore(settings.database_url, file)
        return Game.open(settings.model_copy(update={"seed": None}), clock=clock)

    return open_release


async def check(game, exchanges):
    session = Session(game, "nobody", "!")
    for line, words in exchanges:
        assert words in (await session.answer(line)).plain_text("!")


async def test_0_1_0(opened):
    exchanges = [
        ("<ann> inv", "i) iron katana (wielded)\n  j) 5 crossbow bolts"),
        ("<ann> fame", "2 discoveries, 2 firsts, depth 3"),
        ("<ann> fame katana", "was ann, on 2030-01-01"),
        ("<ann> graves", "ann (2030-01-01, depth 3)"),
        ("<ann> rolls", "#5 quaff (bones d4=1,1,1,4,2,1)"),
        ("<bob> inv", "h) cursed dagger"),
        ("<cy> inv", "blessed very rusty corroded +2 superior helmet of fire resistance (worn)"),
        ("<cy> inv", "7 fireproof elven arrows\n  f) Glamdring\n  g) heavy iron ball (chained)"),
        ("<cy> hero", "a salamander\n  fire resistant\n  blind\n  punished"),
        ("<dee> inv", "a) war hammer (wielded)"),
        ("<eve> inv", "d) dagger (off hand)"),
        ("<eve> inv", "h) Fire Brand (axe) (wielded)"),
        ("<eve> hero", "a chaotic elven Kensei"),
        ("<fay> inv", "b) poisoned silver 3-headed viperwhip\n  c) full moon axe"),
    ]
    async with opened("0.1.0") as game:
        await check(game, exchanges)


async def test_0_2_0(opened, clock):
    async with opened("0.2.0") as game:
        await check(
            game,
            [
                ("<ann> inv", "f) 3 cursed spears\n  g) knife\n  i) iron katana (wielded)"),
                ("<ann> fame", "2 discoveries, 2 firsts, depth 2, 4 from game nights"),
                ("<ann> rolls", "#4 quaff (bones d4=3,1,2,4)"),
                ("<ann> night hall", "1. ann, Champion (1 win in 1 night, 80 points)"),
                ("<ann> night export 1", '"fingerprint": "b6c6a76e0756b72da02f142ff9d837ec"'),
                ("<ann> night export 1", '"ruleset": "evilhack-night-1"'),
                ("<ann> mydata", "A link is pending"),
                ("<bob> night", "Round 1 of 2 is paused, with 5 minutes left."),
                ("<bob> enter", "d+e makes a +2 mithril heavy mace, worth 55, with 2 dips"),
            ],
        )
        evening = Evening(game, clock)
        assert "is paused" in await evening.listen()
        assert "Round 2 of 2" in await evening.orders("next")
        await evening.orders("stop")
        clock.now += timedelta(days=1)
        await check(game, [("<ann> daily", "You placed 1 of 1")])


async def test_0_3_0(opened, clock):
    async with opened("0.3.0") as game:
        await check(
            game,
            [
                ("<cy> hero", "Earlier, ann gave you a javelin."),
                ("<cy> duel", "Challenged by:\n  bob for 24 hours"),
                ("<ann> hero", "duels 1 won, 0 lost"),
                ("<ann> inv weapons", "g) spetum (wielded)"),
                ("<ann> fame season 1", "Season 1 ended on 2029-12-31."),
                ("<ann> night hall", "1. ann, Champion (1 win in 1 night, 300 points)"),
                ("<ann> night schedule", "Fridays at 20:00 Europe/Berlin"),
                ("<ann> night export 1", '"fingerprint": "8c02493f1fec825f771e2c3aa812f063"'),
                ("<ann> daily", "2030-01-01 1/3 🟩 streak 1"),
                ("<ann> boss", "has 433 of 470 hit points"),
                ("<bob> enter", "f+e makes a steel flail, worth 17, with no dips"),
                ("<dee> inv", "p) thoroughly burnt jumping boots (worn)"),
                ("<eve> hero", "cookbook 12/103"),
                ("<opal> mod log", "ban player#7 until 2030-01-03 13:00 CET (flooding)"),
                ("<opal> mod undo cy", "cy#3 gets a +1 mithril katana back"),
                ("<rude> dip a", "You are banned"),
                ("<gone> explore", "The torches are used up"),
            ],
        )
        evening = Evening(game, clock)
        await evening.orders("resume")
        assert "worth 17.\nStandings:\n  1. bob 100" in await evening.after(minutes=5.5)
        assert "Round 2 of 2" in await evening.after(seconds=30)
        await check(game, [(f"<ann> enter {evening.best} dip 10", "with 10 dips")])
        assert "Game night 2 is over" in await evening.after(minutes=5.5)
        assert not list(faults(read_export(await game.export_night("home", 2))))
        assert "in 30 minutes" in await evening.after(days=3, hours=6, minutes=18.5)


async def test_0_4_0(opened, clock):
    clock.now = datetime(2030, 1, 1, 0, 20, tzinfo=UTC)
    async with opened("0.4.0") as game:
        await check(
            game,
            [
                ("<ann> hero", "a silver heavy war hammer from game night 1"),
                ("<bob> cookbook", "14/108 forged, 9 stars, 2 records"),
                ("<bob> cookbook", "blessed +3 dwarvish spear ★ (the record)"),
                ("<cy> inv", "i) mithril short sword\n  j) saber"),
                ("<cy> duel", "Challenged by:\n  bob for 24 hours"),
                ("<dee> cookbook epitaphs", '"Was thirsty."'),
                ("<eve> cookbook", "blessed fixed +1 gold dwarvish helm ★★★ (the record)"),
                ("<eve> cookbook", "forms 12/56"),
                ("<fay> inv", "b) Sting"),
                ("<ann> fame season 1", "Season 1 ended on 2029-12-31."),
                ("<ann> boss", "has 361 of 1310 hit points"),
                ("<ann> night hall", "1. ann, Champion (1 win in 1 night, 342 points)"),
                ("<ann> night schedule", "Fridays at 20:00 Europe/Berlin"),
                ("<ann> night export 1", '"fingerprint": "33888d8fa92dd53282ab4e3e052ef160"'),
                ("<ann> daily", "2030-01-01 1/3 🟩 streak 1"),
                ("<rude> dip my a", "You are banned"),
                ("<ann> forge accept", "forges a mithril broadsword ★ for cy"),
                ("<bob> night", "Round 1 of 2 is at the lava; beat 2 is paused."),
            ],
        )
        evening = Evening(game, clock, TERMINAL)
        await evening.orders("resume")
        assert "ann and cy stand at +10. bob banked +4." in await evening.after(seconds=30)


async def test_a_boss_that_0_3_0_left_wounded_pays_its_earlier_attackers_once(opened):
    async with opened("0.3.0", "UPDATE bosses SET wounds = 469") as game:
        session = Session(game, "nobody", "!")

        async def holdings(name):
            hero = (await session.answer(f"<{name}> hero")).reply.hero
            return hero.fame, hero.torches

        fame, torches = await holdings("bob")
        bystander = await holdings("dee")
        await check(game, [("<ann> boss attack", "12 torches")])
        assert await holdings("bob") == await holdings("bob") == (fame + 3, torches + 12)
        assert await holdings("dee") == bystander


async def test_names_that_0_3_0_stored_are_found_by_plain_letters_and_stay_hidden(opened):
    changes = """
        UPDATE players SET name = 'Zoë', folded_name = 'zoë' WHERE name = 'bob';
        UPDATE identities SET name = 'Søren', folded_name = 'søren' WHERE name = 'bob';
        UPDATE players SET hidden_name = 'Rüde', folded_name = 'rüde' WHERE id = 7;
    """
    async with opened("0.3.0", changes) as game:
        names = {"zoe": "Zoë#2", "Zoë": "Zoë#2", "soren": "Zoë#2", "Rüde": "player#7"}
        await check(game, [(f"<opal> mod inspect {n}", f"{tag} plays") for n, tag in names.items()])


@pytest.mark.parametrize(
    ("short", "region", "hour"), [("EST", "America/New_York", 14), ("MST", "America/Denver", 16)]
)
async def test_a_night_that_0_3_0_stored_in_winter_time_keeps_the_summer_clock(
    opened, clock, short, region, hour
):
    start = datetime(2030, 7, 5, hour, tzinfo=UTC)
    stored = (start + timedelta(hours=1)).timestamp()
    changes = f"""
        UPDATE realms SET settings = '{{"timezone": "{short}"}}';
        UPDATE weekly_nights SET zone = '{short}', time = '10:00';
        UPDATE jobs SET due = {stored} WHERE kind = 'weekly_night';
        UPDATE jobs SET due = {stored - 1800} WHERE kind = 'weekly_reminder';
    """
    clock.now = start - timedelta(hours=2)
    async with opened("0.3.0", changes) as game:
        await check(game, [("<opal> config", region), ("<ann> night schedule", f"10:00 {region}")])
        evening = Evening(game, clock)
        await evening.listen()
        assert "in 30 minutes" in await evening.after(minutes=90)
        assert "!join" in await evening.after(minutes=30)


async def test_a_duel_that_0_3_0_had_yet_to_tell_of_is_told(opened, clock):
    clock.now = datetime(2030, 1, 2, tzinfo=UTC)
    changes = "UPDATE challenges SET is_told = 0; UPDATE players SET has_duel_news = 1"
    async with opened("0.3.0", changes) as game:
        await check(game, [("<ann> hero", "Duel news: you beat bob (plain hard blows settle it).")])
