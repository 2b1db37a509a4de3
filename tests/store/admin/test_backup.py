import asyncio
import json
from functools import partial
from pathlib import Path

import pytest

from bot.console.session import Session
from bot.errors import SetupError
from bot.framework.scheduler import removal
from bot.game import Game
from bot.messages.request import Place, Platform
from bot.store.admin.backup import back_up, restore
from tests.features.night.evening import Evening, play_a_night, round_of
from tests.store.contents import contents, released_file
from tests.support.chat import Chat
from tests.support.stats import stats

pytestmark = pytest.mark.storage

BACKUP = Path("backup.db")


async def fill_every_table(game, clock):
    evening, ann, bob = Evening(game, clock), Chat(game), Chat(game, "bob")
    admin = Session(game, "admin", "!")
    await Chat(game, "eve").does("forge b c")
    await ann.does("daily")
    dealt = await round_of(ann.game._writer, ann.reply.ticket)
    await ann.does(f"enter {dealt.best.work}")
    await play_a_night(evening, ann, Chat(game, "eve"), Chat(game, "fay"))
    await admin.answer("mod season confirm")
    await ann.send("forge my b c", id="a message")
    await ann.does("boss attack", "quaff my lava", "link")
    await bob.does("inv", "forgetme confirm")
    for order in ("start 1", "next", "start 2"):
        await evening.orders(order)
        await ann.send(f"enter {evening.best}")
    await evening.host.does("night pause")
    await Chat(game, "dee").does("inv")
    await ann.does("give dee e", "duel dee")
    for order in ("config timezone Europe/Berlin", "mod ban dee", "mod hide dee"):
        await admin.answer(order)
    await evening.host.does("night schedule fri 8pm", "night remind")
    await evening.feed.offer_venue("#forge")
    elsewhere = Evening(game, clock, Place(Platform.DISCORD, "70"), "discord:7").host
    await elsewhere.does("forge f g", "boss", "night schedule tue 12:20 UTC", "join")
    await game._writer.run(partial(removal.stop, "discord:7", clock.now))


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
async def test_all_comes_back_in_either_kind_and_plays_on_alike(
    game, settings, clock, new_database, kind
):
    await fill_every_table(game, clock)
    stored = contents(settings.database_url)
    assert [table for table, rows in stored.items() if not rows] == []
    assert back_up(settings.database_url, BACKUP) == await stats(game)
    assert sorted(path.name for path in Path().glob("*backup*")) == ["backup.db"]
    assert BACKUP.stat().st_mode & 0o777 == 0o600

    url = new_database(kind)
    assert restore(url, BACKUP) == await stats(game)
    assert contents(url) == stored
    async with Game.open(settings.model_copy(update={"database_url": url}), clock=clock) as copy:
        for name, line in [
            ("ann", "explore"),
            ("cy", "dip my a"),
            ("cy", "quaff my lava"),
            ("cy", "night stop"),
        ]:
            original, restored = (Chat(each, name).hosting() for each in (game, copy))
            assert await restored.does(line) == await original.does(line)


async def test_a_backup_under_load_is_of_one_moment(game, settings):
    crowd = [Chat(game, f"p{number}") for number in range(20)]
    await crowd[0].does("dip a")
    backing_up = asyncio.create_task(asyncio.to_thread(back_up, settings.database_url, BACKUP))
    for _ in range(2000):
        replies = await asyncio.gather(*(chat.send("dip a") for chat in crowd))
        assert not any("nothing happened" in reply.summary for reply in replies)
        if backing_up.done():
            break
    saved, copy = await backing_up, contents(f"sqlite:///{BACKUP}")
    assert 0 < saved.actions < (await stats(game)).actions
    assert sum(hero["actions"] for hero in copy["heroes"]) == saved.actions
    latest = {entry["hero_id"]: entry["action"] for entry in copy["journal"]}
    assert latest == {hero["id"]: hero["actions"] for hero in copy["heroes"]}


