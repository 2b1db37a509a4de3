"""The figures of weapons, armor and bosses, in the notation of `figures`. Weapons stand upright."""

from bot.discord.images.figures import INK, Drawing, Mark, pair

_WOOD, _HIDE, _BRASS, _IVORY, _BLOOD = "#a9713d", "#74482a", "#e8b84a", "#f6eeda", "#e03e3e"

STAR = (pair("0,4 14,35 48,39 23,62 30,95 0,78"),)
BOOK = (
    pair("0,28 46,24 46,82 0,86", colour="#a8372f"),
    pair("0,26 ~18,12 40,18 40,74 ~18,68 0,81", colour=_IVORY),
    *(pair(f"8,{y + 4} ~19,{y - 3} 32,{y - 1}", 1.6, INK) for y in (32, 45, 58)),
)


def _hilt(y: int, span: int, grip: int = 17) -> Drawing:
    return (
        pair(f"0,{y} 3,{y} 3,{y + grip} 0,{y + grip}", colour=_HIDE),
        pair(f"0,{y} ~{span - 4},{y + 1} {span},{y - 3}", 4.5, _BRASS),
        Mark(f"0,{y + grip + 1}", 8, _BRASS),
    )


_HAFT = pair("0,6 2.8,6 2.8,104 0,104", colour=_WOOD)
_POLE = pair("0,20 2.2,20 2.2,108 0,108", colour=_WOOD)
_SPIKES = "0,-8 5,7 19,2 14,16 27,22 14,28 19,42 5,37 0,46"
SWORD = (pair("0,-8 7,6 6,78 0,78"), *_hilt(78, 17))
_SHORT_SWORD = (pair("0,4 ~12,24 6,72 0,72"), *_hilt(72, 13))
_DAGGER = (pair("0,12 ~9,36 7,64 0,64"), *_hilt(64, 13))
_SABER = (Mark("-5,78 ~-1,26 -14,-6 ~15,20 5,78"), *_hilt(78, 11))
_AXE = (_HAFT, pair("0,18 ~14,18 20,4 ~40,26 20,50 ~14,35 0,35"))
_MACE = (_HAFT, pair("0,-2 7,6 17,12 17,30 7,38 0,40"), pair("0,0 5,8 5,36 0,42"))
_SPEAR = (_POLE, pair("0,-10 ~5,6 11,20 3,33 3,39 0,39"))
_HALBERD = (
    _POLE,
    Mark("0,18 -17,24 0,31 ~12,32 17,43 ~34,24 17,7 ~12,18 0,18"),
    _SPEAR[1]._replace(path="0,-10 5,8 3,38 0,38"),
)
_BOW = (
    Mark("12,2 12,98", 1, _IVORY),
    Mark("12,2 ~-20,22 -14,50 ~-20,78 12,98", 6),
    Mark("-14,43 -14,57", 8, _HIDE),
)

