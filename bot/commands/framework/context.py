"""What a command works with: the speaker's hero, and the means to change it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime

from bot.commands.hints.after_action import hints_for
from bot.commands.hints.boss import boss_hints
from bot.gamedata.loader import load_variant
from bot.messages.reply import Reply, Suggestion
from bot.messages.request import Place, Request, Speller
from bot.rules.character.death import Died
from bot.rules.character.discoveries import Discovered, FirstInRealm, Rediscovered
from bot.rules.character.recovery import recovered
from bot.rules.core.clock import is_ahead
from bot.rules.core.dice import SeededDice, derive_key
from bot.rules.core.outcomes import Event
from bot.rules.inventory.losses import with_loss_noted
from bot.rules.model.hero import Deed, Hero, new_hero
from bot.rules.model.loss import Receiver
from bot.rules.model.turn import Turn
from bot.rules.model.variant import Variant
from bot.rules.play import Rule, play
from bot.store.accounts import WAIT, Accounts
from bot.store.community.leaderboards import Leaderboards
from bot.store.moderation.bans import Bans
from bot.store.moderation.hidden_names import HiddenNames
from bot.store.moderation.log import ModLog
from bot.store.moderation.seasons import Seasons
from bot.store.realms import Realm
from bot.store.records import STAND_IN, HeroRecord, JournalEntry, Player, folded
from bot.store.transaction import Transaction
from bot.text.events import Voice, tell
from bot.text.events.tones import gist_of


class Context:
    """A command may write and then refuse: whatever it wrote is rolled back."""

    def __init__(
        self,
        default_variant: Variant,
        tx: Transaction,
        request: Request,
        now: datetime,
        speller: Callable[[str], Speller],
    ) -> None:
        self.tx = tx
        self.request = request
        self.spell = speller(request.prefix)
        self.spell_in_private = speller(request.private_prefix or request.prefix)
        self.now = now
        self.made_hero = False
        self._operators_variant = default_variant
        self.reload()

    def reload(self) -> None:
        """Read the speaker again, after a rollback or a change to who they are."""
        request = self.request
        self._player = (
            self.tx.players.find_player(request.realm, request.identity.key) or self._former_guest()
        )
        self._record = self._find_hero(self.variant, sandbox=self.in_sandbox)

    def _former_guest(self) -> Player | None:
        """A guest who logs in to an account with no heroes keeps theirs."""
        realm, identity = self.request.realm, self.request.identity
        if identity.guest_key is None:
            return None
        guest = self.tx.players.find_player(realm, identity.guest_key)
        # Every new nick is a new guest, so this would be a way round the wait.
        if guest is None or self.waits_until():
            return None
        self.accounts.rename(guest, identity.guest_key, identity.key)
        self.accounts.retire(self.digest("identity", identity.guest_key))
        return guest

    def waits_until(self) -> datetime | None:
        """When the speaker's wait after `forgetme` ends, if it is still running."""
        digest = self.digest("identity", self.request.identity.key)
        ends = self.accounts.wait_ends(digest)
        if ends and is_ahead(ends - WAIT, self.now):
            ends = self.now + WAIT
            with self.tx.upkeep():
                self.accounts.shorten_wait(digest, ends)
        return ends if ends and ends > self.now else None

    def digest(self, *parts: object) -> bytes:
        """A hash that cannot be made or guessed without the secret."""
        return derive_key(self.tx.secret, *parts)

    @property
    def accounts(self) -> Accounts:
        return self.tx.accounts

    @property
    def realm(self) -> Realm:
        return self.tx.realms.get(self.request.realm)

    def date_of(self, moment: datetime) -> str:
        """In the realm's time zone."""
        return moment.astimezone(self.realm.zone).date().isoformat()

    @property
    def default_variant(self) -> Variant:
        return load_variant(key) if (key := self.realm.variant) else self._operators_variant

    @property
    def variant(self) -> Variant:
        return load_variant(self._player.variant) if self._player else self.default_variant

    def asked_variant(self, key: str) -> Variant:
        """The variant that a reference command names, or else the speaker's own."""
        return load_variant(key) if key else self.variant

    @property
    def in_sandbox(self) -> bool:
        return self._player is not None and self._player.sandbox

    @property
    def voice(self) -> Voice:
        return Voice(self.spell, self.variant, self.in_sandbox)

    @property
    def leaderboards(self) -> Leaderboards:
        return self.tx.leaderboards(self.request.realm)

    @property
    def seasons(self) -> Seasons:
        return self.tx.seasons(self.request.realm)

    @property
    def bans(self) -> Bans:
        return self.tx.bans(self.request.realm)

    @property
    def mod_log(self) -> ModLog:
        return self.tx.mod_log(self.request.realm)

    @property
    def hidden_names(self) -> HiddenNames:
        return self.tx.hidden_names(self.request.realm)

    def name_digest(self, name: str) -> bytes:
        return self.digest("name", self.request.realm, folded(name))

    @property
    def shown_name(self) -> str:
        """What to call the speaker."""
        if not self._is_hidden():
            return self.request.identity.name
        return self._player.hidden().name if self._player else STAND_IN

    def _is_hidden(self) -> bool:
        """A namesake who had the name before it was hidden keeps it."""
        player, name = self._player, self.request.identity.name
        if player and (player.hidden_name or player.name == name):
            return bool(player.hidden_name)
        return self.name_digest(name) in self.hidden_names

    @property
    def existing_player(self) -> Player | None:
        return self._player

    @property
    def player(self) -> Player:
        """The speaker's record, made now if this is their first command."""
        if self._player is None:
            request, variant = self.request, self.default_variant.key
            is_hidden = self._is_hidden()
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
        """Make the current hero if there is none. Dispatch does so for `Command.needs_hero`."""
        if self._record is None:
            self._record = self._add_hero(sandbox=self.player.sandbox)
            self.made_hero = True

    def _add_hero(self, *, sandbox: bool) -> HeroRecord:
        player, identity = self.player, self.request.identity.key
        generation = self.accounts.generation(self.digest("identity", identity))
        key = self.digest(player.realm, identity, generation, player.variant, sandbox)
        hero = new_hero(self.variant, self.now, sandbox=sandbox)
        if generation and not sandbox and self.waits_until():
            hero = replace(hero, torches=0, wishes=0)
        with self.tx.upkeep():
            return self.tx.players.add_hero(player, hero, key)

    def note_name(self) -> None:
        """Replies call the speaker by the name of the moment, so others may use it to find them."""
        request = self.request
        if self._player and self._player.own_name != request.identity.name:
            with self.tx.upkeep():
                self.tx.players.note_name(request.realm, request.identity)

    def enlist(self) -> Player:
        """The speaker's record, up to date, with a hero outside the sandbox to take any fame."""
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
        """The speaker's hero, in another variant if one is given, without making one."""
        if variant is None or variant is self.variant:
            record = self._record
        else:
            record = self._find_hero(variant, sandbox=self.in_sandbox)
        return record.hero if record else None

    def act(self, action: Rule) -> Reply:
        """Play one action with the hero's next dice, store the outcome and tell of it."""
        events = self.play(action).events
        return self.report(tell(events), events)

    def act_repeatedly(
        self,
        action: Rule,
        times: int,
        until: Callable[[Turn], bool],
        sum_up: Callable[[Sequence[Turn]], str],
    ) -> Reply:
        """Each step has the dice that it would have had as a command of its own."""
        steps = [self.play(action)]
        while len(steps) < times and not until(steps[-1]):
            steps.append(self.play(action))
        events = [event for step in steps for event in step.events]
        return self.report(sum_up(steps) if len(steps) > 1 else tell(events), events)

    def play(self, action: Rule) -> Turn:
        """One step of a longer command, which ends with a `report` of them all."""
        record = self.record
        number = record.actions + 1
        dice = SeededDice(record.dice_key, number)
        turn = play(record.hero, dice, action)
        if not turn.hero.sandbox:
            self._enter_on_leaderboards(turn)
        hero = with_loss_noted(turn.hero, record.hero, turn.events)
        self._save(record._replace(actions=number, hero=hero))
        entry = JournalEntry(number, self.request.command.casefold(), tuple(dice.rolls))
        self.tx.players.add_to_journal(record.id, entry)
        return turn

    def report(self, summary: str, events: Sequence[Event]) -> Reply:
        title, tone = gist_of(events)
        return Reply(
            summary,
            suggestions=hints_for(self.hero, events, self.realm_hints),
            title=title,
            tone=tone,
            narrated=True,
            events=tuple(events),
        )

    def realm_hints(self) -> tuple[Suggestion, ...]:
        """What the realm offers a hero whose own work is done. It takes queries."""
        if self.in_sandbox or self.waits_until():
            return ()
        return boss_hints(self.tx, self.player, self.now)

    def announce(self, text: str, about: Player | None = None, *, but: Place | None = None) -> None:
        """Tell the realm's announce channels, if it has any, unless the command is refused.

        Write `{name}` for the player whom it is `about`, and `{!night start}` for a command. Both
        are filled in when it is sent, so the text itself must hold nobody's name. It is not sent
        to `but`, a channel that has heard it already.
        """
        self.tx.outbox.post_notice(self.request.realm, text, self.now, about, but)

    def replace_hero(self, hero: Hero) -> None:
        """Change the hero outside of play. The dice stay where they are."""
        self._save(self.record._replace(hero=hero))

    def hero_of(self, other: Player, *, sandbox: bool = False) -> Hero | None:
        """Another player's hero in the speaker's variant."""
        record = self.tx.players.find_hero(other, self.variant, sandbox=sandbox)
        return recovered(record.hero, self.now) if record else None

    def replace_hero_of(self, other: Player, hero: Hero) -> None:
        """Change a hero that `hero_of` gave. Their dice stay where they are."""
        record = self.tx.players.find_hero(other, hero.variant, sandbox=hero.sandbox)
        if record is None or other.id == self.player.id:
            raise LookupError("that is not another player's hero")
        self.tx.players.save_hero(other, record._replace(hero=hero))

    def as_receiver(self, other: Player, variant: Variant) -> Receiver | None:
        """How a gift's record names the other player's hero, if they have one."""
        record = self.tx.players.find_hero(other, variant, sandbox=False)
        return record and Receiver(other.id, self.digest("seal", record.dice_key)[:8].hex())

    def switch_to(self, variant: Variant, *, sandbox: bool) -> None:
        chosen = replace(self.player, variant=variant.key, sandbox=sandbox)
        if chosen != self.player:
            self._player = chosen
            self.tx.players.save_player(chosen)
            self._record = self._find_hero(variant, sandbox=sandbox)

    def _find_hero(self, variant: Variant, *, sandbox: bool) -> HeroRecord | None:
        player = self._player
        stored = player and self.tx.players.find_hero(player, variant, sandbox=sandbox)
        if not (player and stored):
            return None
        record = stored._replace(hero=recovered(stored.hero, self.now))
        # The clock was set back. Time must run from here, even if the command is refused.
        if record.hero.as_of < stored.hero.as_of:
            with self.tx.upkeep():
                self.tx.players.save_hero(player, record)
        return record

    def _enter_on_leaderboards(self, turn: Turn) -> None:
        for event in tuple(turn.events):
            if isinstance(event, Died):
                self.leaderboards.bury(self.player, event.killer, event.depth, self.now)
            elif (
                isinstance(event, Discovered | Rediscovered)
                and self.request.identity.verified
                and self.leaderboards.claim_first(self.player, event.name, self.now)
            ):
                turn.hero = turn.hero.having_done(Deed.FIRST)
                turn.events.insert(turn.events.index(event) + 1, FirstInRealm())

    def _save(self, record: HeroRecord) -> None:
        self._record = record
        self.tx.players.save_hero(self._updated_player(), record)

    def _updated_player(self) -> Player:
        player, identity = self.player, self.request.identity
        seen = (identity.name, identity.verified, identity.host, identity.admin)
        if seen != (player.own_name, player.verified, player.host, player.admin):
            player = replace(player.shown(), name=identity.name, verified=identity.verified)
            player = replace(player, host=identity.host, admin=identity.admin)
            player = self._player = player.hidden() if self._is_hidden() else player
            self.tx.players.save_player(player)
        return player
