"""A hero, or a night's round, as one JSON document. Rows of the tables are stored by name.

Fields at their default are left out, so a new field with a default needs no new version. Renaming
a field, changing a default or renaming a row does: see `docs/reference/extending.md`.
"""

from collections.abc import Mapping
from functools import cache, partial
from operator import attrgetter

import orjson
from cattrs.preconf.json import JsonConverter, make_converter

from bot.errors import ForgebotError
from bot.rules.endings import with_past_endings
from bot.rules.forge.pages import with_pages_begun
from bot.rules.model.catalogue import Artifact, Form, Kind, Material, Property
from bot.rules.model.hero import Hero
from bot.rules.model.known_map import KnownMap
from bot.rules.model.loss import Loss
from bot.rules.model.pack import Pack
from bot.rules.model.variant import Variant
from bot.runtime.identity_cache import cached_by_identity
from bot.store.internals.hero_cache import CAPACITY

VERSION = 2
_BEFORE_STARS = 1
_LARGE_PARTS = (Pack, KnownMap, Loss)

_as_json = partial(orjson.dumps, option=orjson.OPT_NON_STR_KEYS)


def dump_hero(hero: Hero) -> str:
    document = {"version": VERSION, "hero": _hero_writer(hero.variant).unstructure(hero)}
    return _as_json(document).decode()


def load_hero(variant: Variant, text: str) -> Hero:
    document = orjson.loads(text)
    if document["version"] not in (_BEFORE_STARS, VERSION):
        raise ForgebotError(f"hero document version {document['version']} is not known")
    hero = json_converter(variant).structure(document["hero"], Hero)
    if document["version"] == _BEFORE_STARS:
        hero = with_past_endings(with_pages_begun(hero))
    return hero


@cache
def json_converter(variant: Variant) -> JsonConverter:
    # Refusing unknown keys keeps a field from being dropped unnoticed at the next save.
    converter = make_converter(omit_if_default=True, forbid_extra_keys=True)
    tables: dict[type, Mapping[str, object]] = {
        Material: variant.materials,
        Kind: variant.kinds,
        Artifact: variant.artifacts,
        Property: variant.properties,
        Form: variant.forms,
    }
    for row_type in tables:
        converter.register_unstructure_hook(row_type, attrgetter("name"))
        converter.register_structure_hook(row_type, lambda name, kind: tables[kind][name])
    converter.register_unstructure_hook(Variant, attrgetter("key"))
    converter.register_structure_hook(Variant, lambda _key, _type: variant)
    return converter


@cache
def _hero_writer(variant: Variant) -> JsonConverter:
    """Returns a converter that reuses the JSON of a large part, until a command replaces it."""
    plain = json_converter(variant)

    def written(part: object) -> orjson.Fragment:
        return orjson.Fragment(_as_json(plain.unstructure(part)))

    writer = plain.copy()
    for part in _LARGE_PARTS:
        writer.register_unstructure_hook(part, cached_by_identity(written, CAPACITY))
    return writer
