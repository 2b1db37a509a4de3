"""A person's heroes in every realm: naming them, and choosing among them with `link`."""

from dataclasses import replace

from bot.framework.context import Context
from bot.messages.blocks import Section
from bot.messages.reply import Reply
from bot.store.records import OwnHero, Player
from bot.text.bad_input import BadInput
from bot.text.commands import as_command
from bot.text.grammar import counted, listed


def described(context: Context, own: OwnHero) -> str:
    """Describes a hero, without telling a channel which other communities the speaker is in."""
    hero, request = own.hero, context.request
    if request.private:
        where = f"in {context.tx.realms.title(own.realm)}"
    else:
        where = "here" if own.realm == request.realm else "elsewhere"
    kind = f"{'spare ' * own.is_spare}{hero.variant.title} {'sandbox' if hero.sandbox else 'hero'}"
    return (
        f"{kind} {where} (depth {hero.depth}, {counted(len(hero.pack.items), 'item')}, "
        f"{counted(len(hero.discoveries), 'discovery')})"
    )


def list_heroes(context: Context) -> Reply:
    heroes = _heroes(context)
    if not heroes:
        return Reply(f"You have no hero yet; {as_command('forge')} makes one.", private=True)
    sentences = [f"You have {len(heroes)} hero{'es' * (len(heroes) != 1)}."]
    if any(own.is_spare for own in heroes):
        sentences.append(
            f"A spare one waits until you choose: {as_command('link keep N')} keeps hero N, "
            "and deletes the other in that game for good."
        )
    if len({own.realm for own in heroes}) > 1:
        sentences.append(f"{as_command('link play N')} has your direct messages continue hero N.")
    entries = tuple(f"#{own.id} {described(context, own)}" for own in heroes)
    return Reply(" ".join(sentences), (Section("Heroes", entries),), private=True)


def play_hero(context: Context, number: int) -> Reply:
    own, player = _numbered(context, number)
    if own.is_spare:
        raise BadInput(
            f"Hero #{number} is a spare; {as_command(f'link keep {number}')} plays it, "
            "and deletes the other in that game."
        )
    player = replace(player, variant=own.hero.variant.key, sandbox=own.hero.sandbox)
    context.tx.players.save_player(player)
    context.tx.players.note_play(player, context.now)
    context.reload()
    return Reply(f"Direct messages now continue your {described(context, own)}.", private=True)


def keep_hero(context: Context, number: int) -> Reply:
    own, player = _numbered(context, number)
    rivals = [
        f"#{each.id}"
        for each in _heroes(context)
        if _game(each) == _game(own) and each.id != own.id
    ]
    if not rivals:
        raise BadInput(f"Hero #{number} is your only one in that game, so it is kept already.")
    context.tx.accounts.keep_only(player, own)
    context.reload()
    kept = described(context, own._replace(is_spare=False))
    return Reply(f"You keep your {kept}. Deleted: {listed(rivals)}.", private=True)


def _game(own: OwnHero) -> tuple[str, str, bool]:
    return own.realm, own.hero.variant.key, own.hero.sandbox


def _heroes(context: Context) -> list[OwnHero]:
    """Returns this account's heroes. A linked account may have more, in its own servers."""
    accounts, key = context.tx.accounts, context.request.identity.key
    heroes = accounts.heroes_of(accounts.everywhere(key))
    return [own for own in heroes if context.tx.players.find_player(own.realm, key)]


def _numbered(context: Context, number: int) -> tuple[OwnHero, Player]:
    own = next((each for each in _heroes(context) if each.id == number), None)
    player = own and context.tx.players.find_player(own.realm, context.request.identity.key)
    if own is None or player is None:
        raise BadInput(f"You have no hero #{number}; {as_command('link heroes')} lists yours.")
    return own, player
