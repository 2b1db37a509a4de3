"""Game night and the daily hand."""

from bot.features.night.announcing import board, catch_up, deal_again, in_words, note_sent
from bot.features.night.awards import keepsakes_of
from bot.features.night.commands.current import MOVES, realm_of_hand
from bot.features.night.commands.daily import daily
from bot.features.night.commands.enter import build, enter
from bot.features.night.commands.hand import hand
from bot.features.night.commands.letters import courtesy_check, knows_the_hand
from bot.features.night.commands.night import hints, join, night
from bot.features.night.commands.presence import about_the_round, for_the_hero, stand_in
from bot.features.night.commands.scheduling import as_settings
from bot.features.night.commands.seating import PERSONAL_DATA
from bot.features.night.daily import DAILY_JOBS
from bot.features.night.export import export_numbered, verify
from bot.features.night.progress import NIGHT_JOBS, end_running_night
from bot.features.night.weekly import WEEKLY_JOBS
from bot.framework.feature import Announcer, Exports, Feature, OpenHand, RealmHooks
from bot.text.commands import as_command


def _my(line: str) -> str:
    return f"{as_command(line)} is then your hero's."


NIGHT = Feature(
    commands=(night, join, enter, hand, build, daily),
    jobs=NIGHT_JOBS | WEEKLY_JOBS | DAILY_JOBS,
    hints=hints,
    honours=keepsakes_of,
    settings=as_settings,
    wrappers={
        "next": about_the_round,
        "recipe": knows_the_hand("item", is_about_forging=True),
        "uses": knows_the_hand("item", is_about_forging=True),
        "odds": knows_the_hand("items", is_about_forging=True),
        "item": knows_the_hand("item", is_about_forging=False),
    },
    open_hand=OpenHand(MOVES, stand_in, for_the_hero, courtesy_check),
    asides={
        "forge": f"At a game night or the daily it works the open hand; {_my('forge my b c')}",
        "dip": f"At a game night, {as_command('dip 3')} stays three beats; {_my('dip my d')}",
        "quaff": f"At a game night it is double or nothing, once; {_my('quaff my lava')}",
    },
    announcer=Announcer(in_words, note_sent, board, deal_again),
    # A realm holds one night at a time, so a server's is ended before it joins another.
    realms=RealmHooks(realm_of_hand, before_joining=end_running_night, after_return=catch_up),
    personal_data=PERSONAL_DATA,
    exports=Exports(export_numbered, verify),
)
