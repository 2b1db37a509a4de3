"""Steps in ahead of `forge`, for `forge katana with @bob` and the answers to it."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import islice

from bot.features.friends.requests import (
    REQUEST,
    SEALED,
    asking_line,
    check_may_take_part,
    helpers_hero,
    holds,
    seal_of,
    terms_of,
)
from bot.features.friends.rules import (
    AskerCannot,
    ForgedTogether,
    best_terms,
    can_offer,
    check_asker,
    check_has_turns,
    forge_together,
    letter_of,
    parts_for,
    sides_of,
)
from bot.features.friends.text import in_words, ways_to_answer
from bot.framework.context import Context
from bot.framework.declaration import Argument, BackgroundStep, Handler, Picker, Shape
from bot.messages.buttons import Suggestion
from bot.messages.json_forms import forged_json
from bot.messages.reply import Reply, Tone
from bot.play.actions import act, advice_for, ask_first
from bot.play.community.proposals import BY_NUMBER, close
from bot.play.credit import enter_on_leaderboards
from bot.play.other_heroes import as_receiver, hero_of, replace_hero_of
from bot.play.resolve.held_item import find_mention, held_mention, is_letter
from bot.play.resolve.item_name import unknown_thing
from bot.play.resolve.player import bare_name, invitation_to_play, players_named, the_other
from bot.rules.character.discoveries import FirstInRealm
from bot.rules.core.dice import SeededDice
from bot.rules.forge.forging import Forged
from bot.rules.forge.pages import RecordTaken
from bot.rules.inventory.losses import with_loss_noted
from bot.rules.model.catalogue import Thing
from bot.rules.model.hero import Hero
from bot.rules.model.loss import Cause
from bot.rules.model.turn import Turn
from bot.rules.stakes import Stakes
from bot.rules.surplus.worth import is_fine
from bot.store.documents import json_converter
from bot.store.inbox import ProposalState
from bot.store.records import Player
from bot.text.bad_input import BadInput, echo
from bot.text.commands import as_command
from bot.text.grammar import capitalised, listed
from bot.text.parse.item import read_item
from bot.text.render.item_names import (
    a_piece,
    a_thing,
    ingredient_name,
    ingredients_of,
    item_name,
    piece_label,
    the_item,
)
from bot.text.vocabulary import things_like

FRIEND = Argument(
    "friend",
    "Ask them for the missing part, as in: katana with @bob",
    Shape.OPTION_ONLY,
    picker=Picker.USER,
)

_IDEAS_SHOWN = 3
_HONOURS: dict[type, str] = {RecordTaken: ", the finest here", FirstInRealm: ", a first here"}
_MARKED = re.compile(r"(?i)(.*?)(?:^|[ ,+&]+)(?:(?:with|w/|and) )?((?:<?@|#(?=[0-9]+$)).*)")
_WITH = re.compile(r"(?i)(.*?)(?:^| )with (.+)")
_OWN_PART = re.compile(r"(?i) (?:from|using) ")
_FILLER = re.compile(r"(?i)^(?:(?:from|with|to|thanks|please)(?: |$))+")


def with_friends(run: Handler) -> Handler:
    def forge(context: Context, friend: str = "", **values: str) -> Reply | BackgroundStep:
        text = " ".join(values.values())
        word, _, rest = text.partition(" ")
        if answer := _ANSWERS.get(word.casefold().rstrip(".,!")):
            name = rest if players_named(context, rest) else _FILLER.sub("", rest)
            return answer(context, friend or name)
        if asked := (text, friend) if friend else _thing_and_friend(context, text):
            return _ask(context, *asked)
        return run(context, **values)

    return forge


def _thing_and_friend(context: Context, text: str) -> tuple[str, str] | None:
    """Splits a line that names a friend. Without an @, a word for an item means the item."""
    if marked := _MARKED.fullmatch(text):
        return marked[1], marked[2]
    if not (split := _WITH.fullmatch(text)):
        return None
    hero, (what, name) = context.hero, split.groups()
    if is_letter(name) or held_mention(hero, name) or _thing_in(hero, name):
        return None
    if players_named(context, name):
        return what, name
    is_to_be_made = _thing_in(hero, what) in hero.variant.cookbook.results
    may_be_two_items = held_mention(hero, what) or things_like(hero.variant, name)
    return (what, name) if is_to_be_made and not may_be_two_items else None


def _thing_in(hero: Hero, text: str) -> Thing | None:
    try:
        return read_item(hero.variant, text).thing
    except BadInput:
        return None


def _ask(context: Context, what: str, name: str) -> Reply:
    _check_may_ask(context)
    found = _players_meant(context, name)
    if not found:
        return invitation_to_play(context, name, then="asked") or _invite(name)
    friend = the_other(context, found, name, "That takes two players; name another.")
    hero, helper = context.hero, helpers_hero(context, friend)
    wanted, *own = _OWN_PART.split(what, maxsplit=1)
    if not what or is_letter(what):
        return _ideas(context, friend, helper, find_mention(context, what).letters if what else ())
    thing = _result_named(context, wanted)
    using = find_mention(context, own[0]).letters if own else ()
    terms = best_terms(hero, helper, thing, using)
    if terms is None:
        raise _why_not(context, friend, helper, thing, using)
    check_asker(hero, terms)
    terms = replace(terms, are_revised=_clear_earlier_request(context, friend))
    invitation = REQUEST.send(context, friend, json_converter(hero.variant).dumps(terms))
    if not using and is_fine(hero.variant, terms.askers_part):
        ask_first(context, Stakes((terms.askers_part,)), asking_line(context, thing.name, friend))
    theirs = f"{friend.name}'s"
    return Reply(
        f"offers {the_item(terms.askers_part)}, and {in_words(hero.variant, terms, theirs)} "
        f"Both get the page. Within a day, {friend.name} can {ways_to_answer()}.",
        title="Forge together?",
        tone=Tone.ACTION,
        invitation=invitation,
        narrated=True,
    )


def _check_may_ask(context: Context) -> None:
    if not context.variant.cookbook.recipes:
        raise BadInput(f"{context.variant.title}'s forge joins no two items, a friend's or not.")
    if context.in_sandbox:
        raise BadInput(f"A sandbox hero forges alone; {as_command('sandbox off')} comes first.")
    check_may_take_part(context)


def _players_meant(context: Context, name: str) -> list[Player]:
    if numbered := BY_NUMBER.fullmatch(name):
        player = context.tx.players.find_with_id(context.request.realm, int(numbered[1]))
        return [player] if player else []
    return players_named(context, name) or players_named(context, name.rstrip(".!?"))


def _invite(name: str) -> Reply:
    """Invites someone who has no pack yet, and is known only by name."""
    who = echo(bare_name(name), "a friend")
    return Reply(
        f"invites {who} to the forge. They have not played here yet: "
        f"{as_command('forge')} gives them a pack, and then they can be asked.",
        title="Forge together?",
        narrated=True,
    )


def _ideas(context: Context, friend: Player, helper: Hero, using: Collection[str]) -> Reply:
    """Lists what the two could forge, with what is new to the speaker first."""
    hero = context.hero
    check_has_turns(hero)
    REQUEST.check_is_no_nuisance(context, friend)
    things = sorted(hero.variant.cookbook.results, key=lambda thing: thing.name in hero.discoveries)
    possible = filter(None, (best_terms(hero, helper, thing, using) for thing in things))
    ideas = []
    for terms in islice((each for each in possible if can_offer(hero, each)), _IDEAS_SHOWN):
        piece, part = terms.piece(hero.variant), terms.askers_part
        is_named = bool(using) or is_fine(hero.variant, part)
        what = piece.page + f" from {letter_of(hero, part)}" * is_named
        lead = f"For {a_piece(piece)}{f', from your {item_name(part)}' * is_named}:"
        ideas.append(
            Suggestion(
                lead, asking_line(context, what, friend), label=piece_label(piece), item=piece.item
            )
        )
    if not ideas:
        subject = "That part makes no" if using else "Nothing in your pack makes a"
        return Reply(f"{subject} pair with anything of {friend.name}'s.")
    return Reply(f"Name what to forge with {friend.name}.", suggestions=tuple(ideas))


def _result_named(context: Context, text: str) -> Thing:
    read = read_item(context.variant, text)
    if read.thing is None:
        raise unknown_thing(context.variant, text)
    if read.thing not in context.variant.cookbook.results:
        raise BadInput(f"No recipe makes {a_thing(read.thing)}; name the thing to make.")
    if read.count not in (None, 1) or not read.is_bare:
        line = as_command(f"forge {read.thing.name} from LETTER with @NAME")
        raise BadInput(f"Give just the name of the thing to make; {line} chooses your own part.")
    return read.thing


def _why_not(
    context: Context, friend: Player, helper: Hero, thing: Thing, using: Collection[str]
) -> BadInput:
    variant = context.variant
    lacking = [
        (theirs, bool(parts_for(helper, recipe, theirs)))
        for recipe, own, theirs in sides_of(variant, thing)
        if any(not using or letter in using for letter in parts_for(context.hero, recipe, own))
    ]
    if not lacking:
        needs = listed(map(ingredients_of, variant.cookbook.making(thing)), "or")
        cause = f"takes {needs}, and one part must be your own, of metal and not worn"
    elif any(is_held for _, is_held in lacking):
        cause = f"cannot be made of your part's material, nor of {friend.name}'s"
    else:
        needs = listed(dict.fromkeys(ingredient_name(part) for part, _ in lacking), "or")
        cause = f"needs {friend.name}'s {needs}, and they have none to put in"
    return BadInput(f"{capitalised(a_thing(thing))} {cause}.")


def _clear_earlier_request(context: Context, friend: Player) -> bool:
    """Returns whether the speaker's last request to the friend went unaccepted.

    If it is open but can no longer be accepted, it is deleted, so that it holds up no new one.
    """
    own = REQUEST.involving(context, context.player)
    last = next((each for each in reversed(own) if each.receiver.id == friend.id), None)
    if last and last.is_open(context.now) and not holds(context, last):
        context.tx.inbox.save(replace(last, state=ProposalState.ACCEPTED, is_told=True))
    return last is not None and last.state is not ProposalState.ACCEPTED


def _accept(context: Context, name: str) -> Reply:
    """Forges as the speaker's action, on their dice, and stores the asker's hero with theirs."""
    sealed = SEALED.fullmatch(name)
    request = REQUEST.to_accept(context, sealed[1] if sealed else name)
    check_may_take_part(context)
    if sealed and sealed[2] != seal_of(context, request):
        raise BadInput("That button was for an earlier request, so nothing is used up.")
    sender, terms = request.sender, terms_of(request)
    asker = hero_of(context, sender)
    if asker is None:
        raise AskerCannot(sender.name)
    may_surprise = terms.are_revised or is_fine(context.variant, terms.helpers_part)
    if may_surprise and not (sealed or request.is_told) and holds(context, request):
        line = f"forge accept #{sender.id} {seal_of(context, request)}"
        ask_first(context, Stakes((terms.helpers_part,)), line)
    context.confirmed = True  # The part is all that they can lose, and they have agreed to that.
    helper = context.hero
    reply = act(context, partial(forge_together, asker=asker, terms=terms, name=sender.name))
    joint = next(event for event in reply.events if isinstance(event, ForgedTogether))
    work = Turn(joint.asker, SeededDice(b"", 0), list(joint.askers_events))
    enter_on_leaderboards(context, work, replace(sender, variant=context.variant.key))
    forged = next(event for event in work.events if isinstance(event, Forged))

    askers = with_loss_noted(work.hero, asker, work.events)
    helpers = with_loss_noted(context.hero, helper, [replace(forged, record=False)])
    replace_hero_of(context, sender, _sharing_loss(context, askers, helpers, context.player))
    context.replace_hero(_sharing_loss(context, helpers, askers, sender))

    honour = next((_HONOURS[type(e)] for e in work.events if type(e) in _HONOURS), "")
    done = replace(request, is_counted=True, outcome="forged", detail=a_piece(joint.piece) + honour)
    close(context, done, ProposalState.ACCEPTED)
    return replace(
        reply,
        title="Forged together",
        tone=Tone.GOOD,
        suggestions=reply.suggestions or advice_for(context),
        events=(*reply.events, forged_json(None, forged) | {"for": sender.name}),
    )


def _sharing_loss(context: Context, hero: Hero, other: Hero, partner: Player) -> Hero:
    """Returns the hero with both sides of the forging on record, for a moderator to undo."""
    loss = hero.last_loss and replace(
        hero.last_loss,
        cause=Cause.JOINT_FORGING,
        receiver=as_receiver(context, partner, context.variant),
        partners=other.last_loss,
    )
    return replace(hero, last_loss=loss)


_ANSWERS: dict[str, Callable[[Context, str], Reply]] = {
    **dict.fromkeys(("accept", "yes", "ok"), _accept),
    **dict.fromkeys(("decline", "no", "refuse", "reject"), REQUEST.decline),
    **dict.fromkeys(("withdraw", "cancel"), REQUEST.withdraw),
}
