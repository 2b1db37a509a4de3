"""Deals and scores an exported night again, from its seed and its entries alone."""

from collections.abc import Iterator

from pydantic import ValidationError

from bot.gamedata.nights import FIRST_NIGHT_RULESETS, is_night_ruleset, load_workshop
from bot.night.export import EntryRecord, Export, NightRecord, RoundRecord, deal_record, fingerprint
from bot.rules.core.outcomes import Refusal
from bot.rules.night.forge_round.commissions import Workshop
from bot.rules.night.forge_round.dealing import MAX_ROUNDS, Round, commitment, deal_night
from bot.rules.night.forge_round.scoring import Result, ranked, score
from bot.text.parse.night_entry import read_entry


class NotAnExport(Exception):
    """Its message says what is amiss."""


def read_export(text: str) -> Export:
    """Any lines before the JSON are passed over: in a terminal, the reply comes first."""
    try:
        return Export.model_validate_json(text[text.find("\n{") + 1 :])
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        cause = ": ".join(filter(None, (where, problem["msg"])))
        raise NotAnExport(f"{cause}; forgebot export writes one") from None


def faults(export: Export) -> Iterator[str]:
    """Nothing, if the export is what its seed and entries give."""
    night = export.night
    ruleset = night.ruleset or FIRST_NIGHT_RULESETS.get(night.variant, "")
    if not is_night_ruleset(ruleset):
        yield "This Forgebot does not have the night's ruleset; a newer one may."
        return
    workshop = load_workshop(ruleset)
    is_in_range = 1 <= len(night.rounds) <= night.rounds_planned <= MAX_ROUNDS
    if workshop.variant.key != night.variant or not is_in_range:
        yield "No night has that variant and that number of rounds."
        return
    if commitment(night.seed) != night.commitment:
        yield "The seed is not the one that the commitment was made to."
    deals = deal_night(workshop, night.seed, night.rounds_planned)
    for dealt, played in zip(deals, night.rounds, strict=False):
        yield from _faults_of_round(workshop, night.seed, dealt, played)
    if [(s.seat, s.points) for s in night.standings] != _standings(night):
        yield "The standings are not what the entries add up to."
    if fingerprint(night) != export.fingerprint:
        yield "The fingerprint is not that of this record."


def _faults_of_round(
    workshop: Workshop, seed: str, dealt: Round, played: RoundRecord
) -> Iterator[str]:
    if deal_record(dealt) != played.deal:
        yield f"Round {dealt.number}: the seed deals another hand, commission or stakes."
    if len({entry.seat for entry in played.entries}) < len(played.entries):
        yield f"Round {dealt.number}: a seat has more than one entry."
    for entry in played.entries:
        for fault in _faults_of_entry(workshop, seed, dealt, entry):
            yield f"Round {dealt.number}, seat {entry.seat}: {fault}."


def _faults_of_entry(
    workshop: Workshop, seed: str, dealt: Round, entry: EntryRecord
) -> Iterator[str]:
    try:
        scored = score(workshop, seed, dealt, entry.seat, read_entry(entry.work, str(entry.dips)))
    except Refusal:
        yield "the entry is not an answer to the hand"
        return
    if scored.worth != entry.worth:
        yield f"the entry is worth {scored.worth}, not {entry.worth}"
    if scored.rows != entry.rolls:
        yield f"the dips roll {', '.join(scored.rows) or 'nothing'}, and not as recorded"
    if scored.points != entry.points:
        yield f"the entry scores {scored.points}, not {entry.points}"


def _standings(night: NightRecord) -> list[tuple[int, int]]:
    entries = (entry for played in night.rounds for entry in played.entries)
    results = ranked(Result(entry.seat, entry.points, entry.arrival) for entry in entries)
    return [(result.seat, result.points) for result in results]
