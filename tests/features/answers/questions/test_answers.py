"""Lines as players type them (model-written), each with the heart of its right answer."""

from tests.features.answers.questions.tables import rows

ANSWERS = """
what can I make with a long sword                | goes into 3 recipes
recipe gdsm                                      | no dragon scale mail
item gdsm                                        | no dragon scale mail
recipe 2h sword                                  | broadsword + long sword
uses 2h sword                                    | tsurugi (with katana)
odds b +3 long sword + 2h sword                  | Nothing comes of
odds b +3 long sword + u +0 long sword           | blessed +3 iron katana
what can I make with 2 long swords and a mace    | katana (long sword + long sword)
canforge ls, ls, mace                            | katana (long sword + long sword)
best armor I can forge for a monk                | armor for a Monk
item best armor for a monk                       | armor for a Monk
item armor by AC                                 | plate mail 7
item forgeable armor by AC                       | plate mail 7
item drow armor                                  | dark elven chain mail
cookbook drow                                    | dark elven spear =
item is it worth forging a tsurugi               | tsurugi vs two-handed sword
item what material can a katana be               | or else wood
item mithril katana                              | weight 16
item mithril katana vs steel katana              | weight 16 vs 40
item mithril                                     | mithril (metal)
item exceptional                                 | blessed hammer
recipe exceptional                               | blessed hammer
forgehelp exceptional                            | blessed hammer
forgehelp quality                                | blessed hammer
how do I get exceptional                         | blessed hammer
recipe exceptional katana                        | blessed hammer
plan exceptional katana                          | bless the hammer
what does Tempest do                             | 1d24
Tempest                                          | 1d24
item soa                                         | Sword of Annihilation
uses excal                                       | goes into no recipe
uses Excalibur                                   | goes into no recipe
uses stormy                                      | Shadowblade
item lava demon                                  | is a monster
where is the hammer                              | Goblin Town
item forge                                       | #forge
item Excalibur                                   | +1d10 damage
item gray dragon scale mail                      | no dragon scale mail
item gray dragon scales                          | magic resistance
item speed boots                                 | Gives speed
item cloak of magic resistance                   | magic resistance
item GoP                                         | gauntlets of power
item dwarvish mithril coat                       | no mithril-coats
item bag of holding                              | contents weigh half
recipe elven helm                                | recipe makes an elven helm.
recipe mithril plate mail                        | splint mail + chain mail
odds silver saber                                | scimitar + long sword
odds dip excalibur                               | comes to no harm
odds dip bag of holding                          | destroy it (100%)
odds quaff                                       | all your hit points
uses luckstone                                   | luckstone
uses dwarvish iron helm                          | dwarvish roundshield
uses iron shoes                                  | dwarvish boots
plan mithril plate mail from nothing             | mithril chain mail
recipe hem katana                                | Hack'EM 1.3.0, katana
recipe evil katana                               | EvilHack 0.9.3, katana
item dnh rakuyo                                  | 3.25.0, rakuyo
item dnet fire brand                             | 3.25.0, Fire Brand
item dnethack Excalibur                          | no entry
item dnethack rod of seven parts                 | search=rod+of+seven+parts
item dnethack best armor for monk                | What suits a role is not counted
item dnethack ingot                              | melts metal
item dnethack insight                            | search=insight
item dnethack lightsaber                         | Lit, it rolls
item dnethack cold iron                          | search=cold+iron
item dnethack elder sign                         | search=elder+sign
plan best weapon                                 | tsurugi takes
plan best armor                                  | chain mail takes
item gem affix                                   | ruby gives fire
odds ruby + long sword                           | works 30%
item silver                                      | silver (metal)
item steel                                       | steel (metal)
item silver weapons                              | silver weapons (
item drow                                        | dark elven dagger
item artifacts by damage                         | Dichotomy
item dwarvish chain mail vs plate mail           | AC 6 vs 7
item mithril plate mail                          | weight 131
item superior katana                             | cost 160
item +3 exceptional katana vs tsurugi            | to-hit +5 vs +2
recipe 2hander                                   | broadsword + long sword
recipe two hander                                | broadsword + long sword
recipe xbow bolt                                 | recipe makes a crossbow bolt.
recipe cpm                                       | 3 dilithium crystals
recipe AoR                                       | Sword of Annihilation + Ashmar
recipe hotg                                      | Sunsword + Demonbane
uses vorpy                                       | Ithilmar
item forge locations                             | 1 in 40
item Goblin Town                                 | always has a forge
how do I get excalibur                           | in a fountain
recipe leather armor                             | recipe makes leather armor.
recipe Shadowblade                               | and foes that do not resist level drain
recipe katana of fire                            | pick second a part that has that property
recipe spiked barding of fire                    | Barding takes no property
recipe katana in hackem 1.2.2                    | Hack'EM 1.2.2, katana
recipe katana 0.9.2                              | lacks version "0.9.2"
how do I make a katana in 1.2.2?                 | Hack'EM 1.2.2, katana
how do I make a katana in 0.8.4                  | lacks version "0.8.4"
can I forge in vanilla                           | not "vanilla"
uses wooden long sword                           | wood will not do
uses luckstone                                   | affix luckstone + long sword
uses gray dragon scales                          | scales go into no recipe
canforge short sword                             | long sword (needs another short sword)
odds arrow + dagger                              | It takes 2 arrows.
odds dip iron ball                               | heavy iron ball
item bone                                        | ; burns; cannot be forged
item spider silk                                 | ; burns; cannot be forged
item wood                                        | burns and rots
item dark elven long sword                       | can shatter
item best weapon                                 | dark elven long sword 9 (brittle in light)
item best armor for a wizard                     | any suit but crystal plate mail
item best artifact                               | at +0. Artifacts' damage bonuses
item best armor for an elf                       | best armor for an elf
item venom                                       | object property venom
item venom                                       | acid venom
item =oFA                                        | ring of free action
item /oW                                         | wand of wishing
item gray dragon-scaled plate mail               | AC 12
item elven mithril chain mail                    | mithril elven chain mail (suit)
item blacksmith hammer                           | Goblin Town
what gives MR                                    | cloak of magic resistance
how do I get fire res                            | Dichotomy
item gives stoning resistance                    | chromatic dragon scales
item hackem gives sonic resistance               | scream on armor
item dnethack gives reflection                   | no entry
does mithril rust                                | never rusts
can I forge dragonhide                           | cannot be forged
what is a rust monster                           | is a monster
how do I kill a lava demon                       | +1d20 from silver
what is the best thing to forge as a valk        | forgeable weapon for a Valkyrie
where is the first altar                         | no entry
does forging keep erodeproof                     | does not keep proofing
does forging keep erodeproof in hackem           | if either part was
can I forge while hungry                         | confused or Weak
can I forge cursed items                         | picked first
can elves wear iron                              | Elves and drow hate iron
what happens if I kick a forge                   | in three
does forging break weaponless conduct            | not even weaponless
how do I get rid of my ball and chain            | at once if it is rusty
item Angelslayer                                 | all but demons that resist fire
item Ithilmar                                    | magic resistance on the steed
item plastic                                     | the same price
item plastic                                     | 1 kind of weapon
item blessed greased +2 gdsm                     | no dragon scale mail
how to make mithril                              | is a material
item hackem katana vs evilhack katana            | 6.5 vs 6.83
should I forge before enchanting                 | higher enchantment
what sword does the most damage                  | mithril tsurugi
lightest body armor                              | by weight
what gives superior quality                      | blessed hammer
which artifacts give reflection                  | Dragonbane
item katana vs dnh katana                        | katana in dNetHack 3.25.0:
"""


async def test_each_gets_its_answer_or_an_honest_miss(ann):
    wrong = {}
    for line, heart in rows(ANSWERS):
        await ann.send(line)
        if heart not in ann.text:
            wrong[line] = ann.text
    assert wrong == {}


async def test_only_dark_elven_adamantine_is_brittle(ann):
    for name in ("staff of matter", "helm of telekinesis"):
        assert "shatter" not in await ann.does(f"item {name}")
