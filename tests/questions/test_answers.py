"""Lines as players type them (model-written), each with the heart of its right answer."""

from tests.questions.test_reading import rows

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
item what material can a katana be               | can also be wood
item mithril katana                              | weight 16
item mithril katana vs steel katana              | weight 16 vs 40
item mithril                                     | mithril (metal)
item exceptional                                 | blessed hammer
recipe exceptional                               | blessed hammer
forgehelp exceptional                            | blessed hammer
forgehelp quality                                | blessed hammer
how do I get exceptional                         | blessed hammer
recipe exceptional katana                        | blessed hammer
plan exceptional katana                          | blessed hammer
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
recipe elven helm                                | has to be found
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
item dnh rakuyo                                  | dNetHack, rakuyo
item dnet fire brand                             | dNetHack, Fire Brand
item dnethack Excalibur                          | no entry
item dnethack rod of seven parts                 | search=rod+of+seven+parts
item dnethack best armor for monk                | no entry
recipe dnethack ingot                            | no tables for that
item dnethack ingot                              | no tables for that
item dnethack insight                            | search=insight
item dnethack lightsaber                         | no entry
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
recipe xbow bolt                                 | has to be found
recipe cpm                                       | 3 dilithium crystals
recipe AoR                                       | Sword of Annihilation + Ashmar
recipe hotg                                      | Sunsword + Demonbane
uses vorpy                                       | Ithilmar
item forge locations                             | 1 in 40
item Goblin Town                                 | 1 in 40
"""


async def test_each_gets_its_answer_or_an_honest_miss(ann):
    wrong = {}
    for line, heart in rows(ANSWERS):
        await ann.send(line)
        if heart not in ann.text:
            wrong[line] = ann.text
    assert wrong == {}
