import json
import re
from dataclasses import replace

import pytest
from sqlalchemy import Engine, event

from bot.console.json_lines import json_line
from bot.console.session import Response
from bot.messages.announcement import Audience
from bot.messages.origin import Origin
from bot.messages.request import Identity
from tests.support.chat import CHANNEL, Chat
from tests.support.granting import grant


@pytest.fixture
def bob(game):
    return Chat(game, "bob")


@pytest.fixture
def opal(game):
    return Chat(game, "opal").hosting().speaking(origin=Origin("irc", manages=True))


async def forge_katana(chat, like):
    await grant(chat, "long sword", f"{like} long sword")
    *_, first, second = [k for k, _ in (await chat.send("inv")).hero.pack]
    return await chat.does(f"forge {first} {second}")


async def test_a_record_must_be_beaten_and_its_loser_hears_once(ann, bob):
    assert "The finest here!" in await forge_katana(ann, "+3")
    assert "finest" not in await forge_katana(bob, "+3")
    assert "The finest here, beating ann's!" in await forge_katana(bob, "+4")
    assert "Your record fell to bob's katana ★." in await ann.does("inv")
    assert "record" not in await ann.does("inv")
    assert "finest" not in await forge_katana(bob, "blessed +3")


async def test_a_piece_without_stars_takes_no_record(ann):
    assert "finest" not in await forge_katana(ann, "+2")


async def test_trading_a_record_earns_its_fame_once(ann, bob):
    await forge_katana(ann, "+3")
    assert ann.hero.fame == 1 + 2 + 5 + 5
    await forge_katana(bob, "+4")
    await forge_katana(ann, "+5")
    assert (ann.hero.fame, bob.hero.fame) == (13, 11)
    assert "1. ann 13 (1★)" in await ann.does("fame")
    assert "1 new star, 1 record taken, 1 discovery" in ann.text


async def test_blessing_ones_own_piece_gains_a_star_and_the_record(ann, bob):
    await forge_katana(bob, "+4")
    await forge_katana(ann, "+3")
    await grant(ann, "holy water")
    text = await ann.does("use holy water on katana")
    assert "A star for your katana: ★★. The finest here, beating bob's!" in text


async def test_a_guest_has_stars_but_takes_no_record(ann):
    ann.identity = Identity("test:ann", "ann", verified=False)
    assert "finest" not in await forge_katana(ann, "+3")
    assert ann.hero.stars == 1


async def test_the_cookbook_is_a_trophy_case(ann, bob):
    await forge_katana(ann, "+3")
    await forge_katana(bob, "blessed +3")
    await ann.does("inv")
    assert "1/108 forged, 1 star." in await ann.does("cookbook")
    assert "katana (record: bob ★★)" in ann.text
    assert "long sword ✓ ★ (record: bob ★★)\n" in await ann.does("cookbook weapons")
    for name in ("bob", "@Bob"):
        assert await ann.does(f"cookbook {name}") == ann.text
        assert "bob's EvilHack cookbook: 1/108 forged, 2 stars, 1 record." in ann.text
        assert "blessed +3 iron katana ★★ (the record)" in ann.text
    assert "long sword ✓ ★★ (the record)\n" in await ann.does("cookbook bob weapons")
    assert "plays here" in await ann.is_refused("cookbook @zed")


async def test_the_cookbook_offers_a_forging_that_takes_a_record(ann):
    await grant(ann, "blessed +3 long sword", "long sword", "long sword")
    await ann.does("cookbook")
    hint = ann.reply.suggestions[0]
    assert hint.lead.endswith("katana ★★:")
    assert "The finest here!" in await ann.does(hint.command)


async def test_a_recipe_says_what_would_beat_the_record_unless_it_is_for_a_real_game(ann, bob):
    await forge_katana(bob, "blessed +3")
    await forge_katana(ann, "+3")
    assert (await ann.does("recipe katana")).endswith(
        "Your finest is a +3 iron katana ★. The record is bob's: a blessed +3 iron katana ★★. "
        "To beat it: ★★★, or ★★ at +4."
    )
    assert "You hold the record, with a blessed" in await bob.does("recipe katana")
    assert "★" not in await ann.does("recipe 0.9.3 katana")
    assert "★" not in await ann.does("recipe hackem katana")
    assert "★" not in await Chat(ann.game, "cy").does("recipe katana")


@pytest.mark.storage
async def test_a_record_outlives_its_smiths_name(ann, bob, opal):
    await forge_katana(ann, "+3")
    await forge_katana(bob, "+4")
    assert "1 record piece" in await bob.does("mydata")
    await opal.does("mod hide bob")
    assert "fell to player#" in await ann.does("recipe katana")
    assert "bob" not in ann.text
    await bob.does("forgetme confirm")
    assert "The record is a forgotten smith's" in await ann.does("recipe katana")


async def test_a_banned_smiths_record_is_set_aside_meanwhile(ann, bob, opal):
    await forge_katana(ann, "+3")
    await forge_katana(bob, "+4")
    await opal.does("mod ban bob 1d")
    assert "You hold the record" in await ann.does("recipe katana")
    assert "banned" in await ann.is_refused("cookbook bob")
    await opal.does("mod unban bob")
    assert "The record is bob's" in await ann.does("recipe katana")


