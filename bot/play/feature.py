"""The game itself: the commands of the forge, the hero and the dungeon."""

from bot.framework.feature import Feature
from bot.play.community import fame, rolls
from bot.play.dungeon import explore, guardians, offer, wish
from bot.play.forge import affix, cookbook, dip_quaff, forge, forms, make, next_, recipe, reshape
from bot.play.hero import cast, equipment, give, hero, pack, stash, strike, use
from bot.play.meta import link, privacy, rules, sandbox
from bot.play.meta.help import forgehelp

PLAY = Feature(
    commands=(
        forge.forge,
        make.make,
        next_.next_,
        dip_quaff.dip,
        dip_quaff.quaff,
        affix.affix,
        reshape.reshape,
        recipe.recipe,
        cookbook.cookbook,
        forms.forms,
        pack.inv,
        hero.hero,
        equipment.wear,
        equipment.remove,
        equipment.wield,
        use.use,
        cast.cast,
        equipment.drop,
        stash.fetch,
        give.give,
        strike.strike,
        explore.explore,
        guardians.scout,
        guardians.fight,
        explore.map_,
        explore.goto,
        offer.offer,
        wish.wish,
        fame.fame,
        fame.graves,
        rolls.rolls,
        forgehelp,
        rules.rules,
        sandbox.sandbox,
        sandbox.set_,
        give.gifts,
        link.link,
        privacy.mydata,
        privacy.forgetme,
    )
)
