"""Icons, as SVG in a square from -50 to 50."""

from game.render.shapes import COMPASS, stroked, turned


def _line(path: str) -> str:
    return stroked(path, 9)


def _solid(path: str) -> str:
    return f'<path d="{path}" stroke="#fff" stroke-width="6" stroke-linejoin="round"/>'


def _ring(radius: int, x: int = 0, y: int = 0) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="#fff" stroke-width="9"/>'


def _dots(radius: int, *places: tuple[int, int]) -> str:
    return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x, y in places)


def _mirrored(drawing: str) -> str:
    return f'<g transform="scale(-1 1)">{drawing}</g>'


_STEP = _solid("M-26 -28L14 0L-26 28Z") + _line("M28 -29V29")
_UNDO = _line("M-14 -34L-36 -14L-14 6M-34 -14H12A23 23 0 0 1 12 32H-10")
_LENS = _ring(26, -8, -8) + _line("M12 12L38 38")
_SPEAKER = _solid("M-38 -11H-24L-4 -28V28L-24 11H-38Z")
_NEXT = _line("M-12 -28L16 0L-12 28")
_SAIL = '<path d="M5 -8V-48L31 -30Z"/>'
_SAILS = "".join(turned(_SAIL, angle) for angle in range(0, 360, 90))
_PETALS = "".join(turned('<path d="M3 -12V-50L22 -38Z"/>', angle) for angle in range(0, 360, 90))
_WING = '<path d="M5 -6V-44L42 -6Z"/>'
_TALL_WING = '<path d="M6 34V-38L42 34Z"/>'

