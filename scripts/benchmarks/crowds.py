"""The heaviest maps that the rules allow, each full of one kind of piece."""

from random import Random

from spacegames.engine.maps import GameMap
from spacegames.maptext.one_map import read_map

HEIGHT, WIDTH, MIDDLE = 15, 60, 7


def trench(mix: str, clear: int, sealed: bool = False) -> GameMap:
    """Return the largest trench, strewn with `mix` but for `clear` squares around Luke."""
    scatter = Random(1)
    rows = [[mix[int(scatter.random() * len(mix))] for _ in range(WIDTH)] for _ in range(HEIGHT)]
    for number, row in enumerate(rows):
        if abs(number - MIDDLE) < clear:
            row[:clear] = "-" * clear
        if sealed:
            row[-5:] = "***--"
    rows[MIDDLE][0], rows[MIDDLE][-2] = "X", "v"
    return read_map("\n".join(map("".join, rows)))


def galaxy(rows: str, keys: str = "") -> GameMap:
    return read_map(keys + "\n".join(rows.split()))


# With no anomaly, passing can go on for ever. One step east wins.
ENDLESS = galaxy("UDE-----F" + " ---------" * 8)
CROWDS = {
    "guns": trench("G", 8),
    "sealed": trench("GGGS.----------", 4, sealed=True),
    "hunters": trench("T", 8),
    "hunters and walls": trench("T*S-----", 8, sealed=True),
    "debris": trench(".", 8),
    "vents": trench("v", 8),
    "TIEs": trench("H", 2),
    "scattered TIEs": trench("H---------", 2),
    "two TIEs": read_map("\n".join(["X" + "-" * 27 + "H" + "-" * 27 + "Hv-", *["-" * 59] * 14])),
    "marauders": galaxy(
        "U---*MMMM -D--*MMMM -R--*MMMM ----*MMMM ----*MMMM ----*MMMM ----*MM** ----*MM*E ---->MM*-"
    ),
    "drifters": galaxy(
        "U------R- -D-----*> --*----<> Y---*-<>> -Y--->><< M-^-*<>>< *--Y-**** M*--^*><> MM*-Y*>E<"
    ),
    "raider and drifters": galaxy(
        "U-R----^- --Y--^--* --*-D--^^ -------^- -^^------ ----^--Y- ---Y--**M --*---**- -Y----*ME"
    ),
    "a flagship and six modules": galaxy(
        "U------M% --*---*-- ---Z----! -------K- -*--B--*- -M------- !---Z---- --*---*-- %---M---E",
        "hull: 3\nenergy: 6\nsystems: torpedo+ jump+\n"
        "modules: warhead lance ram slingshot salvage deflector\n",
    ),
    "cramped": galaxy(
        "U---D---- --------- ----F---- -------@- D------E- ********* ********* ********* *********"
    ),
}
