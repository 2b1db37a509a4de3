"""The `fame` and `graves` commands."""

from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, command
from bot.commands.resolve.item_name import look_up
from bot.commands.resolve.ruleset import VARIANT
from bot.messages.reply import Reply, Section, Suggestion
from bot.rules.character.death import Killer
from bot.rules.model.hero import Deed
from bot.rules.model.variant import Variant
from bot.store.leaderboards import RANKS_COUNTED
from bot.text.events.harm import EPITAPHS
from bot.text.grammar import counted
from bot.text.render.item_names import a_thing

_SHOWN = 5


@command(
    "fame",
    Group.COMMUNITY,
    VARIANT,
    Argument("item", "A thing whose first forger you want to know"),
    does="Show the most famous smiths here, or who first forged a thing.",
    examples=("fame", "fame katana"),
    only_reads=True,
)
def fame(context: Context, item: str = "", variant: str = "") -> Reply:
    asked = context.asked_variant(variant)
    if item:
        return _first_to_forge(context, asked, item)
    leaders = context.leaderboards.most_famous(asked.key, _SHOWN)
    entries = tuple(f"{n}. {name} {score}" for n, (name, score) in enumerate(leaders, start=1))
    if not entries:
        summary = f"No {asked.title} smith is famous here yet."
        return Reply(summary, suggestions=(Suggestion("Be the first:", "forge"),))
    return Reply(_own_standing(context, asked), (Section(f"{asked.title} fame", entries),))


@command("graves", Group.COMMUNITY, does="Show who died here lately.", examples=("graves",))
def graves(context: Context) -> Reply:
    entries = tuple(
        f'{name} ({context.date_of(at)}, depth {depth}) "{EPITAPHS[Killer(killer)]}"'
        for name, killer, depth, at in context.leaderboards.latest_graves(_SHOWN)
    )
    if not entries:
        return Reply("Nobody has died here yet.", suggestions=(Suggestion("Thirsty?", "quaff"),))
    return Reply("Here they lie.", (Section("Newest first", entries),))


def _own_standing(context: Context, variant: Variant) -> str:
    hero = context.existing_hero(variant)
    if hero is None or hero.sandbox:
        return (
            "Fame comes of discoveries, of forging a thing first here, of depth and of game nights."
        )
    if not context.request.identity.verified:
        rank = "but a guest holds no rank"
    elif place := context.leaderboards.rank_of(variant.key, hero.fame):
        rank = f"rank {place}"
    else:
        rank = f"outside the first {RANKS_COUNTED}"
    return (
        f"Player {context.player.name}#{context.player.id} has {hero.fame} fame, {rank}: "
        f"{counted(len(hero.discoveries), 'discovery')}, "
        f"{counted(hero.times(Deed.FIRST), 'first')}, depth {hero.deepest}"
        f"{f', {hero.laurels} from game nights' * bool(hero.laurels)}."
    )


def _first_to_forge(context: Context, asked: Variant, item: str) -> Reply:
    variant, thing, guess = look_up(context, asked, item)
    if thing in variant.brands:
        return Reply(
            f"Firsts go by form; try {context.spell(f'fame {variant.key} dagger')}.", ok=False
        )
    what = (
        f"{'a Brand as ' * (thing in variant.brand_forms)}{a_thing(thing)} here in {variant.title}"
    )
    if first := context.leaderboards.first_to_forge(variant.key, thing.name):
        return Reply(
            f"{guess}The first to forge {what} was {first.name}, on {context.date_of(first.at)}."
        )
    how = Suggestion("How:", f"recipe {variant.key} {thing.name}")
    forgeable = thing in variant.cookbook.results
    return Reply(f"{guess}Nobody has forged {what}.", suggestions=(how,) if forgeable else ())
