"""Invasion playing itself, as a preview."""

import math

from game.modes.invasion.arena import BASE, MIDDLE, VIEW
from game.modes.invasion.pilot import Pilot
from game.modes.invasion.projector import ArenaView, Projector, lens_on
from game.modes.invasion.round import Round
from game.render.lens import Box
from game.render.theme import Look
from game.ui.page import Page
from game.ui.widgets import Fill

_PATIENCE = 15  # squares; ships are let in far enough to be seen in a small picture
_SECONDS, _FEWEST_ROWS = 45, 18


class Demo:
    """The first waves of one round after another."""

    def __init__(self) -> None:
        self._begin(0)
        self._down = 0.0  # squares by which the camera has left the base, to keep the next ship in sight

    def _begin(self, seed: int) -> None:
        played = Round(seed)
        self._projector = Projector(played, Pilot(played, shake=0.3, patience=_PATIENCE).play)

    def update(self, seconds: float) -> None:
        self._projector.update(seconds)
        played = self._projector.round
        wanted = (played.flying[0].nose(self._projector.generation)[1] - MIDDLE) / 2 if played.flying else 0
        self._down += (wanted - self._down) * min(1, seconds)
        if played.is_over or played.seconds > _SECONDS:
            self._begin(played.seed + 1)

    def add(self, page: Page, box: Box, look: Look) -> None:
        zoom = max(1, min(math.ceil(box[2] / VIEW.width), box[3] // _FEWEST_ROWS))
        most = max(0, (box[3] / zoom - BASE.height) / 2 - 1)  # the base stays in the picture
        lens = lens_on(box, zoom, (0, min(max(self._down, -most), most)))
        page.add(Fill, box, color="field")
        page.add(ArenaView, lens.area, lens=lens, scene=self._projector.scene(), look=look)
