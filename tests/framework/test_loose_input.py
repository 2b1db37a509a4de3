"""Lines that stray from a command's usage, but whose meaning is plain."""

import pytest

from tests.support.chat import Chat


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ("recipe pistol hackem", "recipe hackem pistol"),
        ("recipe mace + flail, Hack'EM?", "recipe hackem mace + flail"),
        ("recipe hackem pistol in hack em", "recipe hackem pistol"),
        ("uses spear in hackem", "uses hackem spear"),
        ("uses for hackem spear", "uses hackem spear"),
        ("item pistol hackem", "item hackem pistol"),
        ("item spears in dNetHack by weight", "item dnethack spears by weight"),
        ("cookbook firearms hackem", "cookbook hackem firearms"),
        ("fame katana hackem", "fame hackem katana"),
        ("odds dip hackem long sword", "odds hackem dip long sword"),
        ("odds dip long sword hackem luck=6", "odds hackem dip long sword luck=6"),
        ("odds dagger named Bob + knife hackem", "odds hackem dagger + knife"),
        ("canforge dagger named Bob, knife\nhackem", "canforge hackem dagger, knife"),
        ("plan katana in hackem from nothing", "plan hackem katana from nothing"),
        ("plan katana from nothing hackem", "plan hackem katana from nothing"),
        ("canforge a - a dagger named hackem", "canforge a - a dagger"),
        ("canforge a - a dagger named mine, in hackem", "canforge a - a dagger"),
        ("odds long sword x2", "odds long sword + long sword"),
        ("odds dagger + dart x2", "odds dagger + 2 darts"),
        ("canforge long sword x2, 2x mace", "canforge 2 long swords, 2 maces"),
        ("odds dip rusty long sword named Excalibur", "odds dip rusty Excalibur"),
        ("uses runed dagger named Sting", "uses Sting"),
    ],
)
async def test_a_loose_line_is_answered_as_the_strict_one(game, loose, strict):
    ann = Chat(game)
    assert await ann.does(loose) == await ann.does(strict)


async def test_a_variant_in_the_middle_of_a_paste_is_only_a_line_of_it(game):
    assert "In EvilHack 0.9.3" in await Chat(game).does(
        "canforge a - a mace\nHack'EM 1.2\nb - a flail"
    )


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("strike small large", 'two sizes, "small" and "large"'),
        ("strike resistant large vulnerable", 'two natures, "resistant" and "vulnerable"'),
        ("strike plant large xorn", 'two foes, "plant" and "xorn"'),
        ("rules hackem evil hack", 'two variants, "hackem" and "evil hack"'),
        ("recipe hackem katana in evilhack", 'two variants, "hackem" and "evilhack"'),
    ],
)
async def test_a_choice_made_twice_is_named(game, line, complaint):
    assert await Chat(game).is_refused(line) == f"That gives {complaint}; keep one."


@pytest.mark.parametrize("line", ["wish {}", "uses {}", "item {}", "odds {} + long sword"])
async def test_an_unidentified_artifact_is_not_taken_for_its_base(sandbox, line):
    await sandbox.send(line.format("a long sword named Excalibur"))
    assert "Excalibur" in sandbox.text
    assert "katana" not in sandbox.text
    assert len(sandbox.hero.pack.items) == 1


async def test_an_unidentified_artifact_hammer_still_does_the_forging(game):
    pack = "a - a war hammer; b - a war hammer; c - a heavy war hammer named Mjollnir"
    told = await Chat(game).does(f"canforge hackem {pack}")
    assert "No recipe uses Mjollnir." in told
    assert "heavy war hammer (a + b)" in told


async def test_a_count_may_follow_a_name_or_a_letter(sandbox):
    await sandbox.does("wish dart x9", "drop dart x2", "drop b x3")
    assert sandbox.hero.pack["b"].quantity == 4
