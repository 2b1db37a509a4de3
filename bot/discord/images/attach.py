"""Pictures for messages. They are drawn off the event loop, and Pillow is loaded for the first."""

from functools import partial
from typing import NamedTuple

from bot.discord import limits
from bot.messages.icons import look_of
from bot.messages.pictures import BossPortrait, Picture, Podium, Shelf, Showpiece, Tree
from bot.runtime.worker import Worker

_WORKER = Worker()
"""One picture at a time, as each takes megabytes."""


class Upload(NamedTuple):
    filename: str
    content: bytes
    alt_text: str = ""
    """Only a picture has one."""
    is_thumbnail: bool = False

    @property
    def url(self) -> str:
        return f"attachment://{self.filename}"


async def picture_of(subject: Picture) -> Upload:
    """A piece is a square, meant for a thumbnail. The others take the message's whole width."""
    from bot.discord.images.podium import draw_podium
    from bot.discord.images.scenes import draw_boss, draw_cookbook, draw_piece
    from bot.discord.images.tree import draw_tree

    match subject:
        case Tree():
            filename, draw = "tree.png", partial(draw_tree, subject)
            alt_text = "The steps of this plan, drawn as a tree."
        case Podium(title, placings):
            filename, draw = "podium.png", partial(draw_podium, title, placings)
            places = (f"{n}. {each.name}, {each.points}" for n, each in enumerate(placings, 1))
            alt_text = f"The podium, with points: {'; '.join(places)}."
        case Showpiece(item, name, stars):
            filename, draw = "piece.png", partial(draw_piece, look_of(item), stars)
            alt_text = f"A drawing of the piece: {name}. Stars: {stars}."
        case BossPortrait(name, hp_left, hp):
            filename, draw = "boss.png", partial(draw_boss, name, hp_left, hp)
            alt_text = f"The face of {name}, with {hp_left:,} of {hp:,} hit points left."
        case Shelf(_, chapters):
            pages = [stars for chapter in chapters for stars in chapter.stars]
            filled = tuple(sorted(stars for stars in pages if stars is not None))
            filename, draw = "cookbook.png", partial(draw_cookbook, filled, len(pages))
            alt_text = (
                f"A cookbook. Pages filled: {len(filled)} of {len(pages)}. Stars: {sum(filled)}."
            )
    alt_text = limits.shorten(alt_text, limits.ALT_TEXT)
    return Upload(filename, await _WORKER.run(draw), alt_text, isinstance(subject, Showpiece))
