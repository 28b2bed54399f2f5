"""The colors that live cells have on a board."""

from game.render.inks import ALIVE, MARK_COLORS, look_for, palette


def live_shades(snapshot, look, lens):
    shades = palette(look.theme, look_for(snapshot, look, lens).spotlight)
    return dict(zip(("life", *MARK_COLORS), shades[ALIVE:], strict=False))
