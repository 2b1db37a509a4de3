"""Every command, in the order that help lists them. Help is declared here, as it lists itself."""

from bot.commands.community import boss, fame, rolls
from bot.commands.duels import duel
from bot.commands.dungeon import explore, guardians, offer, wish
from bot.commands.forge import affix, dip_quaff, forge, make, next_, reshape
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Command, Group, Offers, command
from bot.commands.hero import cast, equipment, give, hero, pack, stash, strike, use
from bot.commands.meta import link, privacy, rules, sandbox
from bot.commands.moderation import config, mod
from bot.commands.night import daily, enter, hand, join, night, tapping
from bot.commands.reference import ask, canforge, cookbook, forms, item, odds, plan, recipe, uses
from bot.messages.reply import Card, Labelled, Reply, Section, Suggestion
from bot.messages.request import Speller
from bot.text.bad_input import BadInput, echo
from bot.text.parse.cleanup import tidy
from bot.text.vocabulary import nearest


@command(
    "forgehelp",
    Group.META,
    Argument("topic", "A command or topic to explain", offers=Offers.HELP),
    does="List the commands, or explain one.",
    examples=("forgehelp", "forgehelp dip"),
    direct_aliases=("help", "?"),
    works_offline=True,
    only_reads=True,
)
def forgehelp(context: Context, topic: str = "") -> ask.Answer:
    spell = context.spell
    if not topic:
        return Reply(
            "Forge, dip and quaff as in NetHack's variants.",
            tuple(_listing(group, spell) for group in Group),
            (Suggestion("Start with", "forge"), Suggestion("More on one:", "forgehelp dip")),
            title="Commands",
        )
    found = find_command(topic.removeprefix(context.request.prefix).lstrip("!/"))
    if found is None:
        if answer := ask.answer_instead(context, topic):
            return answer
        raise no_such_command(topic, spell)
    aliases = "".join(f" Also {spell(alias)}." for alias in found.aliases)
    choices = (Section(a.name.upper(), a.choices) for a in found.arguments if a.choices)
    examples = Section("Examples", tuple(map(spell, found.examples)))
    usage = spell(found.usage)
    summary = f"Usage: {usage}. {found.help}{aliases}"
    options = Section("Options", (), tuple(Labelled(a.name, a.help) for a in found.arguments))
    card = Card(
        f"Usage: {usage}.",
        f"The {found.name} command",
        figures=(Labelled("Usage", usage),),
        sections=(options,) if found.arguments else (),
    )
    return Reply(summary, (*choices, examples), card=card)


def _listing(group: Group, spell: Speller) -> Section:
    purposes = tuple(Labelled(spell(c.name), c.help) for c in COMMANDS if c.group is group)
    return Section(group.value, tuple(name for name, _ in purposes), purposes)


COMMANDS: tuple[Command, ...] = (
    forge.forge,
    make.make,
    next_.next_,
    dip_quaff.dip,
    dip_quaff.quaff,
    affix.affix,
    reshape.reshape,
    ask.ask,
    recipe.recipe,
    cookbook.cookbook,
    item.item,
    uses.uses,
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
    cast.cast,
    equipment.drop,
    stash.fetch,
    give.give,
    strike.strike,
    explore.explore,
    guardians.scout,
    guardians.fight,
    explore.map_,
    explore.goto,
    offer.offer,
    wish.wish,
    night.night,
    join.join,
    enter.enter,
    hand.hand,
    tapping.build,
    daily.daily,
    boss.boss,
    duel.duel,
    fame.fame,
    fame.graves,
    rolls.rolls,
    config.config,
    mod.mod,
    forgehelp,
    rules.rules,
    sandbox.sandbox,
    sandbox.set_,
    give.gifts,
    link.link,
    privacy.mydata,
    privacy.forgetme,
)
_BY_WORD = {word: entry for entry in COMMANDS for word in (entry.name, *entry.aliases)}
_DIRECT_NAMES = {word: entry.name for entry in COMMANDS for word in entry.direct_aliases}


def find_command(word: str) -> Command | None:
    return _BY_WORD.get(word.casefold())


def direct_name(word: str) -> str:
    """The command word that is meant when `word` is said to this bot and no other."""
    return _DIRECT_NAMES.get(word.casefold(), word)


def nearest_command(word: str) -> Command | None:
    return nearest(word, _BY_WORD)


def no_such_command(word: str, spell: Speller) -> BadInput:
    guess = nearest_command(word)
    advice = f"try {spell(guess.name)}" if guess else f"{spell('forgehelp')} lists them"
    return BadInput(f"There is no command {echo(tidy(word))}; {advice}.")
