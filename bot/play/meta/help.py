"""The `forgehelp` command."""

from collections.abc import Iterable

from bot.framework.arguments import select
from bot.framework.context import Context
from bot.framework.declaration import (
    Argument,
    BackgroundStep,
    Command,
    Group,
    PartialInput,
    command,
)
from bot.framework.permissions import HOST
from bot.framework.signposts import signpost_for
from bot.messages.blocks import Choices, Figure, Figures, Heading, Section, Text
from bot.messages.buttons import Button, Suggestion
from bot.messages.reply import Reply
from bot.messages.request import SLASH, split_command
from bot.play import completers
from bot.play.meta.glossary import explained, word_asked_about, words_of
from bot.text.commands import as_command
from bot.text.parse.cleanup import name_key

_AIM = "Forge everything in the cookbook, each piece finer than your friends'."
_FIRST_COMMANDS = {
    "forge": "joins two items",
    "dip": "mends or blesses in lava",
    "quaff": "drinks the lava",
    "recipe": "says how to make a thing",
    "cookbook": "shows your best",
    "explore": "finds parts",
    "inv": "lists them",
    "next": "says what to do",
}
_AIM_WITH_BRANDS = (
    "Melt metal into ingots, forge all of the cookbook, and give Fire Brand new forms."
)
_FIRST_WITH_BRANDS = {
    **_FIRST_COMMANDS,
    "forge": "makes a thing of ingots",
    "dip": "mends, improves or melts",
    "explore": "finds metal",
    "inv": "lists it",
    "reshape": "changes a Brand's form",
}
# What these commands do at dNetHack's smithy, with examples, in place of what they declare.
_AT_THE_SMITHY = {
    "forge": (
        "Make a thing of ingots, in the metal that you name. Alone, show what they can make.",
        ("forge", "forge shoes", "forge mithril helmet"),
    ),
    "dip": (
        "Mend and improve metal at no risk, or melt it into ingots. With nothing to mend or "
        "improve, the lava may bless it, or burn you.",
        ("dip rusty long sword", "dip gear", "dip axe melt", "dip junk melt"),
    ),
    "recipe": (
        "Show the ingots and the skill that a thing takes, and what would beat its record.",
        ("recipe katana", "recipe mithril plate mail"),
    ),
}
_GROUPS = {
    "forging": Group.FORGE,
    "reference": Group.REFERENCE,
    "gear": Group.HERO,
    "dungeon": Group.DUNGEON,
    "community": Group.COMMUNITY,
    "moderators": Group.MODERATION,
    "account": Group.META,
}
_TOPICS = ("all", "words", *_GROUPS, "hosting")


def _commands_and_topics(form: PartialInput) -> list[str]:
    registry = form.context.registry
    names = (each.name for each in (*registry.commands, *registry.runnable))
    words = (word.name for word in words_of(form.context.variant))
    topics = registry.questions.topics(completers.real_game(form))
    return list(dict.fromkeys([*_TOPICS, *names, *words, *topics]))


@command(
    "forgehelp",
    Group.META,
    Argument("topic", "A command, a word of the game, or: all, words", offers=_commands_and_topics),
    does="Show the first commands to learn, or all of them; or explain a command or a word.",
    examples=("forgehelp", "forgehelp all", "forgehelp dip", "forgehelp scrap"),
    direct_aliases=("help", "?"),
    works_offline=True,
    read_only=True,
)
def forgehelp(context: Context, topic: str = "") -> Reply | BackgroundStep:
    if not topic:
        return _first_page(context)
    if listing := _listing(context, name_key(topic)):
        return listing
    if found := _command_named(context, topic):
        return _usage(context, found)
    if word := word_asked_about(context.variant, topic):
        return explained(context, word)
    registry = context.registry
    if answer := signpost_for(topic) or registry.questions.for_a_name(context, topic, "", ""):
        return answer
    raise registry.no_such_command(topic)


