"""The `fame` and `graves` commands."""

import re

from bot.framework.bans import bans_on_speaker
from bot.framework.context import Context
from bot.framework.declaration import Argument, Group, Shape, command
from bot.gamedata.loader import load_variant
from bot.messages.blocks import Section
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play import completers
from bot.play.resolve.item_name import look_up
from bot.play.resolve.ruleset import VARIANT
from bot.rules.model.hero import Deed, Hero
from bot.rules.model.variant import Variant
from bot.store.leaderboards import RANKS_COUNTED, FameStanding
from bot.store.seasons import SEASONS_KEPT, PastSeason
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.events.honours import titles_of
from bot.text.grammar import counted
from bot.text.render.item_names import a_thing

_SHOWN = 5


@command(
    "fame",
    Group.COMMUNITY,
    VARIANT,
    Argument("item", "A thing whose first forger you want to know", offers=completers.results),
    Argument("season", "The number of a past season, or: last", Shape.NAMED),
    slash="community fame",
    does="Show the most famous smiths here, or who first forged a thing.",
    examples=("fame", "fame season 1", "fame katana"),
    read_only=True,
)
def fame(context: Context, item: str = "", variant: str = "", season: str = "") -> Reply:
    asked, realm = context.asked_variant(variant), context.request.realm
    if item.casefold() in ("season", "seasons", "last season"):
        item, season = "", "last"
    past = _past_season(context, season) if season else None
    if item:
        return _first_to_forge(context, asked, item, past)
    if past:
        leaders = context.tx.seasons(realm).most_famous(past, asked.key, _SHOWN)
        summary = f"Season {past.number} ended on {context.date_of(past.ended_at)}"
        if not leaders:
            return Reply(f"{summary}, with no famous {asked.title} smith.")
        return Reply(f"{summary}.", (_table(asked, leaders),))
    last = context.tx.seasons(realm).current() - 1
    earlier = (
        Suggestion("Last season:", f"fame {asked.key} season {last}", label="Last season"),
    ) * bool(last)
    if leaders := context.tx.leaderboards(realm).most_famous(asked.key, _SHOWN):
        return Reply(
            _own_standing(context, asked), (_table(asked, leaders),), earlier, title="Hall of fame"
        )
    summary = f"No {asked.title} smith is famous here yet."
    return Reply(
        summary, suggestions=(Suggestion("Be the first:", "forge", label="Play"), *earlier)
    )


@command(
    "graves",
    Group.COMMUNITY,
    slash="community graves",
    does="Show who died here lately.",
    examples=("graves",),
)
def graves(context: Context) -> Reply:
    latest = context.tx.leaderboards(context.request.realm).latest_graves(_SHOWN)
    entries = tuple(
        f"{grave.name} ({context.date_of(grave.at)}, depth {grave.depth}) "
        f'"{load_variant(grave.variant).epitaphs[grave.killer].text}"'
        for grave in latest
    )
    if not entries:
        return Reply("Nobody has died here yet.")
    return Reply("Here they lie.", (Section("Newest first", entries),), title="The graveyard")


def _past_season(context: Context, text: str) -> PastSeason | None:
    """Returns the season that the text names, or None if that is the current one."""
    seasons = context.tx.seasons(context.request.realm)
    current = seasons.current()
    if text.casefold() == "last":
        number = current - 1
    elif numbered := re.fullmatch(r"#?([0-9]{1,6})", text):
        number = int(numbered[1])
    else:
        raise BadInput(f"{echo(text)} is no season's number; this is season {current}.")
    past = seasons.past(number)
    if past is None and number != current:
        raise BadInput(
            f"There is no such season; this is season {current}, and up to {SEASONS_KEPT} "
            "past ones are kept."
        )
    return past


def _table(variant: Variant, leaders: list[FameStanding]) -> Section:
    entries = (f"{n}. {_entry(leader)}" for n, leader in enumerate(leaders, start=1))
    return Section(f"{variant.title} fame", tuple(entries))


def _entry(leader: FameStanding) -> str:
    name, score, hero = leader
    honours = [*titles_of(hero), *[f"{hero.stars}★"] * bool(hero.stars)] if hero else []
    return f"{name} {score}" + f" ({', '.join(honours)})" * bool(honours)


def _own_standing(context: Context, variant: Variant) -> str:
    hero, boards = context.existing_hero(variant), context.tx.leaderboards(context.request.realm)
    if hero is None or hero.sandbox:
        return (
            "Fame comes mostly of stars and records, and also of discoveries, firsts, depth, "
            "game nights and bosses."
        )
    if not context.request.identity.verified:
        rank = "but a guest holds no rank"
    elif not boards.is_rival(context.player):
        return (
            f"Player {context.player.tag} has {hero.fame} fame, but holds no rank or first here "
            f"until {as_command('link')} joins them to an account in Discord or IRC."
        )
    elif bans_on_speaker(context):
        rank = "but holds no rank while banned"
    elif place := boards.rank_of(variant.key, hero.fame):
        rank = f"rank {place}"
    else:
        rank = f"outside the first {RANKS_COUNTED}"
    return (
        f"Player {context.player.tag} has {hero.fame} fame, {rank}: "
        f"{_stars_and_records(hero)}"
        f"{counted(hero.fresh_discoveries, 'discovery')}, "
        f"{counted(hero.times(Deed.FIRST), 'first')}, depth {hero.deepest}"
        f"{f', {hero.laurels} from game nights and bosses' * bool(hero.laurels)}."
    )


def _stars_and_records(hero: Hero) -> str:
    stars, records = sum(hero.season_stars.values()), len(hero.records_taken)
    return f"{counted(stars, 'new star')}, {counted(records, 'record')} taken, " * bool(stars)


def _first_to_forge(context: Context, asked: Variant, item: str, past: PastSeason | None) -> Reply:
    variant, thing, guess = look_up(asked, item)
    if thing in variant.brands:
        return Reply(
            f"Firsts go by form; try {as_command(f'fame {variant.key} dagger')}.", ok=False
        )
    what = (
        f"{'a Brand as ' * (thing in variant.brand_forms)}{a_thing(thing)} here in {variant.title}"
    )
    realm = context.request.realm
    if past:
        what += f" in season {past.number}"
        first = context.tx.seasons(realm).first_to_forge(past, variant.key, thing.name)
    else:
        first = context.tx.leaderboards(realm).first_to_forge(variant.key, thing.name)
    if first:
        return Reply(
            f"{guess}The first to forge {what} was {first.name}, on {context.date_of(first.at)}."
        )
    how = Suggestion("How:", f"recipe {variant.key} {thing.name}", label="How to make it")
    forgeable = thing in variant.cookbook.results
    return Reply(
        f"{guess}Nobody {'forged' if past else 'has forged'} {what}, not counting guests.",
        suggestions=(how,) if forgeable else (),
    )
