from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.features.boss.rules import DAY, joined, next_boss
from bot.features.boss.store import load_boss_rules

RULES = load_boss_rules()
MONDAY = datetime(2030, 3, 25, tzinfo=UTC)
FIRST = next_boss(RULES, None, MONDAY, UTC)


def after(**last):
    return next_boss(RULES, replace(FIRST, **last), FIRST.ends, UTC)


def test_the_next_boss_follows_the_pace_and_not_the_wounds():
    assert after(force=700, wounds=2000).hp == 840
    assert after(force=700, gone_at=MONDAY + 3.5 * DAY).hp == 1680
    assert after(force=100, gone_at=MONDAY + timedelta(minutes=1)).hp == 840
    assert after(force=0).hp == RULES.least_hp


@pytest.mark.parametrize(("attackers", "day", "growth"), [(2, 0, 0), (3, 0, 700), (3, 5, 200)])
def test_it_grows_only_for_more_attackers_than_last_week(attackers, day, growth):
    boss = replace(FIRST, hp=2100, expected=3, attackers=attackers)
    assert joined(RULES, boss, 99, MONDAY + day * DAY).hp == 2100 + growth


def test_a_first_boss_grows_more_for_a_stronger_hero():
    weak, strong = (joined(RULES, FIRST, force, MONDAY).hp - FIRST.hp for force in (5, 50))
    assert (weak, strong) == (
        RULES.assumed_force * RULES.assumed_attacks,
        50 * RULES.assumed_attacks,
    )


def test_a_week_ends_at_the_realms_midnight_across_a_change_of_the_clocks():
    berlin = ZoneInfo("Europe/Berlin")
    boss = next_boss(RULES, None, MONDAY, berlin)
    assert boss.ends == datetime(2030, 4, 1, tzinfo=berlin)
    assert boss.day_ends(boss.ends - timedelta(hours=1)) == boss.ends
    assert next_boss(RULES, boss, boss.ends, berlin).starts == boss.ends


@pytest.mark.parametrize("days_before", range(7))
@pytest.mark.parametrize(
    ("zone", "month", "day"),
    [("Europe/Berlin", 3, 31), ("Europe/Berlin", 10, 27), ("Australia/Lord_Howe", 4, 7)],
)
def test_each_day_ends_at_midnight_whenever_the_clocks_change(zone, month, day, days_before):
    first = datetime(2030, month, day, tzinfo=ZoneInfo(zone)) - days_before * DAY
    boss = next_boss(RULES, None, first, first.tzinfo)
    for number in range(7):
        midnight = (first + (number + 1) * DAY).astimezone(UTC)
        just_before = midnight - timedelta(seconds=1)
        assert (boss.day(just_before), boss.day_ends(just_before)) == (number, midnight)
        assert boss.day(midnight) == min(number + 1, 6)
