"""Checks a database against what the players sent and what they heard."""

import json
from collections import Counter
from datetime import timedelta

from bot.features.boss.store import load_boss_rules
from bot.features.boss.text import called
from tests.store.contents import contents
from tests.store.kills.night import NIGHT_TABLES, Lava
from tests.store.kills.players import GIFTS, PARTS, PLAYERS, RIVALS

WEEK = timedelta(days=7)
TABLES = (
    "applied_requests",
    "boss_attackers",
    "bosses",
    "dues",
    "finest_pieces",
    "heroes",
    "jobs",
    "outbox",
    "payouts",
    "players",
    "proposals",
    "realm_revisions",
    *NIGHT_TABLES,
)
DUEL_RESULTS = ("duel_won", "duel_lost", "duel_drawn")


class Books:
    def __init__(self, database_url, players, clock):
        self._url = database_url
        self._players = players
        self._clock = clock
        self._start = clock()
        self.bosses = {}
        """By number, as each was last seen."""
        self.is_job_due = False
        self.outstanding = set()
        """The notices that are still in the outbox."""
        self.delivered = set()
        self.records_lost = 0
        self.lava = Lava()
        self._heard = set()

    @property
    def week_began(self):
        return self._start + WEEK * (len(self.bosses) - 1)

    def check(self, heard):
        """`heard` is what the bot has said in the channel since the last check."""
        tables = contents(self._url, TABLES)
        applied = {row["key"] for row in tables["applied_requests"]}
        for command in self._players.commands:
            was_stored, command.is_stored = command.is_stored, f"irc:{command.number}" in applied
            assert command.is_stored or not was_stored, f"a stored command was lost: {command}"
            assert command.is_stored or not command.success, f"an answered one was lost: {command}"
            assert "nothing happened" not in (command.answer or ""), f"a fault: {command}"
        stored = [command for command in self._players.commands if command.is_stored]
        names = {row["id"]: row["name"] for row in tables["players"]}
        heroes = {
            names[row["player_id"]]: {"deeds": {}, **row, **json.loads(row["document"])["hero"]}
            for row in tables["heroes"]
        }
        (boss,) = tables["bosses"]
        attackers = (row for row in tables["boss_attackers"] if row["boss"] == boss["number"])
        tallies = {names[row["player_id"]]: row for row in attackers}
        earned = {row["id"] for row in tables["payouts"] if row["at"]}
        unpaid = [names[row["player_id"]] for row in tables["dues"] if row["payout_id"] in earned]
        self.bosses[boss["number"]] = boss

        _check_makes(heroes, stored)
        _check_duels(heroes, stored)
        requests = {names[row["player_id"]]: row["state"] for row in tables["proposals"]}
        _check_joint_forgings(heroes, self._players.pairs, stored, requests)
        self._check_records(heroes, tables["finest_pieces"], names)
        self.lava.check(tables, stored, heard)
        self._check_job(boss, tables["jobs"])
        _check_attacks(boss, tallies, _attacks_on(boss, stored))
        _check_rewards(heroes, self.bosses.values(), stored, unpaid)
        self._check_notices(heard, tables["outbox"])
        _check_gifts(heroes)
        _check_actions(heroes, tables["realm_revisions"], stored)

    def _check_records(self, heroes, rows, names):
        """A helper gets the page, but never the record."""
        helpers = {pair.helper for pair in self._players.pairs}
        pages = {
            (nick, page): (piece["stars"], piece["item"].get("enchantment", 0))
            for nick, hero in heroes.items()
            for page, piece in hero.get("pages", {}).items()
        }
        finest, records = {}, {}
        for (_, page), merit in pages.items():
            finest[page] = max(merit, finest.get(page, merit))
        for row in rows:
            smith, page = names[row["player_id"]], row["page"]
            merit = row["stars"], row["enchantment"]
            assert merit > records.get(page, ()), f"{smith}'s {page} took a record that stood"
            assert pages.get((smith, page)) == merit, f"{smith} has a record, and not its page"
            assert smith not in helpers, f"{smith} has a record for helping"
            records[page] = merit
        assert records == finest, "a record is not the finest of the stored pages"
        self.records_lost = len(rows) - len(records)

    def _check_job(self, boss, jobs):
        """No command touches the boss while its week's end is due, so only the job can end it."""
        now = self._clock()
        self.is_job_due = boss["ends"] <= now
        timings = [(job["due"], job["failures"]) for job in jobs if job["kind"] == "boss_week"]
        assert timings == [(boss["ends"], 0)], "a job was lost, or outlived its work"
        runs = (now - self._start) // WEEK - self.is_job_due
        assert boss["number"] == 1 + runs, "a job ran twice, or not at all"
        assert boss["fate"] != "escaped", "a job ran by half, or too soon"

    def _check_notices(self, heard, outbox):
        """One that a kill caught between its sending and its receipt is sent again."""
        unsent = [row["text"] or "" for row in outbox if row["platform"] == "irc"]
        owed = set(self._notices())
        for notice in owed:
            said, waiting = (sum(notice in x.lower() for x in lines) for lines in (heard, unsent))
            most = 0 if notice in self.delivered else 1
            assert max(said, waiting) <= most, f"a notice was posted twice: {notice}"
            if said:
                self._heard.add(notice)
            if not waiting:
                assert notice in self._heard, f"a notice was lost: {notice}"
                self.delivered.add(notice)
        self.outstanding = owed - self.delivered

    def _notices(self):
        for number, boss in self.bosses.items():
            name = called(load_boss_rules().kind_of(number)).lower()
            if number > 1:  # The first came before the bot had a channel.
                yield f"{name} comes for a week"
            if boss["fate"] == "fell":
                yield f"{name} falls to"
            elif number + 1 in self.bosses:
                yield f"{name} escapes"