def _first_page(context: Context) -> Reply:
    has_brands = context.variant.switches.collects_forms
    purposes = _FIRST_WITH_BRANDS if has_brands else _FIRST_COMMANDS
    rows = tuple(Figure(as_command(name), does) for name, does in purposes.items())
    topics = tuple(Button(topic.title(), f"forgehelp {topic}") for topic in _TOPICS)
    return Reply(
        _AIM_WITH_BRANDS if has_brands else _AIM,
        (Figures("Commands", rows, tuple(map(" ".join, rows))), Choices("Turn to…", topics)),
        (
            Suggestion("Start with", "next", label="Play"),
            Suggestion("The rest:", "forgehelp all", label="All commands"),
            Suggestion("What a word means:", "forgehelp words", label="What words mean"),
        ),
        title="How to play",
    )


def _listing(context: Context, topic: str) -> Reply | None:
    """Lists the words, every command, or one group's commands with what each does."""
    if topic in ("words", "glossary"):
        names = sorted((word.name for word in words_of(context.variant)), key=str.casefold)
        example = Suggestion("Such as:", "forgehelp torch", label="What is a torch?")
        return Reply(f"Each of these has an entry: {', '.join(names)}.", suggestions=(example,))
    if topic in ("all", "commands"):
        sections = tuple(
            Figures(title.title(), rows, (" ".join(name for name, _ in rows),))
            for title, group in _GROUPS.items()
            if (rows := _explaining(title, _members(context, group)).rows)
        )
        more = (
            Suggestion("A group:", "forgehelp dungeon", label="The dungeon's commands"),
            Suggestion("One:", "forgehelp dip", label="How to dip"),
        )
        return Reply("These are all the commands.", sections, more, title="Commands")
    if topic in ("hosting", "host"):
        topic = "hosting"
        commands = [each for each in context.registry.runnable if HOST in each.rights]
    else:
        commands = _members(context, _GROUPS[topic]) if topic in _GROUPS else []
    if not commands:
        return None
    section = _explaining(topic.title(), commands)
    return Reply(f"These are the {topic} commands.", (section,), title="Commands")


def _members(context: Context, group: Group) -> list[Command]:
    return [each for each in context.registry.commands if each.group is group]


def _explaining(title: str, commands: Iterable[Command]) -> Figures:
    rows = tuple(Figure(as_command(each.name), each.help) for each in commands)
    return Figures(title, rows, tuple(map(": ".join, rows)))


def _command_named(context: Context, topic: str) -> Command | None:
    word, rest = split_command(topic.removeprefix(context.request.prefix).lstrip("!/"))
    found = context.registry.find(word)
    if found and rest:
        return select(found, rest)[0] if found.subcommands else None
    return found


def _usage(context: Context, found: Command) -> Reply:
    typed_aliases = () if context.request.prefix == SLASH else found.aliases
    aliases = "".join(f" Also {as_command(alias)}." for alias in typed_aliases)
    choices = (Section(a.name.upper(), a.choices) for a in found.arguments if a.choices)
    at_the_smithy = _AT_THE_SMITHY.get(found.name) if context.variant.smithing else None
    does, lines = at_the_smithy or (found.help, found.examples)
    examples = Section("Examples", tuple(map(as_command, lines)))
    usage = as_command(found.usage)
    purpose = f"{does}{aliases}"
    if (word := word_asked_about(context.variant, found.name)) and word.name == found.name:
        purpose += f" {explained(context, word).summary}"
    asides = (feature.asides.get(found.name) for feature in context.registry.features)
    purpose = " ".join((purpose, *filter(None, asides)))
    options = Figures("Options", tuple(Figure(a.name, a.help) for a in found.arguments))
    heading = Heading(f"The {found.name} command")
    summary = f"Usage: {usage}. {purpose}"
    spread = (heading, Figures("", (Figure("Usage", usage),)), Text(purpose))
    if not found.subcommands:
        return Reply(summary, (*choices, examples), spread=(*spread, options))
    actions = [each for each in found.runnable if HOST not in each.rights]
    blocks = (_explaining("Actions", actions), Section("Examples", (", ".join(examples.entries),)))
    for_hosts = Suggestion("For hosts:", "forgehelp hosting", label="How to host")
    return Reply(
        summary, blocks, (for_hosts,) * (len(actions) < len(found.runnable)), spread=spread
    )
