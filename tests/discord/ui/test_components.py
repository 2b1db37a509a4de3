"""Messages outlive releases, so these ids must keep their form."""

from bot.discord.ui import components
from bot.discord.ui.custom_id import CustomId
from bot.messages.buttons import Button, Keypad
from bot.messages.request import Ticket


def test_ids_have_their_released_form():
    dip = Button("Dip", "dip a")
    keypad = Keypad(
        (Button("a", "build a", Ticket("7.2")),), (), None, Button("?", "hand", Ticket("7.2"))
    )
    controls = [
        components.action_button(5, CustomId.of(dip, "st"), dip),
        *components.page_buttons(5, CustomId("cookbook", {"chapter": "armor"}), 0, 2),
        *components.page_buttons(5, CustomId("inv"), 1, 3, typed=True),
        components.menu(5, 0, "", {":dip a": dip}),
        *components.ways_to_enter("7.2"),
        *components.picks_of(keypad, "st"),
        *components.keys_of(keypad, "st"),
    ]
    assert [control.custom_id for control in controls] == [
        "do:5:~st:dip a",
        "page:5:-1::cookbook?chapter=armor",
        "page:5:1::cookbook?chapter=armor",
        "leaf:5:0::inv",
        "leaf:5:2::inv",
        "menu:5",
        "open:7.2:forge",
        "open:7.2:hand",
        "tap:7.2~st:build a",
        "open:7.2:hand",
    ]
