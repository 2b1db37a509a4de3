"""The `boss` command."""

from dataclasses import replace
from functools import partial
from math import ceil

from bot.boss import attacks, weeks
from bot.commands.framework.context import Context
from bot.commands.framework.declaration import Argument, Group, Shape, command
from bot.gamedata.boss import load_boss_rules
from bot.messages.reply import Button, Card, Labelled, Reply, Section, Suggestion, Tone
from bot.rules.boss.attack import BossStruck, attack, drawn_against, promise, weapon_of
from bot.rules.boss.refusals import Barred, CannotAttack
from bot.rules.boss.weakness import best_to_forge, weakness_in
from bot.rules.boss.week import Boss, Tally, attacks_left
from bot.rules.combat.encounter import Fought
from bot.rules.core.outcomes import Refusal
from bot.text.events import explain, tell
from bot.text.grammar import capitalised, counted
from bot.text.render import boss as words
from bot.text.render.item_names import the_item

_LEADERS_SHOWN = 5
_BAR_LENGTH = 12
_ATTACK = "boss attack"


@command(
    "boss",
    Group.COMMUNITY,
    Argument(
        "action",
        "Attack it, twice a day",
        Shape.CHOICE,
        choices=("attack",),
        synonyms={"hit": "attack", "fight": "attack", "strike": "attack"},
    ),
    does="Show this week's boss, whom everyone here fights together, or attack it.",
    examples=("boss", _ATTACK),
    needs_hero=True,
)
def boss(context: Context, action: str = "") -> Reply:
    realm = context.request.realm
    current = weeks.this_weeks(context.tx, realm, context.now)
    tally = context.tx.bosses(realm).tally_of(context.player)
    return (_attack if action else _status)(context, current, tally)


def _obstacle(context: Context, current: Boss, tally: Tally | None) -> Refusal | None:
    if context.in_sandbox:
        return CannotAttack(Barred.SANDBOX)
    if context.waits_until():  # Or each fresh start would bring more attacks.
        return CannotAttack(Barred.LATELY_FORGOTTEN)
    return attacks.obstacle(context.tx, current, context.enlist(), tally, context.now)


def _attack(context: Context, current: Boss, tally: Tally | None) -> Reply:
    if refusal := _obstacle(context, current, tally):
        raise refusal
    rules, now = load_boss_rules(), context.now
    events = context.play(partial(attack, rules=rules, boss=current, is_first=not tally)).events
    struck = next(event for event in events if isinstance(event, BossStruck))
    tally = attacks.record(context.tx, context.player, tally, struck, now)
    summary = tell(event for event in events if not isinstance(event, Fought))
    buttons = [Button("Boss", "boss")]
    if struck.boss.fate:
        weeks.celebrate(context.tx, struck.boss, context.player, now)
        context.reload()
        reply = context.report(f"{summary} {words.spoils(rules)}", events)
        return replace(reply, title="The boss falls", tone=Tone.OCCASION, actions=tuple(buttons))
    if left := attacks_left(rules, struck.boss, tally, now):
        buttons.insert(0, Button("Attack again", _ATTACK))
    reply = context.report(f"{summary} {_attacks_today(left)}", events)
    return replace(reply, title="The boss", tone=Tone.ACTION, actions=tuple(buttons))


def _attacks_today(left: int) -> str:
    return f"{counted(left, 'attack') if left else 'No attacks'} left today."


def _status(context: Context, current: Boss, tally: Tally | None) -> Reply:
    rules, now = load_boss_rules(), context.now
    kind = rules.kind_of(current.number)
    name, time_left = capitalised(words.called(kind)), words.span(current.ends - now)
    sections = _leaders(context, current)
    own = f" You dealt {tally.wounds}." if tally else ""
    if current.fate:
        coming = rules.kind_of(current.number + 1)
        summary = (
            f"{name} has fallen.{own} {capitalised(words.called(coming))} comes in {time_left}, "
            f"and is weak to {words.weakness(coming)}."
        )
        return Reply(summary, sections, title="The boss")

    state = (
        f"{name} has {current.hp_left} of {current.hp} hit points, is weak to "
        f"{words.weakness(kind)}, and escapes in {time_left}."
    )
    figures = (
        Labelled("Hit points", f"{_bar(current)} {current.hp_left} of {current.hp}"),
        Labelled("Weakness", words.weakness(kind)),
        Labelled("Escapes in", time_left),
    )
    multiplier = rules.day_multipliers[current.day(now)]
    tired = f" It is tiring, so blows count {words.times(multiplier)}." * (multiplier > 1)
    remark, hints = _preparation(context, current)
    if refusal := _obstacle(context, current, tally):
        own += f" {explain(refusal, context.voice)}"
    else:
        left = attacks_left(rules, current, tally, now)
        hints.append(Suggestion(f"{counted(left, 'attack')} left today:", _ATTACK))
    return Reply(
        f"{state}{tired}{remark}{own}",
        sections,
        tuple(hints),
        card=Card(state, name, context.variant.bestiary[kind.name].note, figures),
    )


def _leaders(context: Context, current: Boss) -> tuple[Section, ...]:
    leaders = context.tx.bosses(context.request.realm).leaders(_LEADERS_SHOWN)
    entries = tuple(f"{n}. {name} {wounds}" for n, (name, wounds) in enumerate(leaders, start=1))
    title = f"Top of {counted(current.attackers, 'attacker')}"
    return (Section(title, entries),) if entries else ()


def _preparation(context: Context, current: Boss) -> tuple[str, list[Suggestion]]:
    """Whether the hero's weapon has the weakness, and a forging that would do more."""
    rules, hero = load_boss_rules(), context.hero
    if hero.sandbox:
        return "", []
    kind = rules.kind_of(current.number)
    weapon = weapon_of(drawn_against(rules, hero, kind))
    if weapon and (found := weakness_in(hero.variant, weapon, kind)):
        return f" {capitalised(the_item(weapon))} has the {found}.", []
    better = best_to_forge(hero, kind)
    if better and promise(rules, hero, better, kind) > promise(rules, hero, weapon, kind):
        return "", [Suggestion("For its weakness:", f"make {kind.material} {better.kind.name}")]
    return "", []


def _bar(current: Boss) -> str:
    full = ceil(_BAR_LENGTH * current.hp_left / current.hp)
    return "█" * full + "░" * (_BAR_LENGTH - full)
