"""Notices a paste that lost lines on the way: a network drops those that come too fast, unseen."""

import re

from bot.text.screen import marks

_SLOTS_IN_TITLE = re.compile(r"\(([0-9]{1,2})/52 slots\)")


def advice_on_short_paste(paste: str) -> str | None:
    title = _SLOTS_IN_TITLE.search(paste)
    if title is None or marks.missing_pages(paste):  # The answer itself asks for those.
        return None
    letters = {slot["letter"] for slot in marks.SLOT_IN_A_ROW.finditer(paste)} - {"$"}
    if len(letters) >= int(title[1]):
        return None
    return (
        f"Only {len(letters)} of the pack's {title[1]} slots arrived. "
        "IRC drops lines that come fast; paste it again at one line every 2 seconds."
    )
