"""The exhibit's own icons, as SVG in a square from -50 to 50."""

from game.render.shapes import stroked

FINGERTIP = -0.11, -0.44  # of the hand's size, from its middle

_HAND = (
    "M-17 8V-38C-17 -47 -5 -47 -5 -38V-14C-5 -22 7 -22 7 -13V-10C7 -18 19 -17 19 -8V-5C19 -12 30 -11 30 -3"
    "V16C30 28 25 34 23 45H-11C-14 36 -27 22 -35 10C-41 1 -31 -5 -25 1Z"
)
HAND = f'<path d="{_HAND}"/>'
HAND_OUTLINE = stroked(f"{_HAND}M-5 -14V0M7 -10V1M19 -5V3", 2.2)
MORE = "".join(f'<circle cx="{x}" r="9"/>' for x in (-30, 0, 30))
LESSON = stroked(
    "M0 -24C-12 -34 -28 -34 -40 -30V26C-28 22 -12 22 0 32C12 22 28 22 40 26V-30C28 -34 12 -34 0 -24V30", 8
)
INVADER = "".join(
    f'<rect x="{11 * x - 49.5}" y="{11 * y - 38}" width="11.4" height="11.4"/>'
    for y, row in enumerate(
        ["..o...o..", "...o.o...", ".ooooooo.", "oo.ooo.oo", "ooooooooo", "o.o...o.o", "...o.o..."]
    )
    for x, square in enumerate(row)
    if square == "o"
)