def _held(hero):
    held = Counter()
    for item in hero["pack"]["items"].values():
        held[item["kind"]] += item.get("quantity", 1)
    return held


def _check_makes(heroes, stored):
    made = {
        nick: (hero["deeds"].get("forge"), _held(hero)["katana"], _held(hero)["short sword"])
        for nick, hero in heroes.items()
        if nick.startswith("m")
    }
    whole = {command.nick: (2, 1, 0) for command in stored if command.kind == "make"}
    assert made == whole, f"a make was stored by half: {made.items() ^ whole.items()}"


def _check_duels(heroes, stored):
    accepted = Counter(command.nick for command in stored if command.kind == "duel")
    records = {
        nick: [heroes[nick]["deeds"].get(deed, 0) for deed in DUEL_RESULTS] for nick in PLAYERS
    }
    for nick, record in records.items():
        fought = accepted[nick] + accepted[RIVALS[nick]]
        assert sum(record) == fought, f"{nick} fought {fought} duels, and has {record}"
    won, lost, _drawn = map(sum, zip(*records.values(), strict=True))
    assert won == lost, "the two sides of a duel disagree"


def _check_joint_forgings(heroes, pairs, stored, requests):
    done = {(command.kind, command.about) for command in stored}
    for pair in pairs:
        if ("grant", pair) not in done:
            continue
        asker, helper = heroes[pair.asker], heroes[pair.helper]
        parts = [i for i in asker["pack"]["items"].values() if i["kind"] == PARTS[pair.page]]
        signs = {
            "the piece": _held(asker)[pair.page],
            "the asker's part": not any(part.get("enchantment") for part in parts),
            "the helper's part": not _held(helper)["knife"],
        }
        if pair.helper in requests:  # An old one is deleted.
            signs["the request"] = requests[pair.helper] == "accepted"
        for role, hero in (("asker", asker), ("helper", helper)):
            signs[f"the {role}'s page"] = pair.page in hero.get("pages", ())
            signs[f"the {role}'s count"] = len(hero.get("joint_forgings", ()))
        amiss = [name for name, sign in signs.items() if sign != (("joint", pair) in done)]
        assert not amiss, f"a joint forging was stored by half, as to {amiss}: {pair}"


def _attacks_on(boss, stored):
    attacks = (command for command in stored if command.kind == "attack")
    return [each for each in attacks if boss["starts"] <= each.at < boss["ends"]]


def _check_attacks(boss, tallies, attacks):
    assert set(tallies) == {each.nick for each in attacks}, "the attackers are not who attacked"
    for nick, tally in tallies.items():
        own = [each for each in attacks if each.nick == nick]
        that_day = sum(each.at.date() == own[-1].at.date() for each in own)
        assert tally["that_day"] == that_day, f"an attack by {nick} counts twice, or not at all"
        untold = tally["wounds"] - sum(int(each.success[1]) for each in own if each.success)
        is_all_told = all(each.success for each in own)
        assert untold == 0 if is_all_told else untold > 0, f"{nick} was told of other wounds"
    dealt = sum(tally["wounds"] for tally in tallies.values())
    assert (boss["wounds"], boss["attackers"]) == (dealt, len(tallies)), "hit points do not balance"
    assert (boss["fate"] == "fell") == (dealt >= boss["hp"]), "a boss's fate belies its hit points"


def _check_rewards(heroes, bosses, stored, unpaid):
    """Each reward is in the hero or still due, and never both."""
    owed = Counter()
    for boss in bosses:
        if boss["fate"] == "fell":
            owed.update({attack.nick for attack in _attacks_on(boss, stored)})
    owed.subtract(unpaid)
    fame = load_boss_rules().reward.fame
    for nick, hero in heroes.items():
        paid = hero["deeds"].get("boss", 0), hero.get("laurels", 0)
        assert paid == (owed[nick], owed[nick] * fame), f"{nick}'s reward was not paid once"


def _check_gifts(heroes):
    held = sum((_held(heroes[nick]) for nick in PLAYERS), Counter())
    assert [held[gift] for gift in GIFTS] == [len(PLAYERS)] * len(GIFTS), "a gift went astray"


def _check_actions(heroes, revisions, stored):
    expected = Counter()
    for command in stored:
        expected[command.nick] += command.actions
    played = Counter({nick: hero["actions"] for nick, hero in heroes.items()})
    assert played == expected, "a command ran twice, or by half"
    assert revisions[0]["actions"] == len(stored), "the realm has miscounted its commands"
