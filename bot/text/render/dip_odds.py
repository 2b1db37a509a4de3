"""The odds of a dip, in words."""

from bot.messages.reply import Reply
from bot.rules.exact_odds.dipping import dip_odds
from bot.rules.model.items import UNERODED, Item
from bot.rules.model.variant import Variant
from bot.text.render.chances import chance_text
from bot.text.render.item_names import an_item


def dip_forecast(variant: Variant, item: Item, luck: int) -> Reply:
    odds = dip_odds(variant, item, luck)
    chances = {
        "repair": odds.repair,
        "blessing": odds.blessing,
        "loss of the item": odds.loss,
        "damage to the hero": odds.damage,
    } | ({"explosion": odds.explosion} if odds.explosion else {})
    sentences = [
        f"In {variant.title}, each dip of {an_item(item)} at Luck {luck}: "
        f"{', '.join(f'{what} {chance_text(chance)}' for what, chance in chances.items())}."
    ]
    if item.erosion == UNERODED:
        sentences.append("It has nothing to mend.")
    elif odds.dips_to_mend is None:
        cause = "that takes more Luck" if item.material.metal else "it is not metal"
        sentences.append(f"No dip will mend it: {cause}.")
    else:
        hammer = ", with a hammer wielded" if variant.lava.repair_takes_hammer else ""
        sentences.append(
            f"Mending it takes {float(odds.dips_to_mend):.1f} dips on average{hammer}."
        )
        if all(item.erosion) and not hammer:
            sentences.append("The real game mends both kinds at once.")
    return Reply(" ".join(sentences))
