"""The kinds of query. The one that uses most of a question wins, or else the earlier row.

A meaning is a cue from `data/questions/cues.toml`, or something that `phrases.py` and
`question.py` find: an item (also as a part, a target or a forged thing), a monster or foe, a
power, a property, a sort of item, a skill, a character or an adjective.
"""

from collections.abc import Callable

from bot.features.answers.paste.letters import Letters
from bot.features.answers.questions import about_choices as choices
from bot.features.answers.questions import about_forging as forging
from bot.features.answers.questions import about_items as items
from bot.features.answers.questions import about_wearers as wearers
from bot.features.answers.questions.games import Game
from bot.features.answers.questions.query import Kind, Query, fit
from bot.features.answers.questions.question import Question

_AS = "material quality enchantment"
_STATE = f"{_AS} beatitude rust corrosion"
_MAKING = "make recipe get combine from"
_JOINING = "combine make become into from result odds hammer uses"
_SETTING = "affix into make odds result hammer gives"
_DIPPING = f"{_STATE} dip mend make into odds result recipe use erodes ruin"
_FIGHTING = "versus kill use deal figure creature best compare order about"
_TRAINING = "skill item level train trait get use order best who list"
_CASTING = f"{_AS} cast hampers helps use odds about sort"
_ITEM = "item {item}"

Test = Callable[[Query], object]


def _only(meaning: str, *values: str) -> Test:
    return lambda query: set(query[meaning]) <= set(values)


def _has(*meanings: str) -> Test:
    return lambda query: query.question.has(*meanings)


def _yes_or_no(query: Query) -> bool:
    return query.question.wants_yes_or_no


_OF_A_BLOW = _only("figure", "damage", "to-hit")

