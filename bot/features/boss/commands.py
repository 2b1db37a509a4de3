"""The `boss` command, and the hint that leads to it."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from bot.features.boss import jobs
from bot.features.boss import text as words
from bot.features.boss.rules import (
    Barred,
    Boss,
    BossIsDown,
    BossStruck,
    CannotAttack,
    NoAttacksLeft,
    Tally,
    attack,
    attacks_left,
    best_to_forge,
    drawn_against,
    promise,
    weakness_in,
    weapon_of,
)
from bot.features.boss.store import Bosses, load_boss_rules
from bot.framework.context import Context
from bot.framework.declaration import Group, parent_command, subcommand
from bot.messages.blocks import Figure, Figures, Heading, Section
from bot.messages.buttons import Button, Suggestion
from bot.messages.pictures import BossPortrait
from bot.messages.reply import Reply, Tone
from bot.messages.request import Place
from bot.play.actions import play_step, report
from bot.rules.combat.encounter import Fought
from bot.rules.core.outcomes import Refusal
from bot.rules.making.aims import aim_for
from bot.text.events import explain, tell
from bot.text.events.making import using_up
from bot.text.grammar import capitalised, counted
from bot.text.render.item_names import an_item, the_item

BETWEEN_VISITS = timedelta(hours=3)
"""The hint waits this long after an attack, which leaves the day's other for the next visit."""

_LEADERS_SHOWN = 5
_ATTACK = "boss attack"


@subcommand("status", does="Show this week's boss, and who has hurt it most.", examples=("boss",))
def show_boss(context: Context) -> Reply:
    current, tally = _standing(context, shown_in=context.request.place)
    rules, now = load_boss_rules(), context.now
    kind = rules.kind_of(current.number)
    name, time_left = words.as_subject(kind), words.span(current.ends - now)
    sections = _leaders(context, current)
    own = f" You dealt {tally.wounds}." if tally else ""
    if current.fate:
        coming = rules.kind_of(current.number + 1)
        summary = (
            f"{name} has fallen.{own} {words.as_subject(coming)} comes in {time_left}, "
            f"and is weak to {words.weakness(coming)}."
        )
        return Reply(summary, sections, title="The boss")

    state = (
        f"{name} has {current.hp_left} of {current.hp} hit points, is weak to "
        f"{words.weakness(kind)}, and escapes in {time_left}."
    )
    figures = (
        Figure("Hit points", f"{current.hp_left} of {current.hp}"),
        Figure("Weakness", words.weakness(kind)),
        Figure("Escapes in", time_left),
    )
    multiplier = rules.day_multipliers[current.day(now)]
    tired = f" It is tiring, so blows count {words.times(multiplier)}." * (multiplier > 1)
    remark, suggestions = _preparation(context, current)
    if refusal := _obstacle(context, current, tally):
        own += f" {explain(refusal, context.voice)}"
    else:
        left = attacks_left(rules, current, tally, now)
        lead = f"{counted(left, 'attack')} left today:"
        suggestions.append(Suggestion(lead, _ATTACK, label="Attack", for_anyone=True))
    return Reply(
        state,
        (BossPortrait(name, current.hp_left, current.hp), *sections),
        tuple(suggestions),
        actions=(Button("Attack", _ATTACK, for_anyone=True),),  # The speaker's may be spent.
        spread=(Heading(name, context.variant.bestiary[kind.name].note), Figures("", figures)),
    ).followed_by(f"{tired}{remark}{own}")


@subcommand(
    "attack",
    does="Attack this week's boss, twice a day.",
    examples=(_ATTACK,),
    synonyms=("hit", "fight", "strike"),
)
def attack_boss(context: Context) -> Reply:
    current, tally = _standing(context)
    if refusal := _obstacle(context, current, tally):
        raise refusal
    rules, now = load_boss_rules(), context.now
    events = play_step(
        context, partial(attack, rules=rules, boss=current, is_first=not tally)
    ).events
    struck = next(event for event in events if isinstance(event, BossStruck))
    tally = _record(context, tally, struck)
    summary = tell(event for event in events if not isinstance(event, Fought))
    buttons = [Button("See the boss", "boss")]
    if struck.boss.fate:
        jobs.celebrate(context.tx, struck.boss, context.player, now)
        context.reload()
        reply = report(context, f"{summary} {words.spoils(rules)}", events)
        return replace(reply, title="The boss falls", tone=Tone.OCCASION, actions=tuple(buttons))
    if left := attacks_left(rules, struck.boss, tally, now):
        buttons.insert(0, Button("Attack again", _ATTACK))
    today = counted(left, "attack") if left else "No attacks"
    reply = report(context, f"{summary} {today} left today.", events)
    return replace(reply, title="The boss", tone=Tone.ACTION, actions=tuple(buttons))