ICONS = {
    "play": _solid("M-20 -30L30 0L-20 30Z"),
    "pause": _solid("M-24 -28H-11V28H-24ZM11 -28H24V28H11Z"),
    "step": _STEP,
    "step back": _mirrored(_STEP),
    "reset": _line("M-30 12A32 32 0 1 0 -26 -19") + _solid("M-38 -36L-38 -8L-10 -10Z"),
    "phase": _solid("M-4 -26L34 0L-4 26Z") + _dots(6, (-22, 0), (-40, 0)),
    "record": _dots(28, (0, 0)),
    "stop": _solid("M-22 -22H22V22H-22Z"),
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "sound": _SPEAKER + _line("M13 -13Q23 0 13 13M26 -27Q48 0 26 27"),
    "mute": _SPEAKER + _line("M16 -13L42 13M42 -13L16 13"),
    "fullscreen": "".join(turned(_line("M-34 -14V-34H-14"), angle) for angle in range(0, 360, 90)),
    "panels": _line("M-38 -30H38V30H-38ZM-17 -30V30M17 -30V30"),
    "help": _line("M-18 -18C-18 -44 20 -44 20 -18C20 -3 0 -4 0 13") + _dots(7, (0, 34)),
    "book": _line("M0 -24Q-18 -36 -40 -30V28Q-18 22 0 34Q18 22 40 28V-30Q18 -36 0 -24V34"),
    "copy": _line("M-12 -12H36V36H-12Z") + _line("M-28 14H-36V-36H14V-28"),
    "paste": _line("M-16 -30H-30V38H30V-30H16") + _solid("M-13 -38H13V-22H-13Z"),
    "cut": _ring(12, -22, 26) + _ring(12, 22, 26) + _line("M-15 15L24 -38M15 15L-24 -38"),
    "crop": _line("M-22 -40V22H40M-40 -22H22V40"),
    "forum": _line("M-38 -32H38V18H0L-20 38V18H-38Z") + _dots(5, (-17, -7), (0, -7), (17, -7)),
    "home": _line("M-38 -2L0 -36L38 -2M-26 -10V34H26V-10"),
    "inspect": _LENS,
    "zoom in": _LENS + stroked("M-19 -8H3M-8 -19V3", 7),
    "zoom out": _LENS + stroked("M-19 -8H3", 7),
    "fit": _line("M-35 -35H35V35H-35Z") + _solid("M-11 -11H11V11H-11Z"),
    "pen": _line("M-34 34L-29 12L18 -35L35 -18L-12 29Z"),
    "round": _dots(32, (0, 0)),
    "square": _solid("M-26 -26H26V26H-26Z"),
    "spray": _dots(7, (0, 0), (-24, -18), (4, -32), (27, -14), (30, 17), (4, 30), (-27, 15)),
    "line": _line("M-30 30L30 -30") + _dots(10, (-30, 30), (30, -30)),
    "rectangle": _line("M-36 -26H36V26H-36Z"),
    "eraser": _line("M-38 10L6 -34L38 -2L6 30H-18ZM-18 -10L14 22M6 30H36"),
    "compass": _ring(37) + turned(f'<g transform="scale(.9)">{COMPASS}</g>', 45),
    "select": "".join(turned(stroked("M-34 -20V-34H-20M-4 -34H4", 8), angle) for angle in range(0, 360, 90)),
    "pan": "".join(turned(stroked("M0 0V-38M-11 -27L0 -39L11 -27", 8), angle) for angle in range(0, 360, 90)),
    "stamp": _solid("M-30 10H30V20H-30ZM-6 8L-9 -16H9L6 8Z") + _dots(15, (0, -24)) + _line("M-32 36H32"),
    "rotate": _line("M30 12A32 32 0 1 1 26 -19") + _solid("M38 -36L38 -8L10 -10Z"),
    "flip": _solid("M-14 -26V26H-38Z") + stroked("M14 -26V26H38ZM0 -38V38", 6),
    "dice": _line("M-24 -36H24Q36 -36 36 -24V24Q36 36 24 36H-24Q-36 36 -36 24V-24Q-36 -36 -24 -36Z")
    + _dots(7, (0, 0), (-16, -16), (16, 16), (16, -16), (-16, 16)),
    "trash": _line("M-34 -22H34M-12 -24V-36H12V-24M-25 -20L-20 36H20L25 -20"),
    "folder": _line("M-38 -28H-12L-2 -16H38V30H-38Z"),
    "file": _line("M-26 -37H8L28 -16V37H-26ZM6 -36V-14H27"),
    "save": _line("M0 -36V12M-20 -6L0 14L20 -6M-34 16V35H34V16"),
    "camera": _line("M-39 -20H-20L-12 -32H12L20 -20H39V31H-39Z") + _ring(13, 0, 4),
    "close": _line("M-24 -24L24 24M24 -24L-24 24"),
    "plus": _line("M-26 0H26M0 -26V26"),
    "minus": _line("M-26 0H26"),
    "next": _NEXT,
    "previous": _mirrored(_NEXT),
    "backspace": _line("M-42 0L-18 -26H40V26H-18Z") + stroked("M-2 -10L18 10M18 -10L-2 10", 7),
    "shift": _line("M0 -34L32 4H14V32H-14V4H-32Z"),
    "claims": _line("M-38 -38H38V38H-38Z") + stroked("M-20 -20H20V20H-20Z", 6) + _dots(8, (0, 0)),
    "globe": _ring(37) + stroked("M-36 0H36M0 -37C-24 -20 -24 20 0 37C24 20 24 -20 0 -37", 7),
    "symmetry off": '<path d="M-16 34V-38L20 34Z"/>',
    "symmetry mirror": _TALL_WING + _mirrored(_TALL_WING),
    "symmetry half-turn": _WING + turned(_WING, 180),
    "symmetry two mirrors": _WING + _mirrored(_WING) + turned(_WING + _mirrored(_WING), 180),
    "symmetry quarter-turn": _SAILS,
    "symmetry eightfold": _PETALS + _mirrored(_PETALS),
    **{f"heading {n}": turned(f'<g transform="scale(1.4)">{COMPASS}</g>', 45 * n) for n in range(8)},
}