# fmt: off
KINDS = (
    # One thing, and little or nothing in particular about it.
    Kind(items.possible_material, "item material", "trait", _ITEM, _yes_or_no, is_strict=True),
    Kind(wearers.skill_cap, "character train|use skill", "use train get level", is_strict=True,
         when=wearers.asks_of_a_skill),
    Kind(items.trait, "item trait", "", _ITEM, _yes_or_no, is_strict=True),
    Kind(forging.pair, "pair", when=forging.makes_something, is_strict=True),
    Kind(forging.affix, "item gives", "gives", when=forging.has_a_gem, is_strict=True, yields=True),
    Kind(forging.affix, "item class", "gives affix", is_strict=True,
         when=lambda query: forging.has_a_gem(query) and _only("class", "weapon", "sword")(query)),
    Kind(items.card, "item item onto", "gives figure", when=forging.is_a_shot, is_strict=True),
    Kind(forging.affix, "item item onto", "gives", when=forging.has_a_gem, is_strict=True),
    Kind(items.card, "item", f"about {_AS} gives", _ITEM, items.wants_it_all, is_strict=True),
    Kind(items.card, "item class", "", _ITEM, _yes_or_no, is_strict=True, yields=True),
    Kind(items.card, "item uses", "", _ITEM, items.is_no_ingredient, is_strict=True),
    Kind(choices.monster, "monster", "about creature weakness", "item {monster}", is_strict=True),
    Kind(choices.monster, "beatitude monster", "class versus compare kill deal figure about",
         "item {monster}", _only("beatitude", "blessed"), is_strict=True),
    Kind(choices.hated_material, "material monster", "kill weakness versus deal about sort",
         "item {monster}", _yes_or_no, is_strict=True, yields=True),
    Kind(choices.hated_material, "material foe count", "versus deal figure", "item {monster}",
         _only("figure", "damage"), is_strict=True),
    Kind(items.material, "material", "about erodes make get figure deal uses class compare order",
         "item {material}", lambda query: not (query["class"] and query.question.has("list")),
         is_strict=True),
    Kind(items.material, "material material", "about compare versus figure order class make deal",
         is_strict=True),
    Kind(items.object_property, "property", "about sort figure deal gives", "item {property}",
         _OF_A_BLOW, is_strict=True, yields=True),

    # Who can use what.
    Kind(wearers.off_hand, "item twoweapon best", f"{_AS} twoweapon use best sort combine"),
    Kind(wearers.off_hand_load, "item twoweapon figure", f"{_AS} twoweapon use",
         when=_only("figure", "weight")),
    Kind(wearers.two_weapons, "twoweapon", "twoweapon use about", yields=True,
         when=lambda query: not query.question.has("item", "character", "who")),
    Kind(wearers.two_weapons, "twoweapon", f"item {_STATE} twoweapon use combine about",
         when=wearers.names_weapons),
    Kind(wearers.skill_cap, "level|train skill|item|twoweapon", _TRAINING,
         when=_has("character", "who")),
    Kind(wearers.skill_cap, "train|level", "train level trait get use list class",
         when=_has("role")),
    Kind(wearers.casting, "item cast", _CASTING, _ITEM, wearers.is_of_armor),
    Kind(wearers.casting, "material cast", _CASTING, when=wearers.is_of_armor),
    Kind(wearers.best_to_cast_in, "cast best|sort", "cast best sort use hampers helps negation",
         when=wearers.is_of_suits),
    Kind(wearers.upgrade, "item upgrade", "upgrade into become turn get result dip use from",
         _ITEM),
    Kind(wearers.can_use, "item harm|use", f"{_AS} harm use odds get why", _ITEM,
         _has("character")),
    Kind(wearers.can_use, "item harm|use", f"{_AS} harm use odds", _ITEM, wearers.asks_if_usable,
         yields=True),
    Kind(wearers.can_use, "item harm why", f"{_AS} harm use why get", _ITEM, yields=True),
    Kind(wearers.can_use, "item use who", "use", _ITEM, is_strict=True),
    Kind(wearers.what_fits, "character sort|wear", "use list", when=wearers.asks_what_fits,
         is_strict=True),

    # A smithy.
    Kind(forging.uses, "item melt", f"{_MAKING} ingots into count", "uses {item}",
         lambda query: "ingot" not in query["item"][0].text, is_smithing=True),
    Kind(forging.uses, "count ingots from part", "", "uses {part}", is_smithing=True),
    Kind(forging.plan, "target part|steps", f"part {_AS} {_MAKING} steps", is_smithing=True),
    Kind(forging.recipe, "ingots target", f"{_AS} {_MAKING}", "recipe {target}", is_smithing=True),
    Kind(forging.recipe, "count material target", _MAKING, "recipe {target}", is_smithing=True),
    Kind(forging.recipe, "target make trait", _MAKING, "recipe {target}", _only("trait", "skill"),
         is_smithing=True),
    Kind(forging.stock, "part make|uses", f"part {_MAKING} uses list best", is_smithing=True,
         when=lambda query: query["part"][0].said.count),
    Kind(forging.dip, "item dip|mend|improve", f"{_DIPPING} improve", "odds dip {item}",
         _has("character"), is_smithing=True),

    Kind(choices.best_form, "item best", "form use turn into", when=choices.is_of_a_brand,
         is_smithing=True),
    Kind(choices.brand_form, "item item form|turn|become|into", "form turn into who",
         when=choices.is_of_a_brand, is_smithing=True),

    # The forge.
    Kind(forging.new_material, "item material turn|into", "turn into make become"),
    Kind(forging.new_material, "item material make", when=_has("mine")),
    Kind(forging.charges, "forged charges", f"{_MAKING} use figure", "plan {forged}"),
    Kind(forging.worth, "forged worth", f"{_AS} make worth", "recipe {forged}"),
    Kind(forging.affix, "item item affix|combine|odds", _SETTING, when=forging.has_a_gem),
    Kind(forging.affix, "item affix", _SETTING, when=forging.has_a_gem),
    Kind(forging.how_many, "count item item", f"{_MAKING} uses into become",
         when=lambda query: query.variant.cookbook.recipes and not query["with"]),
    Kind(forging.how_many, "recipe item item", "recipe make compare", is_strict=True,
         when=forging.one_is_in_the_other),
    Kind(forging.uses, "item class combine", _JOINING, "uses {item}"),
    Kind(forging.way_between, "part target into", "turn make become combine",
         when=forging.wants_a_plain_one),
    Kind(forging.way_between, "part target from", "make steps", when=forging.starts_far_off),
    Kind(forging.plan, "forged part", f"part {_AS} {_MAKING} steps into turn become hammer",
         when=forging.leads_to_it),
    Kind(forging.plan, "forged steps", f"{_AS} {_MAKING} steps hammer best", "plan {forged}"),
    Kind(forging.pair, "pair target", _JOINING, when=forging.doubles_into_it, is_strict=True),
    Kind(forging.pair, "pair combine", _JOINING),
    Kind(forging.recipe, "forged make|recipe|get|become", f"{_AS} {_MAKING} become into turn class",
         "recipe {forged}"),
    Kind(forging.recipe, "target make|recipe|get", f"{_AS} {_MAKING}", "recipe {target}",
         lambda query: not query.question.has("steps"), yields=True),
    Kind(forging.pair, "item item", f"{_JOINING} get recipe affix", when=forging.makes_something,
         is_strict=True),
    Kind(forging.stock, "part", f"part {_MAKING} uses into become pack list best worth",
         when=forging.lists_several),
    Kind(forging.pair, "item item combine|make|become|result", f"item {_JOINING} affix trait",
         when=forging.is_a_pair),
    Kind(forging.pair, "item item negation combine", f"item {_JOINING} why",
         when=forging.is_a_pair),
    Kind(forging.what_is_kept, "item item keep enchantment", f"item {_JOINING}",
         when=forging.has_an_enchanted_part),
    Kind(forging.pair, "pair make|become|result", _JOINING),
    Kind(forging.uses, "part make", "use", "uses {part}", _yes_or_no, yields=True),
    Kind(forging.uses, "part make|uses|recipe|become|combine",
         f"{_MAKING} uses into become turn list use", "uses {part}"),
    Kind(forging.uses, "item uses make", "", "uses {item}", _yes_or_no, yields=True),
    Kind(forging.uses, "item uses", f"{_MAKING} uses into become list", "uses {item}"),
    Kind(forging.uses_of_a_sort, "class_of_part make|uses|recipe|become",
         f"{_MAKING} uses into become list", yields=True),
    Kind(forging.stock, "make", "make pack uses from best should", "canforge",
         forging.means_the_pack, is_strict=True),
    Kind(forging.dip, "item mend", _DIPPING, "odds dip {item}", forging.is_eroded),
    Kind(forging.dip, "item dip", _DIPPING, "odds dip {item}"),

    # Fights.
    Kind(choices.attack, "item foe", f"item {_STATE} {_FIGHTING} odds", "item {item} vs {monster}",
         lambda query: _OF_A_BLOW(query) and not query.question.has("affix", "wear")),
    Kind(choices.best_against, "foe best|kill|use|order", f"sort make {_FIGHTING}",
         "item best weapon vs {monster}",
         lambda query: _OF_A_BLOW(query) and not _yes_or_no(query)),

    # An item's figures.
    Kind(items.comparison, "item item compare|versus|order",
         f"{_AS} compare versus order figure use deal worth gives", "item {rivals}"),
    Kind(items.materials_compared, "item material material", "compare versus order figure make"),
    Kind(items.materials_compared, "item material compare|versus|order", "compare order figure",
         when=lambda query: query["item"][0].said.material),
    Kind(items.figure, "item figure", f"{_AS} figure deal gives use about", _ITEM),
    Kind(items.figure, "item item figure further", f"item {_AS} figure", _ITEM),
    Kind(items.trait, "item trait", "trait use make recipe about sort result", _ITEM,
         _only("sort", "weapon", "artifact"), is_strict=True),
    Kind(items.erosion, "item erodes", "material", _ITEM, is_strict=True),
    Kind(items.gift, "item power", "gives get use", _ITEM, items.is_one_thing),
    Kind(items.remark, "item remark", "remark gives use about", _ITEM, is_strict=True, yields=True),

    # Many items.
    Kind(choices.sources, "power gives|get|become", "where sort list best uses",
         "item gives {power}", choices.is_of_anyone),
    Kind(choices.best_of, "best|order sort|make", "sort make best order figure use deal gives get",
         when=choices.is_of_merit),
    Kind(choices.best_of, "character should use|make", "sort make", is_strict=True,
         when=lambda query: not _yes_or_no(query)),
    Kind(choices.ranking, "sort figure", "sort make order gives best", is_strict=True),
    Kind(choices.ranking, "figure make", "make", when=_has("order"), is_strict=True),
    Kind(choices.listing, "sort list|sort|make", "sort make list", is_strict=True, yields=True,
         when=lambda query: query["list"] or not query.question.has("opener")),
)

FOR_ANYONE = frozenset((
    forging.recipe, forging.uses, forging.pair, forging.charges, forging.way_between,
    forging.how_many, forging.uses_of_a_sort, forging.what_is_kept,
    forging.new_material, choices.monster, choices.hated_material, choices.sources, choices.listing,
    choices.brand_form,
    items.possible_material, items.material, items.object_property, items.erosion, items.gift,
    items.remark, wearers.upgrade,
))
"""These answers take no account of a character, and so own up to one that was described."""
# fmt: on


def queries_for(question: Question, letters: Letters, game: Game) -> list[Query]:
    """Returns the queries that come near to the question, those that use most of it first."""
    queries = (fit(kind, question, letters, game) for kind in KINDS)
    near = (query for query in queries if query and query.is_near)
    return sorted(near, key=lambda query: len(query.unused))
