"""A player in simulated Discord who only taps, and knows only what the messages show.

receipt = await tap_an_entry(ann, deal, dips=2)
assert "Entered" in receipt.text
"""

START = "Build an entry"
_BLUE = 1


def picks(draft):
    """The labels of the pieces that can be tapped."""
    return [control["label"] for control in draft.controls if control.get("style") == _BLUE]


async def forge_a_pair(player, draft):
    """Taps the first piece on offer, and then its first partner."""
    picked = await player.click(draft, picks(draft)[0])
    return await player.click(picked, picks(picked)[0])


async def reach_submit(player, draft):
    """Forges, undoing dead ends, until the draft can be submitted. It cannot if all ways fail."""
    for label in picks(draft):
        if "Submit" in draft.buttons:
            break
        draft = await player.click(draft, label)
        for partner in picks(draft):
            draft = await reach_submit(player, await player.click(draft, partner))
            if "Submit" in draft.buttons:
                return draft
            draft = await player.click(await player.click(draft, "Undo"), label)
        draft = await player.click(draft, "Undo")
    return draft


async def choose_dips(player, draft, dips):
    (menu,) = (control for control in draft.controls if "options" in control)
    return await player.select(draft, [menu["options"][dips]["value"]])


async def tap_an_entry(player, post, dips=0):
    """From a deal, a board or the daily, to the receipt for the first valid entry found."""
    draft = await reach_submit(player, await player.click(post, START))
    if dips:
        draft = await choose_dips(player, draft, dips)
    return await player.click(draft, "Submit")
