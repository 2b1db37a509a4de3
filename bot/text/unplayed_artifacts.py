"""The real games' artifacts that no recipe uses, so that none passes for an ordinary item."""

from functools import cache

from bot.rules.catalogue import Kind
from bot.rules.description import Description
from bot.rules.variant import Variant
from bot.tables import read_almanac
from bot.text.typed import BadInput
from bot.text.vocabulary import thing_key


class UnplayedArtifact(BadInput):
    def __init__(self, variant: Variant, name: str, kind: Kind, base: Description) -> None:
        super().__init__(
            f"{name} is an artifact, and no {variant.title} recipe uses it; "
            f"for an ordinary {kind.name}, leave out the name."
        )
        self.name = name
        self.kind = kind
        self.base = base
        """The same words read as an ordinary item, for where that makes no difference."""


def check_not_unplayed(variant: Variant, base: Description, named: str) -> None:
    """A `long sword named Excalibur` is the artifact, but a `mace named Excalibur` is a mace."""
    if found := unplayed_artifacts(variant).get(thing_key(named)):
        name, kind = found
        if base.thing is kind or kind.name in base.candidates:
            raise UnplayedArtifact(variant, name, kind, base)


@cache
def unplayed_artifacts(variant: Variant) -> dict[str, tuple[str, Kind]]:
    """Each one's name and base item."""
    return {
        thing_key(name): (name, variant.kinds[base])
        for base, names in read_almanac(variant.key).get("unplayed_artifacts", {}).items()
        for name in names
    }
