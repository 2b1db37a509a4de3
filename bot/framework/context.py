"""The context that a command works in: its request, its transaction and who is speaking."""

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from bot.gamedata.loader import load_variant
from bot.messages.request import Place
from bot.rules.character.recovery import recovered
from bot.rules.core.dice import derive_key
from bot.rules.model.hero import Hero, new_hero
from bot.rules.model.items import Item
from bot.rules.model.variant import Variant
from bot.store.realms import Realm
from bot.store.records import STAND_IN, HeroRecord, Player
from bot.store.transaction import Transaction
from bot.text.events import Voice

if TYPE_CHECKING:  # Commands take a context, so their registry imports this module.
    from bot.framework.declaration import Invocation
    from bot.framework.registry import Registry


class Context:
    """A command may write and then refuse: whatever it wrote is rolled back."""

    def __init__(
        self,
        registry: "Registry",
        default_variant: Variant,
        tx: Transaction,
        invocation: "Invocation",
    ) -> None:
        self.registry = registry
        self.tx = tx
        self.request = invocation.request
        self.command = invocation.command
        self.now = invocation.now
        self.made_hero = False
        self.confirmed = False
        self.short_names: dict[str, str] = {}
        """For each phrase by which the player named an item, its letter."""
        self.named_items: set[Item] = set()
        self.hero_before: Hero | None = None
        """The hero as the first action of this command found them."""
        self._record: HeroRecord | None
        self._operators_variant = default_variant
        self.reload()

    def reload(self) -> None:
        """Reads the speaker again, after a rollback or a change to who they are."""
        request, players = self.request, self.tx.players
        player = self._player = (
            players.find_player(request.realm, request.identity.key) or self._former_guest()
        )
        self._record = None
        if player and (stored := players.find_hero(player, self.variant, sandbox=player.sandbox)):
            self._record = self._up_to_date(stored)
            if self._record.hero.as_of < stored.hero.as_of:  # Time runs on from a clock set back.
                players.save_hero(player, self._record)

    def _former_guest(self) -> Player | None:
        """A guest who logs in to an account with no heroes keeps theirs."""
        realm, identity = self.request.realm, self.request.identity
        if identity.guest_key is None:
            return None
        guest = self.tx.players.find_player(realm, identity.guest_key)
        # Every new nick is a new guest, so this would be a way round the wait.
        if guest is None or self.waits_until():
            return None
        self.tx.accounts.rename(guest, identity.guest_key, identity.key)
        self.tx.accounts.retire(self.digest("identity", identity.guest_key))
        return guest

    def divert(self) -> bool:
        """Puts a move in the command's place, if the speaker is playing an open hand with it."""
        open_hand, name = self.registry.open_hand, self.command.name if self.command else ""
        move = open_hand.stand_in(self, name) if name in open_hand.moves else None
        self.command = move or self.command
        return move is not None

    def waits_until(self) -> datetime | None:
        """Returns when the speaker's wait after `forgetme` ends. A guest's holds for their host."""
        identity = self.request.identity
        wait_ends = partial(self.tx.accounts.wait_ends, now=self.now)
        on_host = wait_ends(self.digest("host", identity.host)) if identity.host else None
        return on_host or wait_ends(self.digest("identity", identity.key))

    def digest(self, *parts: object) -> bytes:
        """Returns a hash that cannot be made or guessed without the secret."""
        return derive_key(self.tx.secret, *parts)

    @property
    def realm(self) -> Realm:
        return self.tx.realms.get(self.request.realm)

    def date_of(self, moment: datetime) -> str:
        """Returns the date in the realm's time zone."""
        return moment.astimezone(self.realm.zone).date().isoformat()

    def time_of(self, moment: datetime) -> str:
        """Returns the date and time in the realm's time zone."""
        return f"{moment.astimezone(self.realm.zone):%Y-%m-%d %H:%M %Z}"

    @property
    def default_variant(self) -> Variant:
        return load_variant(key) if (key := self.realm.variant) else self._operators_variant

    @property
    def variant(self) -> Variant:
        return load_variant(self._player.variant) if self._player else self.default_variant

    def asked_variant(self, key: str) -> Variant:
        """Returns the variant that a reference command names, or else the speaker's own."""
        return load_variant(key) if key else self.variant

    @property
    def in_sandbox(self) -> bool:
        return self._player is not None and self._player.sandbox

    @property
    def voice(self) -> Voice:
        return Voice(self.variant, self.in_sandbox, self.request.is_by_touch)

    @property
    def shown_name(self) -> str:
        if not self._has_hidden_name():
            return self.request.identity.name
        return self._player.hidden().name if self._player else STAND_IN

    def _has_hidden_name(self) -> bool:
        """Tells whether the speaker's name is hidden. A namesake who had it earlier keeps it."""
        player, name = self._player, self.request.identity.name
        if player and (player.hidden_name or player.name == name):
            return bool(player.hidden_name)
        return self.tx.hidden_names(self.request.realm).has(name)

    @property
    def existing_player(self) -> Player | None:
        return self._player

    @property
    def player(self) -> Player:
        """Returns the speaker's record, made now if this is their first command."""
        if self._player is None:
            request, variant = self.request, self.default_variant.key
            is_hidden = self._has_hidden_name()
            with self.tx.upkeep():
                self._player = self.tx.players.add_player(request.realm, request.identity, variant)
                if is_hidden:
                    self._player = self._player.hidden()
                    self.tx.players.save_player(self._player)
        return self._player

    @property
    def record(self) -> HeroRecord:
        if self._record is None:
            raise LookupError("the command uses a hero without declaring needs_hero")
        return self._record

    def ensure_hero(self) -> None:
        """Makes the current hero if there is none. Dispatch does so for `Command.needs_hero`."""
        if self._record is None:
            self._record = self._add_hero(sandbox=self.player.sandbox)
            self.made_hero = True

    def _add_hero(self, *, sandbox: bool) -> HeroRecord:
        player, identity = self.player, self.request.identity.key
        generation = self.tx.accounts.generation(self.digest("identity", identity))
        realm = player.realm + "'" * self.realm.generation
        key = self.digest(realm, identity, generation, player.variant, sandbox)
        hero = new_hero(self.variant, self.now, sandbox=sandbox)
        if (generation or player.host) and not sandbox and self.waits_until():
            hero = replace(hero, torches=0, wishes=0)
        with self.tx.upkeep():
            return self.tx.players.add_hero(player, hero, key)

    def note_name(self) -> None:
        """Replies call the speaker by the name of the moment, so others may use it to find them."""
        request = self.request
        if self._player and self._player.own_name != request.identity.name:
            self.tx.players.note_name(request.realm, request.identity)

    def enlist(self) -> Player:
        """Returns the speaker's record, with a hero outside the sandbox to take any fame."""
        player = self._updated_player()
        if not player.sandbox:
            self.ensure_hero()
        elif self._find_hero(self.variant, sandbox=False) is None:
            self._add_hero(sandbox=False)
        return player

    @property
    def hero(self) -> Hero:
        return self.record.hero

    def existing_hero(self, variant: Variant | None = None) -> Hero | None:
        """Returns the speaker's hero, in another variant if one is given, without making one."""
        if variant is None or variant is self.variant:
            record = self._record
        else:
            record = self._find_hero(variant, sandbox=self.in_sandbox)
        return record.hero if record else None

    @property
    def goes_ahead(self) -> bool:
        """Whether a costly action goes ahead without asking first."""
        return self.confirmed or self.in_sandbox

    def announce(self, text: str, about: Player | None = None, *, but: Place | None = None) -> None:
        """Tells the realm's announce channels, if it has any, unless the command is refused.

        Write `{name}` for the player whom it is `about`, and `{!night start}` for a command, or
        `{!boss attack|Attack}` to give it a button too. They are filled in when it is sent, so the
        text itself must hold nobody's name. It is not sent to `but`, a channel that has heard it.
        """
        self.tx.outbox.post_notice(self.request.realm, text, self.now, about, but)

    def replace_hero(self, hero: Hero) -> None:
        """Changes the hero outside of play. The dice stay where they are."""
        self.save(self.record._replace(hero=hero))

    def switch_to(self, variant: Variant, *, sandbox: bool) -> None:
        chosen = replace(self.player, variant=variant.key, sandbox=sandbox)
        if chosen != self.player:
            self._player = chosen
            self.tx.players.save_player(chosen)
            self._record = self._find_hero(variant, sandbox=sandbox)

    def _find_hero(self, variant: Variant, *, sandbox: bool) -> HeroRecord | None:
        stored = self._player and self.tx.players.find_hero(self._player, variant, sandbox=sandbox)
        return self._up_to_date(stored) if stored else None

    def _up_to_date(self, stored: HeroRecord) -> HeroRecord:
        return stored._replace(hero=recovered(stored.hero, self.now))

    def save(self, record: HeroRecord) -> None:
        self._record = record
        self.tx.players.save_hero(self._updated_player(), record)

    def _updated_player(self) -> Player:
        player, identity = self.player, self.request.identity
        seen = (identity.name, identity.verified, identity.host, identity.admin)
        if seen != (player.own_name, player.verified, player.host, player.admin):
            player = replace(player.shown(), name=identity.name, verified=identity.verified)
            player = replace(player, host=identity.host, admin=identity.admin)
            player = self._player = player.hidden() if self._has_hidden_name() else player
            self.tx.players.save_player(player)
        return player