async def test_a_bot_that_is_running_on_the_empty_database_takes_up_the_backup(
    ann, settings, clock, new_database
):
    await ann.does("forge b c")
    back_up(settings.database_url, BACKUP)
    fresh = settings.model_copy(update={"database_url": new_database(), "seed": None})
    async with Game.open(fresh, clock=clock) as running:
        await running.ping()
        restore(fresh.database_url, BACKUP)
        assert await Chat(running).does("inv") == await ann.does("inv")
        assert await Chat(running, "cy").does("explore") == await Chat(ann.game, "cy").does(
            "explore"
        )


def test_a_backup_of_an_earlier_release_is_restored_and_left_as_it_was(new_database):
    before, url = released_file("0.1.0", BACKUP).read_bytes(), new_database()
    assert restore(url, BACKUP).players == 6
    assert BACKUP.read_bytes() == before
    assert json.loads(contents(url)["heroes"][0]["document"])["version"] == 1


async def test_restoring_never_replaces_a_game(ann, settings):
    await ann.does("forge b c")
    before = contents(settings.database_url)
    with pytest.raises(SetupError, match="has players already"):
        restore(settings.database_url, released_file("0.1.0", BACKUP))
    assert contents(settings.database_url) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole[: len(whole) // 2], "not a whole Forgebot backup"),
        (lambda whole: whole[:8192] + bytes(8192) + whole[16384:], "damaged|not a whole"),
        (lambda _whole: b"notes " * 100, "not a whole Forgebot backup"),
        (lambda _whole: b"", "not a Forgebot backup"),
        (lambda whole: whole.replace(b"0002", b"9999"), "backup.db was written by a newer"),
    ],
)
def test_a_spoilt_backup_is_refused_before_anything_is_made(spoil, cause):
    BACKUP.write_bytes(spoil(released_file("0.1.0", BACKUP).read_bytes()))
    with pytest.raises(SetupError, match=cause):
        restore("sqlite:///new.db", BACKUP)
    assert not Path("new.db").exists()


async def test_a_backup_replaces_only_an_earlier_one(game, ann, settings):
    back_up(settings.database_url, BACKUP)
    await ann.does("forge b c")
    assert back_up(settings.database_url, BACKUP) == (1, 1)
    Path("notes.txt").write_text("mine")
    live = settings.model_copy(update={"database_url": "sqlite:///live.db"})
    back_up(f"sqlite:///{released_file('0.1.0', Path('old.db'))}", Path("other.backup"))
    async with Game.open(live):
        for kept in ("notes.txt", "live.db", "other.backup", "."):
            with pytest.raises(SetupError, match="is not a backup"):
                back_up(settings.database_url, Path(kept))
    with pytest.raises(SetupError, match="cannot be written"):
        back_up(settings.database_url, Path("no/such/folder.db"))
    assert await stats(game) == (1, 1)


def test_a_wrong_url_never_gives_an_empty_backup(new_database):
    with pytest.raises(SetupError, match="no game at"):
        back_up(new_database(), BACKUP)
    assert not list(Path().iterdir())


def test_a_damaged_database_never_replaces_a_good_backup():
    database = released_file("0.2.0", Path("game.db"))
    back_up("sqlite:///game.db", BACKUP)
    good, whole = BACKUP.read_bytes(), database.read_bytes()
    database.write_bytes(whole[:-4096] + bytes(4096))
    with pytest.raises(SetupError, match="is damaged"):
        back_up("sqlite:///game.db", BACKUP)
    assert BACKUP.read_bytes() == good


def test_a_link_to_a_backup_stays_a_link():
    released_file("0.2.0", Path("game.db"))
    BACKUP.symlink_to("elsewhere")
    back_up("sqlite:///game.db", BACKUP)
    assert (BACKUP.is_symlink(), Path("elsewhere").is_file()) == (True, True)


async def test_restoring_where_an_open_database_was_moved_from_is_refused(settings):
    url = "sqlite:///moved.db"
    async with Game.open(settings.model_copy(update={"database_url": url})) as running:
        await Chat(running).does("forge b c")
        back_up(url, BACKUP)
        Path("moved.db").rename("moved.old")
        with pytest.raises(SetupError, match="stop the bot"):
            restore(url, BACKUP)
