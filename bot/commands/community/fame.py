"""The `fame` and `graves` commands."""

import re

from bot.commands.framework.bans import bans_on_speaker
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Offers, Shape, command
from bot.commands.resolve.item_name import look_up
from bot.commands.resolve.ruleset import VARIANT
from bot.messages.reply import Reply, Section, Suggestion
from bot.rules.character.death import Killer
from bot.rules.model.hero import Deed
from bot.rules.model.variant import Variant
from bot.store.community.leaderboards import RANKS_COUNTED, Standing
from bot.store.moderation.seasons import SEASONS_KEPT, PastSeason
from bot.text.bad_input import BadInput, echo
from bot.text.events.harm import EPITAPHS
from bot.text.grammar import counted
from bot.text.render.item_names import a_thing

_SHOWN = 5


@command(
    "fame",
    Group.COMMUNITY,
    VARIANT,
    Argument("item", "A thing whose first forger you want to know", offers=Offers.RESULTS),
    Argument("season", "The number of a past season, or: last", Shape.NAMED),
    does="Show the most famous smiths here, or who first forged a thing.",
    examples=("fame", "fame season 1", "fame katana"),
    only_reads=True,
)
def fame(context: Context, item: str = "", variant: str = "", season: str = "") -> Reply:
    asked = context.asked_variant(variant)
    if item.casefold() in ("season", "seasons", "last season"):
        item, season = "", "last"
    past = _past_season(context, season) if season else None
    if item:
        return _first_to_forge(context, asked, item, past)
    if past:
        leaders = context.seasons.most_famous(past, asked.key, _SHOWN)
        summary = f"Season {past.number} ended on {context.date_of(past.ended_at)}"
        if not leaders:
            return Reply(f"{summary}, with no famous {asked.title} smith.")
        return Reply(f"{summary}.", (_table(asked, leaders),))
    last = context.seasons.current() - 1
    earlier = (Suggestion("Last season:", f"fame {asked.key} season {last}"),) * bool(last)
    if leaders := context.leaderboards.most_famous(asked.key, _SHOWN):
        return Reply(
            _own_standing(context, asked), (_table(asked, leaders),), earlier, title="Hall of fame"
        )
    summary = f"No {asked.title} smith is famous here yet."
    return Reply(summary, suggestions=(Suggestion("Be the first:", "forge"), *earlier))


@command("graves", Group.COMMUNITY, does="Show who died here lately.", examples=("graves",))
def graves(context: Context) -> Reply:
    entries = tuple(
        f'{name} ({context.date_of(at)}, depth {depth}) "{EPITAPHS[Killer(killer)]}"'
        for name, killer, depth, at in context.leaderboards.latest_graves(_SHOWN)
    )
    if not entries:
        return Reply("Nobody has died here yet.")
    return Reply("Here they lie.", (Section("Newest first", entries),), title="The graveyard")


def _past_season(context: Context, text: str) -> PastSeason | None:
    """None for the current one."""
    current = context.seasons.current()
    if text.casefold() == "last":
        number = current - 1
    elif numbered := re.fullmatch(r"#?([0-9]{1,6})", text):
        number = int(numbered[1])
    else:
        raise BadInput(f"{echo(text)} is no season's number; this is season {current}.")
    past = context.seasons.past(number)
    if past is None and number != current:
        raise BadInput(
            f"There is no such season; this is season {current}, and up to {SEASONS_KEPT} "
            "past ones are kept."
        )
    return past


def _table(variant: Variant, leaders: list[Standing]) -> Section:
    entries = (f"{n}. {name} {score}" for n, (name, score) in enumerate(leaders, start=1))
    return Section(f"{variant.title} fame", tuple(entries))


def _own_standing(context: Context, variant: Variant) -> str:
    hero = context.existing_hero(variant)
    if hero is None or hero.sandbox:
        return (
            "Fame comes of discoveries, of forging a thing first here, of depth, of game nights "
            "and of bosses."
        )
    if not context.request.identity.verified:
        rank = "but a guest holds no rank"
    elif bans_on_speaker(context):
        rank = "but holds no rank while banned"
    elif place := context.leaderboards.rank_of(variant.key, hero.fame):
        rank = f"rank {place}"
    else:
        rank = f"outside the first {RANKS_COUNTED}"
    return (
        f"Player {context.player.tag} has {hero.fame} fame, {rank}: "
        f"{counted(hero.fresh_discoveries, 'discovery')}, "
        f"{counted(hero.times(Deed.FIRST), 'first')}, depth {hero.deepest}"
        f"{f', {hero.laurels} from game nights and bosses' * bool(hero.laurels)}."
    )


def _first_to_forge(context: Context, asked: Variant, item: str, past: PastSeason | None) -> Reply:
    variant, thing, guess = look_up(context, asked, item)
    if thing in variant.brands:
        return Reply(
            f"Firsts go by form; try {context.spell(f'fame {variant.key} dagger')}.", ok=False
        )
    what = (
        f"{'a Brand as ' * (thing in variant.brand_forms)}{a_thing(thing)} here in {variant.title}"
    )
    if past:
        what += f" in season {past.number}"
        first = context.seasons.first_to_forge(past, variant.key, thing.name)
    else:
        first = context.leaderboards.first_to_forge(variant.key, thing.name)
    if first:
        return Reply(
            f"{guess}The first to forge {what} was {first.name}, on {context.date_of(first.at)}."
        )
    how = Suggestion("How:", f"recipe {variant.key} {thing.name}")
    forgeable = thing in variant.cookbook.results
    return Reply(
        f"{guess}Nobody {'forged' if past else 'has forged'} {what}, not counting guests.",
        suggestions=(how,) if forgeable else (),
    )