# By the skill that wields them.
WEAPONS: dict[str, Drawing] = {
    "long sword": SWORD,
    "broadsword": (pair("0,-6 10,8 8,76 0,76"), *_hilt(76, 16)),
    "two-handed sword": (pair("0,-11 8,3 7,58 12,62 6,66 6,74 0,74"), *_hilt(74, 22, 27)),
    "short sword": _SHORT_SWORD,
    "dagger": _DAGGER,
    "knife": _DAGGER,
    "bare-handed combat": _DAGGER,
    "saber": _SABER,
    "scimitar": _SABER,
    "axe": _AXE,
    "pick-axe": (_HAFT, pair("0,8 ~24,8 40,32 ~20,20 0,21")),
    "hammer": (_HAFT, pair("0,13 14,13 17,9 26,9 26,38 17,38 14,34 0,34")),
    "mace": _MACE,
    "club": (pair("0,0 ~14,0 12,20 4,80 5,100 0,102"), Mark("0,78 0,94", 9, _HIDE)),
    "morning star": (_HAFT, pair(_SPIKES), Mark("0,22", 25)),
    "flail": (
        Mark("-14,34 -14,96", 6, _WOOD),
        *(
            Mark(link, 5)
            for link in ("-14,28", "-12,21", "-7,15", "0,13", "7,15", "12,21", "15,28")
        ),
        Mark("17,31 22,39 31,37 29,46 36,52 27,56 26,66 18,60 9,66 8,56 -1,51 7,46 4,37 13,39"),
    ),
    "spear": _SPEAR,
    "lance": (_POLE, pair("0,-11 6,64 ~8,74 15,79 0,79")),
    "polearms": _HALBERD,
    "farm implements": (_POLE, Mark("-4,14 ~26,6 42,42 ~24,22 -4,27")),
    "trident": (
        _POLE,
        pair("0,-9 5,6 2,6 2,28 ~13,28 13,12 10,12 15,-1 20,12 17,12 ~18,34 3,35 3,42 0,42"),
    ),
    "quarterstaff": (pair("0,0 3.5,0 3.5,104 0,104"), Mark("0,42 0,62", 8, _HIDE), Mark("0,0", 12)),
    "unicorn horn": (pair("0,-4 9,92 0,96"),),
    "whip": (
        Mark("0,72 ~0,48 -18,42 ~-34,28 -14,16 ~4,12 12,28 ~24,40 32,22", 4),
        Mark("0,72 0,98", 7, _HIDE),
    ),
    "shuriken": (pair("0,6 11,39 44,50 11,61 0,94"), Mark("0,50", 11, INK)),
    "boomerang": (pair("0,22 ~16,22 42,68 ~38,78 30,70 ~10,44 0,44"),),
    "missile": (
        pair("0,66 9,76 9,100 0,90", colour=_BLOOD),
        pair("0,16 1.6,16 1.6,98 0,98", colour=_WOOD),
        pair("0,-4 11,26 0,20"),
    ),
    "bow": _BOW,
    "crossbow": (
        pair("34,38 0,58", 1, _IVORY),
        Mark("0,14 0,96", 8, _WOOD),
        pair("0,20 ~22,20 34,38", 5),
    ),
    "firearm": (pair("0,0 4,0 4,66 0,66"), Mark("-1,36 8,36 8,68 20,98 4,102 -4,66", colour=_WOOD)),
}

_GOWN = pair("0,20 12,12 28,16 44,40 32,48 25,38 28,88 0,90")
# By where they are worn.
ARMOR: dict[str, Drawing] = {
    "suit": (
        pair("0,68 22,68 29,88 0,94"),
        pair("0,20 ~9,20 13,11 28,15 28,46 ~22,56 21,70 0,74"),
        pair("22,13 ~44,12 45,40 29,38 ~29,24 22,13"),
        pair("0,69 22,66 23,73 0,77", colour=_HIDE),
        Mark("0,73", 8, _BRASS),
    ),
    "helm": (
        pair("0,10 ~32,12 32,48 34,80 10,92 0,92"),
        pair("0,52 23,45 23,55 7,61 6,91 0,91", colour=INK),
        pair("0,4 4,10 4,62 0,68", colour=_BRASS),
    ),
    "shield": (
        pair("0,6 ~18,16 37,14 ~42,72 0,95", colour=_BRASS),
        pair("0,14 ~16,22 30,21 ~33,67 0,87"),
        pair("0,34 11,48 0,64", colour=_BRASS),
    ),
    "boots": (
        pair("6,22 28,22 26,62 ~32,72 44,76 ~47,80 46,86 6,86"),
        pair("4,14 31,14 29,28 5,28", colour=_HIDE),
        pair("7,63 25,61", 3, _BRASS),
    ),
    "gloves": (
        Mark("-16,58 -32,42", 10),
        *(Mark(f"{x},46 {x * 1.2},{y}", 9) for x, y in ((-13, 18), (-3, 12), (7, 15), (17, 24))),
        Mark("-19,40 22,40 18,68 -16,68"),
        Mark("-16,66 18,66 26,92 -24,92"),
        Mark("-16,67 18,67", 5, _BRASS),
    ),
    "cloak": (
        pair("0,26 18,28 ~32,50 40,88 0,93"),
        pair("0,36 13,92 0,92", colour=INK),
        pair("0,6 ~20,12 18,32 0,40"),
        pair("0,17 ~10,20 9,29 0,34", colour=INK),
    ),
    "shirt": (_GOWN,),
    "barding": (
        Mark("-26,90 ~-28,62 -4,46 -26,56 -38,46 -14,20 -10,6 0,16 ~38,22 32,90"),
        Mark("-14,31", 5, INK),
        Mark("-27,86 33,86", 7, _BRASS),
    ),
}
TRINKET = (
    pair("0,22 24,22 40,42 0,86"),
    pair("0,42 39,42", 1, INK),
    pair("8,23 17,42 0,85", 1, INK),
)
"""It stands for whatever is neither wielded nor armor."""