boss = parent_command(
    "boss",
    Group.COMMUNITY,
    show_boss,
    attack_boss,
    default=show_boss,
    slash="boss",
    does="Show this week's boss, whom everyone here fights together, or attack it.",
    examples=("boss", _ATTACK),
    needs_hero=True,
)


def _standing(context: Context, shown_in: Place | None = None) -> tuple[Boss, Tally | None]:
    realm = context.request.realm
    current = jobs.this_weeks(context.tx, realm, context.now, shown_in)
    return current, Bosses(context.tx, realm).tally_of(context.player)


def hints(context: Context) -> tuple[Suggestion, ...]:
    bosses, now = Bosses(context.tx, context.request.realm), context.now
    current = bosses.latest()
    if current is None or not current.is_current(now):
        return (Suggestion("A boss waits to be challenged:", _ATTACK, label="Attack the boss"),)
    tally = bosses.tally_of(context.player)
    has_just_attacked = tally and abs(now - tally.last_at) < BETWEEN_VISITS
    if has_just_attacked or _obstacle(context, current, tally):
        return ()
    name = words.as_subject(load_boss_rules().kind_of(current.number))
    lead = f"{name} has {current.hp_left} hit points left:"
    return (Suggestion(lead, _ATTACK, label="Attack the boss"),)


def _obstacle(context: Context, current: Boss, tally: Tally | None) -> Refusal | None:
    if context.in_sandbox:
        return CannotAttack(Barred.SANDBOX)
    if context.waits_until():  # Or each fresh start would bring more attacks.
        return CannotAttack(Barred.LATELY_FORGOTTEN)
    rules, player, now = load_boss_rules(), context.enlist(), context.now
    if current.fate:
        return BossIsDown(rules.kind_of(current.number), current.ends - now)
    if not attacks_left(rules, current, tally, now):
        return NoAttacksLeft(rules.attacks_a_day, current.day_ends(now) - now)
    # Every new nick is a new guest, who would bring attacks, hit points and a reward.
    if tally is None and not player.verified:
        bosses = Bosses(context.tx, player.realm)
        if player.host and bosses.has_guest_from(player.host):
            return CannotAttack(Barred.GUEST_FROM_SAME_HOST)
        if bosses.guests() >= rules.max_guests:
            return CannotAttack(Barred.TOO_MANY_GUESTS)
    return None


def _record(context: Context, before: Tally | None, struck: BossStruck) -> Tally:
    player, now = context.player, context.now
    tally = Tally(player.variant, struck.wounds, now, that_day=1)
    tally = before.as_of(struck.boss, now).joined_with(tally, struck.boss) if before else tally
    bosses = Bosses(context.tx, player.realm)
    bosses.save(struck.boss)
    bosses.save_tally(player, tally)
    return tally


def _leaders(context: Context, current: Boss) -> tuple[Section, ...]:
    leaders = Bosses(context.tx, context.request.realm).leaders(_LEADERS_SHOWN)
    entries = tuple(f"{n}. {name} {wounds}" for n, (name, wounds) in enumerate(leaders, start=1))
    title = f"Top of {counted(current.attackers, 'attacker')}"
    return (Section(title, entries),) if entries else ()


def _preparation(context: Context, current: Boss) -> tuple[str, list[Suggestion]]:
    """Says if the hero's weapon has the weakness, or else suggests forging one that has."""
    rules, hero = load_boss_rules(), context.hero
    if hero.sandbox:
        return "", []
    kind = rules.kind_of(current.number)
    weapon = weapon_of(drawn_against(rules, hero, kind))
    if weapon and (found := weakness_in(hero.variant, weapon, kind)):
        return f" {capitalised(the_item(weapon))} has the {found}.", []
    better = best_to_forge(hero, kind)
    if better and promise(rules, hero, better, kind) > promise(rules, hero, weapon, kind):
        costs = aim_for(hero, better.kind, better.material).costs
        line = f"make {kind.material} {better.kind.name}" + " confirm" * bool(costs)
        lead = f"For its weakness{using_up(costs)}:"
        return "", [Suggestion(lead, line, label=f"Forge {an_item(better)}")]
    return "", []
