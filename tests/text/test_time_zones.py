import pytest

from bot.messages.origin import Origin
from bot.text.bad_input import BadInput
from bot.text.parse.time_zones import read_time_zone, time_zones
from tests.support.chat import Chat


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("EST", "America/New_York"),
        ("PST", "America/Los_Angeles"),
        ("pacific time", "America/Los_Angeles"),
        ("CEST", "Europe/Berlin"),
        ("JST", "Asia/Tokyo"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Port-au-Prince", "America/Port-au-Prince"),
        ("UTC+0", "UTC"),
    ],
)
async def test_a_realm_and_its_night_read_a_zone_alike(game, typed, zone):
    opal = Chat(game, "opal").hosting().speaking(origin=Origin("irc", manages=True))
    assert f"Fridays at 20:00 {zone}," in await opal.does(f"night schedule fri 8pm {typed}")
    assert zone in await opal.does(f"config timezone {typed}")


@pytest.mark.parametrize("typed", ["GMT-5", "Etc/GMT+5", "UTC +05:30", "IST", "AST", "localtime"])
def test_what_names_no_one_place_asks_for_a_city(typed):
    with pytest.raises(BadInput, match="give a city"):
        read_time_zone(typed)


def test_every_zone_that_is_offered_reads_as_itself():
    assert tuple(read_time_zone(name).key for name in time_zones()) == time_zones()
