"""The `rules` command."""

from dataclasses import replace

from bot.framework.context import Context
from bot.framework.declaration import Group, command
from bot.gamedata.loader import all_variants, load_variant
from bot.messages.buttons import Suggestion
from bot.messages.reply import Reply
from bot.play.resolve.ruleset import VARIANT


@command(
    "rules",
    Group.META,
    replace(VARIANT, help="The game to play"),
    slash="hero rules",
    does="Choose whose rules to play by. Each variant keeps a hero of its own.",
    examples=("rules", "rules hackem"),
)
def rules(context: Context, variant: str = "") -> Reply:
    if not variant:
        others = (other for other in all_variants() if other is not context.variant)
        return Reply(
            f"plays by the rules of {context.variant.title}.",
            suggestions=tuple(
                Suggestion(f"For {v.title}:", f"rules {v.key}", label=f"Switch to {v.title}")
                for v in others
            ),
            narrated=True,
        )
    context.switch_to(load_variant(variant), sandbox=context.in_sandbox)
    where = ", in the sandbox" if context.in_sandbox else ""
    return Reply(
        f"now plays by the rules of {context.variant.title}{where}.",
        suggestions=()
        if context.existing_hero()
        else (Suggestion("Start with", "forge", label="Play"),),
        narrated=True,
    )
