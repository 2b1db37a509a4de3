"""Words for learning and casting spells."""

from datetime import timedelta

from bot.rules.effects import spells
from bot.text.commands import as_command
from bot.text.events.registry import Told, Voice, explain, explain_as, narrate, narrate_as
from bot.text.grammar import capitalised, duration, listed
from bot.text.render.effect_notes import spell_name, steps_note

narrate_as(spells.BookSpent, then="The book is used up.")
explain_as(
    spells.Antimagic,
    f"No spell works under antimagic; {as_command('hero')} says how long that lasts.",
)


@narrate.register
def _(event: spells.Learnt) -> Told:
    return Told(f"learns {listed(map(spell_name, event.books))}")


@narrate.register
def _(event: spells.Cast) -> Told:
    return Told(f"casts {spell_name(event.book)} (energy {event.energy_left}/{event.max_energy})")


@explain.register
def _(refusal: spells.AlreadyKnown, voice: Voice) -> str:
    name = spell_name(refusal.book)
    return f"The hero knows {name} already; {as_command(f'cast {name}')} casts it."


@explain.register
def _(refusal: spells.UnknownSpell, voice: Voice) -> str:
    return (
        f"The hero has not learnt {spell_name(refusal.book)}, and has no book of it; "
        f"{as_command('cast')} lists what is known."
    )


@explain.register
def _(refusal: spells.TooLittleEnergy, voice: Voice) -> str:
    takes = f"{capitalised(spell_name(refusal.book))} takes {refusal.cost} energy"
    if refusal.cost > refusal.max_energy:
        way = as_command("set depth 30") if voice.sandbox else "going deeper"
        return f"{takes}, and the hero can hold only {refusal.max_energy}; {way} raises that."
    minutes = (refusal.cost - refusal.energy) * voice.variant.magic.minutes_per_energy
    wait = duration(timedelta(minutes=minutes))
    return f"{takes}, and the hero has {refusal.energy}; the rest returns within {wait}."


@explain.register
def _(refusal: spells.SpellWouldDoNothing, voice: Voice) -> str:
    book = refusal.book
    note = steps_note(book.effect.does if book.effect else ())
    return f"{capitalised(spell_name(book))} {note}, which would do nothing here and now."
