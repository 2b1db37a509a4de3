"""Every command, in the order that help lists them. Help is declared here, as it lists itself."""

from bot.commands import (
    canforge,
    community,
    cookbook,
    daily,
    dungeon,
    enter,
    equipment,
    forge,
    forms,
    give,
    hero,
    item,
    lava,
    link,
    night,
    odds,
    offer,
    pack,
    plan,
    privacy,
    recipe,
    reshape,
    rolls,
    sandbox,
    strike,
    use,
    variants,
    wish,
)
from bot.commands.context import Context
from bot.commands.declaration import Argument, Command, Group, command
from bot.reply import Reply, Section, Suggestion
from bot.text.typed import BadInput, echo, tidy
from bot.text.vocabulary import nearest


@command(
    "forgehelp",
    Group.META,
    Argument("topic", "A command to explain"),
    does="List the commands, or explain one.",
    examples=("forgehelp", "forgehelp dip"),
    only_reads=True,
)
def forgehelp(context: Context, topic: str = "") -> Reply:
    prefix = context.prefix
    if not topic:
        groups = (
            Section(group.value, tuple(prefix + c.name for c in COMMANDS if c.group is group))
            for group in Group
        )
        return Reply(
            "Forge, dip and quaff as in NetHack's variants.",
            tuple(groups),
            (Suggestion("Start with", "forge"), Suggestion("More on one:", "forgehelp dip")),
        )
    found = find_command(topic.removeprefix(prefix).lstrip("!/"))
    if found is None:
        raise no_such_command(topic, prefix)
    aliases = "".join(f" Also {prefix}{alias}." for alias in found.aliases)
    choices = (Section(a.name.upper(), a.choices) for a in found.arguments if a.choices)
    examples = Section("Examples", tuple(prefix + example for example in found.examples))
    return Reply(f"Usage: {prefix}{found.usage}. {found.help}{aliases}", (*choices, examples))


COMMANDS: tuple[Command, ...] = (
    forge.forge,
    lava.dip,
    lava.quaff,
    reshape.reshape,
    recipe.recipe,
    cookbook.cookbook,
    item.item,
    canforge.uses,
    canforge.canforge,
    plan.plan,
    odds.odds,
    forms.forms,
    pack.inv,
    hero.hero,
    equipment.wear,
    equipment.remove,
    equipment.wield,
    use.use,
    equipment.drop,
    give.give,
    strike.strike,
    dungeon.explore,
    dungeon.map_,
    dungeon.goto,
    offer.offer,
    wish.wish,
    night.night,
    enter.enter,
    daily.daily,
    community.fame,
    community.graves,
    rolls.rolls,
    forgehelp,
    variants.rules,
    sandbox.sandbox,
    sandbox.set_,
    link.link,
    privacy.mydata,
    privacy.forgetme,
)
_BY_WORD = {word: entry for entry in COMMANDS for word in (entry.name, *entry.aliases)}


def find_command(word: str) -> Command | None:
    return _BY_WORD.get(word.casefold())


def no_such_command(word: str, prefix: str) -> BadInput:
    guess = nearest(word, _BY_WORD)
    advice = f"try {prefix}{guess.name}" if guess else f"{prefix}forgehelp lists them"
    return BadInput(f"There is no command {echo(tidy(word))}; {advice}.")