async def test_undoing_a_forging_takes_back_its_stars_and_record(ann, bob, opal):
    await forge_katana(ann, "blessed +3")
    await forge_katana(bob, "+3")
    before = bob.hero
    await forge_katana(bob, "blessed +4")
    await opal.does("mod undo bob confirm")
    assert "The record is ann's" in await bob.does("recipe katana")
    assert (bob.hero.pages, bob.hero.fame) == (before.pages, before.fame)
    assert "fell" not in await ann.does("inv")


async def test_a_season_clears_records_and_fame_but_not_pages(ann, opal):
    await forge_katana(ann, "blessed +3")
    await opal.does("mod season confirm")
    assert "No record stands here" in await ann.does("recipe katana")
    assert (ann.hero.stars, ann.hero.fame) == (2, 0)
    assert "The finest here!" in await forge_katana(ann, "+3")
    assert (ann.hero.stars, ann.hero.fame) == (2, 13)


async def test_stars_and_records_add_no_statement_to_a_plain_dip(ann, bob):
    async def statements_of_a_dip(chat):
        await chat.does("dip a")
        statements = []

        def note(_connection, _cursor, statement, *_):
            statements.append(statement)

        event.listen(Engine, "before_cursor_execute", note)
        try:
            await chat.does("dip a")
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        return statements

    before = await statements_of_a_dip(bob)
    await forge_katana(ann, "+3")
    after = await statements_of_a_dip(ann)
    assert after == before
    assert not any("finest" in statement for statement in after)


async def test_a_terminal_player_holds_a_record_beside_a_community_only_once_linked(game, ann):
    smith = Chat(game, "Smith")
    smith.identity = Identity("console:smith", "Smith", admin=True)
    await smith.does("inv", *["mod grant Smith +4 long sword confirm"] * 2)
    assert "The finest here!" in await smith.does("forge h i")
    assert "The finest here!" in await forge_katana(ann, "+3")
    assert "finest" not in await forge_katana(smith, "+5")
    code = re.search(r"send link (\w+)", await smith.does("link"))[1]
    await Chat(game, "boss").does(f"link {code}")
    await smith.does("link confirm")
    assert "The record is Smith's: a +4" in await ann.does("recipe katana")


@pytest.mark.storage
async def test_of_two_joined_realms_the_finer_record_stands(game, ann):
    await forge_katana(ann, "+3")
    await forge_katana(Chat(game, "bob", "discord:9"), "+4")
    await game.join_home([9])
    assert "The record is bob's" in await ann.does("recipe katana")


async def test_the_last_page_is_told_to_all_and_brings_a_title(game, ann, bob):
    def fill_all_but_the_katana(tx):
        player = tx.players.find_player("home", ann.identity.key)
        record = tx.players.find_hero(player, ann.hero.variant, sandbox=False)
        pages = frozenset(thing.name for thing in record.hero.undiscovered) - {"katana"}
        tx.players.save_hero(player, record._replace(hero=replace(record.hero, discoveries=pages)))

    feed = game.feed(Audience(CHANNEL.platform, "!", serves=lambda _channel: True))
    await feed.offer_venue(CHANNEL.channel)
    await ann.does("inv")
    await game._writer.run(fill_all_but_the_katana, "home")
    assert "all 108, with 1 star." in await forge_katana(ann, "+3")
    shown = json.loads(json_line(Response("ann", ann.reply), "!"))
    forged, finished = shown["events"]
    assert (forged["stars"], forged["record"], shown["hero"]["stars"]) == (1, True, 1)
    assert finished == {"kind": "finished", "what": "cookbook"}
    assert "Master" not in await forge_katana(ann, "+3")
    (news,) = await feed.news()
    assert "finishes the cookbook and becomes Master Smith" in news.reply.summary
    for line in ("hero ann", "fame"):
        assert "Master Smith" in await bob.does(line)


async def test_the_records_chapter_lists_them_by_smith(ann, bob):
    assert "records: none yet" in await ann.does("cookbook records")
    await forge_katana(bob, "+4")
    await grant(ann, "+3 mace", "flail")
    await ann.does("forge morning star from +3 mace")
    await ann.does("cookbook records")
    assert ann.reply.summary == "EvilHack records: you hold 1 of 2."
    lists = [(section.title, *section.entries) for section in ann.reply.sections]
    assert lists == [("ann", "morning star ★"), ("bob", "katana ★")]
    assert "bob holds 1 of 2" in await ann.does("cookbook bob records")
    assert "morning star" not in ann.text
    assert "the sandbox has none" in await ann.does("sandbox on", "cookbook records")


async def test_a_hint_for_a_record_says_if_it_takes_the_weapon_for_the_guardian(ann):
    await ann.does("inv", "drop b c d e f g")
    await grant(ann, "+5 long sword", "long sword")
    assert "katana ★: " in await ann.does("cookbook")
    await ann.does("drop h i")
    await grant(ann, "Orcrist", "Sting")
    assert "Glamdring ★ (uses up your best against the " in await ann.does("cookbook")
