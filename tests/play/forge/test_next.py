from datetime import timedelta

from tests.support.granting import change_hero, grant


async def followed(chat, line):
    """The commands given by a player who takes each first hint."""
    lines = [line]
    await chat.does(line)
    while chat.reply.suggestions and len(lines) < 20:
        lines.append(chat.reply.suggestions[0].command)
        await chat.does(lines[-1])
    return lines


async def test_it_ranks_what_is_in_reach_and_what_nearly_is(ann):
    await ann.does("forge b c", "forge d h", "drop g")
    text = await ann.does("next")
    assert text.startswith("ann has forged 2 of 108, at depth 1.\nNearly:\n")
    assert "Nearly:\n  dwarvish spear lacks 2 arrows\nDagger" in text
    assert text.endswith("Dagger and spear make an axe (new page): !forge e f")


async def test_the_hints_end_when_the_work_is_done(ann, clock):
    assert len(await followed(ann, "next")) < 15
    assert (await followed(ann, "next"), ann.hero.torches) == (["next", "daily"], 0)
    assert "That is all for now; the next torch comes in 60 minutes." in await ann.does("next")
    clock.now += timedelta(hours=12)
    assert (await followed(ann, "next")).count("explore all") == 1


async def test_two_artifacts_are_hinted_with_what_they_cost(ann):
    await ann.does("forge b c", "forge d h", "make all")
    await grant(ann, "Sting", "Orcrist")
    assert (
        "Orcrist and Sting make Glamdring ★ (new page, uses up your best against"
        in await ann.does("next")
    )
    assert "Glamdring ★" in await ann.does(ann.reply.suggestions[0].command)


async def test_it_says_how_to_get_the_last_page(ann):
    await ann.does("inv")
    results = {thing.name for thing in ann.hero.variant.cookbook.results}
    await change_hero(ann, discoveries=frozenset(results - {"Armor of Retribution"}))
    assert "Far off:\n  Armor of Retribution lacks " in await ann.does("next")
    assert "Trollsbane (from an altar)" in ann.text


async def test_what_would_use_up_gear_is_listed_apart(ann):
    await ann.does("forge b c", "drop e f g")
    await ann.does("wield h")
    assert "If you use up good items:\n  katana\n" in await ann.does("next")
