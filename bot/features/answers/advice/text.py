"""Puts advice in words: a sentence for each upgrade, or a few short lines where there is room."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice

from bot.features.answers.advice.fit import Fit
from bot.features.answers.advice.upgrades import Advice, Upgrade, shared
from bot.features.answers.advice.works import Work
from bot.features.answers.paste.gear import HAND, Held, Use, place_of
from bot.messages.blocks import Heading, Section, Text, non_empty
from bot.messages.buttons import Suggestion
from bot.messages.json_forms import Json, item_json
from bot.messages.reply import Reply
from bot.rules.core.odds import distribution
from bot.rules.forge.combining import Combination
from bot.rules.model.catalogue import Thing
from bot.rules.model.items import Beatitude, Quality
from bot.text.grammar import capitalised, listed, rough_chance, with_article
from bot.text.render.item_names import a_thing, an_item, item_name

LEADING = 3
NOTABLE_WEIGHT = 100
_NOTABLE_CHANCE = Fraction(1, 20)


def advice_json(advice: Advice) -> Json:
    options = (*advice.upgrades, *advice.alternatives)
    return {"kind": "advice", "options": [_option_json(each) for each in options]}


def _option_json(upgrade: Upgrade) -> Json:
    old, setting = upgrade.old, upgrade.setting
    is_gem_alone = not (upgrade.work.steps or upgrade.mending)
    outcome = setting.result if setting and is_gem_alone else upgrade.work.item
    uses = upgrade.uses if is_gem_alone else upgrade.work.parts
    return {
        "action": "affix" if is_gem_alone else "mend" if upgrade.mending else "forge",
        "item": item_json(None, outcome.times(1)),
        "uses": list(dict.fromkeys(held.letter for held in uses if held.letter)),
        "replaces": old.letter if old and (old.in_use or upgrade.place == HAND) else None,
        "gain": round(setting.gain if setting and is_gem_alone else upgrade.gain, 2),
        "gem": setting and {"letter": setting.gem.letter, "chance": float(setting.chance)},
        "cools": float(upgrade.cools),
    }


def odds_hint(forgings: Iterable[tuple[Thing, Sequence[str | None]]]) -> tuple[Suggestion, ...]:
    """Offers the odds of the first thing whose parts have two letters."""
    hints = (
        Suggestion("The odds:", f"odds {parts[0]} + {parts[1]}", label=f"Odds of {a_thing(thing)}")
        for thing, parts in forgings
        if len(parts) == len({*parts} - {None}) == 2
    )
    return tuple(islice(hints, 1))


@dataclass(frozen=True)
class AdviceText:
    fit: Fit
    advice: Advice

    @cached_property
    def leading(self) -> list[Upgrade]:
        """The best few, in the order in which to do them."""
        best = self.advice.upgrades[:LEADING]
        return sorted(best, key=lambda each: (each.cools, not self._is_before_blessing(each)))

    def opening(self) -> str:
        role = self.fit.role and self.fit.character.role
        whose = f" for {with_article(role)}" if role else ""
        best = "upgrade" if len(self.leading) == 1 else "upgrades"
        return f"best {best}{whose}"

    def reply(self, listing: Reply) -> Reply:
        """Puts the advice ahead of the list of all that can be made."""
        first = list(self.preparation())
        order = ", in the order to do them" * (len(self.leading) > 1)
        caption = self.fit.kit.variant.title + ", in this order" * bool(order)
        heading = Heading(capitalised(self.opening()), caption)
        opening = f"{self.opening()} in {self.fit.kit.variant.title}"
        if order:
            told = (f"{capitalised(opening)}{order}:", *first, *self.sentences())
        else:
            told = (f"The {opening} is {self._in_brief(self.leading[0])}.", *first)
        return replace(
            listing,
            summary=" ".join(told),
            spread=(heading, *map(Text, first), *self.cards()),
            blocks=(*self.others(), *listing.blocks),
            suggestions=self._odds_hint(listing) or listing.suggestions,
            takes_two_lines=True,
        ).with_small_print(*self.asides(), self.assumptions())

    def _odds_hint(self, listing: Reply) -> tuple[Suggestion, ...]:
        """Offers the odds of the best forging that has two letters, unless the game is in doubt."""
        if not listing.paste or any(h.command.startswith("canforge") for h in listing.suggestions):
            return ()
        works = (each.work for each in self.advice.upgrades)
        return odds_hint((work.item.thing, [part.letter for part in work.parts]) for work in works)

    def sentences(self) -> Iterator[str]:
        for number, upgrade in enumerate(self.leading, start=1):
            yield f"{number}. {capitalised(self._in_brief(upgrade))}."

    def cards(self) -> Iterator[Section]:
        for number, upgrade in enumerate(self.leading, start=1):
            first, *later = self._steps(upgrade)
            lines = (
                self._gain(upgrade, in_full=True),
                first,
                *(f"then {step}" for step in later),
                *self._risks(upgrade),
            )
            title = f"{number}. " * (len(self.leading) > 1) + capitalised(_name(upgrade))
            yield Section(title, tuple(map(capitalised, lines)))

    def others(self) -> tuple[Section, ...]:
        rest = (*self.advice.upgrades[LEADING:], *self.advice.alternatives)
        return non_empty(
            Section("Other upgrades", tuple(capitalised(self._in_brief(each)) for each in rest))
        )

    def preparation(self) -> Iterator[str]:
        """Says what has to be seen to before the first forging."""
        kit, made = self.fit.kit, self.advice.hammer
        hammer, wielded = kit.hammer, next((h for h in kit.held if h.use is Use.WIELDED), None)
        if wielded and wielded.is_cursed and wielded is not hammer:
            yield f"Uncurse {_label(wielded)} first, or you cannot wield a hammer."
        if hammer is None:
            needed = "hammer" if kit.variant.switches.any_hammer_forges else kit.variant.hammer.name
            if kit.has_letters:
                yield f"You need a {needed}, and none is listed."
        elif hammer.is_cursed and made is Beatitude.CURSED:
            yield "The hammer is cursed, and will weld to your hand."
        elif made is not hammer.item.beatitude and (hammer.is_cursed or self._blessing_helps):
            verb = "bless" if made is Beatitude.BLESSED else "uncurse"
            dips = kit.holy_water[: 1 + (hammer.is_cursed and made is Beatitude.BLESSED)]
            water = listed(dict.fromkeys(each.letter for each in dips if each.letter))
            potions = f"{'2 ' * (len(dips) > 1)}holy water {f'({water})' if water else ''}".strip()
            why = "" if hammer.is_cursed else ", for better odds"
            yield f"First {verb} the hammer with {potions}{why}."

    def asides(self) -> Iterator[str]:
        """Says what a player might expect among the upgrades, and why it is not there."""
        for each in self.advice.passed_over[:2]:
            yield f"Not advised: {_name(each)} ({_amount(each.gain, each)}), as {each.objection}."
        if unused := self.advice.unused:
            yield f"Better than what you wear, with no forging: {listed(map(_label, unused))}."
        if unknown := [
            h for h in self.fit.kit.in_use if h.is_unidentified and place_of(h.item.kind)
        ]:
            names = (held.letter or "what is worn" for held in unknown)
            yield f"Unidentified, so not compared: {listed(dict.fromkeys(names))}."

    def assumptions(self) -> str:
        fit, who = self.fit, self.fit.character
        assumed = []
        if any(each.place == HAND for each in self.leading) and who.skill is None:
            assumed.append("fully trained skills" if fit.role else "Basic skill")
        assumed += ["no role"] * (fit.role is None) + ["human"] * (who.race is None)
        if any(each.setting for each in self.leading):
            unset = {"dexterity": "Dex 14", "luck": "Luck 0"}
            assumed += [words for name, words in unset.items() if getattr(who, name) is None]
        return f"Assumed: {', '.join(assumed)}." if assumed else ""

    @cached_property
    def _blessing_helps(self) -> bool:
        blessed = (each for each in self.leading if each.hammer is Beatitude.BLESSED)
        betters = any(forging.has_quality for each in blessed for forging in each.work.forgings)
        return betters or any(each.setting for each in self.leading)

    def _is_before_blessing(self, upgrade: Upgrade) -> bool:
        return bool(upgrade.work.steps) and upgrade.hammer is not self.advice.hammer

    def _in_brief(self, upgrade: Upgrade) -> str:
        steps = ", then ".join(self._steps(upgrade))
        how = "; ".join((steps, *self._risks(upgrade)))
        return f"{_name(upgrade)}, {self._gain(upgrade, in_full=False)}: {how}"

    def _gain(self, upgrade: Upgrade, *, in_full: bool) -> str:
        old, setting = upgrade.old, upgrade.setting
        gain = setting.gain if setting and not upgrade.gain else upgrade.gain
        gains = [_amount(gain, upgrade)] * bool(gain) + sorted(upgrade.won)
        if old is None or not upgrade.work.steps:
            return listed(gains)
        return f"{listed(gains)} over {_label(old, in_full=in_full)}"

    def _steps(self, upgrade: Upgrade) -> Iterator[str]:
        work, setting = upgrade.work, upgrade.setting
        for step in work.steps:
            first, second = map(_input, step.inputs)
            verb = "forge " * (step is work.steps[0])
            yield f"{verb}{first} + {second}{self._conditions(step)}"
        if odds := upgrade.mending:
            dips = round(odds.dips_to_mend or 0)
            off = "take off and " * (upgrade.place != HAND)
            yield f"{off}dip {_label(work.parts[0])} about {dips} times"
        if setting:
            gem, chance = _label(setting.gem), rough_chance(setting.chance)
            if upgrade.gain:
                power = setting.result.object_property
                gives = f"{power.name if power else ''}, {setting.gain:+.2g} more"
                yield f"affix {gem} ({chance} for {gives})"
            else:
                weapon = _label(work.parts[0])
                yield f"affix {gem} to {weapon} ({chance}, or the gem is lost)"

    def _conditions(self, step: Work) -> str:
        first, second = step.inputs
        is_one_stack = not first.steps and first.parts == second.parts
        is_one_stack &= bool(first.parts[0].letter or first.item.kind.stacks)
        must_split = is_one_stack and self.fit.kit.variant.forging.parts_must_be_free
        in_the_dark = step.forging and step.forging.recipe.needs_darkness
        return " (split with #adjust)" * must_split + " in the dark" * bool(in_the_dark)

    def _risks(self, upgrade: Upgrade) -> Iterator[str]:
        if self._is_before_blessing(upgrade):
            yield "do it before blessing the hammer, which would make it +0"
        yield from self._clashes(upgrade)
        yield from self._costs(upgrade)
        for step in upgrade.work.steps:
            yield from _rolls(step)
        if odds := upgrade.mending:
            yield f"each dip risks a burn ({rough_chance(odds.hurt)}) or a demon"
        if cools := upgrade.cools:
            yield "cools the forge" if cools == 1 else f"may cool the forge ({rough_chance(cools)})"

    def _clashes(self, upgrade: Upgrade) -> Iterator[str]:
        for number, other in enumerate(self.leading, start=1):
            if other is upgrade:
                continue
            if parts := shared(upgrade, other):
                yield f"shares {listed(map(_label, parts))} with option {number}"
            elif other.place == upgrade.place:
                yield f"instead of option {number}"
            elif upgrade.cools == other.cools == 1:
                yield f"not at the same forge as option {number}"

    def _costs(self, upgrade: Upgrade) -> Iterator[str]:
        fit, old, item = self.fit, upgrade.old, upgrade.work.item
        for held, loss in upgrade.given_up:
            unit = "damage" if place_of(held.item.kind) == HAND else "AC"
            yield f"you go without {_label(held)}" + f" ({-loss:+.2g} {unit})" * bool(loss)
        if upgrade.lost:
            yield f"loses {listed(sorted(upgrade.lost))}"
        if not upgrade.work.steps:
            return
        if artifacts := [h.item.thing.name for h in upgrade.work.parts if h.item.artifact]:
            yield f"uses up {listed(artifacts)}"
        if upgrade.rival:
            rival, lead = upgrade.rival
            yield f"{_label(rival)} as it is gives {_amount(lead, upgrade)}"
        if not (fit.kit.is_whole or (old and old.in_use)):
            yield "check what you use there, as some lines were unread"
        stuck = (h for h in (old, *upgrade.work.parts) if h and h.use is Use.WORN and h.is_cursed)
        yield from (f"uncurse {_label(held)} first" for held in dict.fromkeys(stuck))
        yield from fit.warnings(item, old)
        if (weight := fit.added_weight(item, old)) >= NOTABLE_WEIGHT:
            yield f"weighs {weight} more"
        if fit.forgoes_excalibur(upgrade.work):
            yield "leaves no long sword for Excalibur"


def _rolls(step: Work) -> Iterator[str]:
    """Tells how the piece may fall short of its likeliest outcome."""
    forging: Combination | None = step.forging
    if forging is None:
        return
    if (chance := distribution(forging.material)[step.item.material]) < 1:
        yield f"the material is rolled ({rough_chance(chance)} {step.item.material.name})"
    inferior = distribution(forging.quality).get(Quality.INFERIOR, 0)
    if _NOTABLE_CHANCE < inferior < 1 and step.item.quality is not Quality.INFERIOR:
        yield f"may be inferior ({rough_chance(inferior)})"


def _name(upgrade: Upgrade) -> str:
    setting, item = upgrade.setting, upgrade.work.item
    if upgrade.mending:
        return f"a mended {item.thing.name}"
    return an_item(setting.result if setting and not upgrade.work.steps else item.times(1))


def _amount(gain: float, upgrade: Upgrade) -> str:
    return f"{round(gain, 1):+g} {'damage' if upgrade.place == HAND else 'AC'}"


def _input(work: Work) -> str:
    if work.steps:
        return f"the new {work.item.thing.name}"
    return _label(work.parts[0])


def _label(held: Held, *, in_full: bool = False) -> str:
    if held.letter is None:
        return item_name(held.item.times(1))
    return f"{held.item.thing.name} ({held.letter})" if in_full else held.letter