_HEAD = pair("0,22 ~28,22 28,52 ~28,76 14,88 0,92")
_EYES = (pair("6,54 21,46 ~20,58 6,54", colour="#fff06a"), pair("4,50 23,41", 3, INK))
_FANGS = (pair("0,71 16,67 ~12,83 0,83", colour=INK), pair("5,70 12,68 8,80", colour=_IVORY))
_SNOUT = (pair("0,58 10,60 14,74 0,74"), pair("0,61 6,61 0,68", colour=INK))
_FACE = (_HEAD, *_EYES, *_FANGS)
_HORNS = pair("14,28 ~32,24 32,4 ~50,30 25,42", colour=_IVORY)
_EARS = pair("10,26 34,5 ~38,28 26,46")
_CROWN = pair("0,5 9,20 24,9 22,33 0,31", colour=_BRASS)
FIEND = ((_HORNS, *_FACE), "#d9534f")
# Each with the colour of its skin.
BOSSES: dict[str, tuple[Drawing, str]] = {
    "Kroo the Kobold King": ((pair("24,44 47,34 ~42,60 24,64"), *_FACE, _CROWN), "#8fbf4d"),
    "Lord Surtur": (
        (pair("0,2 10,16 22,6 26,22 40,16 36,40 45,44 28,72 0,72", colour="#ffb02e"), *_FACE),
        "#d9482b",
    ),
    "Vlad the Impaler": (
        (
            pair("0,94 30,90 46,46 0,70", colour=_BLOOD),
            *_FACE,
            pair("0,16 ~32,16 29,48 ~22,26 0,40", colour="#4a4560"),
        ),
        "#dfe0ee",
    ),
    "Ixoth": ((_HORNS, pair("22,46 46,46 36,56 43,66 22,74"), *_FACE, *_SNOUT), "#f0563f"),
    "Yeenoghu": ((_EARS, pair("0,6 8,26 0,30", colour=_HIDE), *_FACE, *_SNOUT), "#d1a85a"),
    "Cyclops": (
        (
            pair("29,54", 12),
            _HEAD,
            *_FANGS,
            Mark("-16,48 ~0,30 16,48 ~0,64 -16,48", colour=_IVORY),
            Mark("0,47", 11, INK),
            pair("0,37 18,33", 4, INK),
        ),
        "#d99a6c",
    ),
    "Cerberus": (
        (
            pair("20,44 42,26 41,46 47,62 46,76 24,82"),
            pair("33,55 41,53", 2.5, "#fff06a"),
            _EARS._replace(path="8,26 24,5 27,46"),
            *_FACE,
            *_SNOUT,
        ),
        "#8a8499",
    ),
    "Orcus": ((pair("16,28 ~44,4 44,40 ~43,54 33,58", 8, _IVORY), *_FACE), "#9a6fc4"),
}
