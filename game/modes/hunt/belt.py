"""The soups that flick by."""

import numpy as np

from engine.automata import kind_of
from engine.bits.draws import soup
from engine.bits.plane import Plane
from engine.rules import Rules
from engine.world import Cells
from game.panels.board_view import add_board_view
from game.render.lens import Box, Lens
from game.render.snapshot import Moment, Snapshot, with_field
from game.services.services import Services
from game.ui.page import Page

_ROWS, _SOUP, _PITCH = 36, 32, 56  # squares: the belt's height, a soup's side, and from one soup to the next
_LENGTH = 14 * _PITCH
_PACE, _SPEED = 64, 30  # squares and generations a second
_LONGEST_FRAME = 0.1  # seconds


class Belt:
    """A conveyor belt of soups: each comes in fresh on the left, and boils down to ash as it rides."""

    def __init__(self, rules: Rules) -> None:
        self.next_soup: Cells | None = None  # a hunter's latest; without one, a random soup comes
        self._moment = Moment(kind_of(rules)(_LENGTH, _ROWS, "toroidal", rules))
        self._trails: tuple[Plane, ...] = ()
        self._seconds, self._laid = 0.0, 0
        while self._laid * _PITCH < _LENGTH // 2:  # so that it is never seen empty
            self.update(_LONGEST_FRAME)

    def update(self, seconds: float) -> None:
        self._seconds += min(seconds, _LONGEST_FRAME)
        world = self._moment.world
        if (due := int(self._seconds * _SPEED) - world.generation) > 0:
            self._trails = with_field(self._trails, world)
            world.step_as_far_as_possible(due)
            if self._seconds * _PACE >= self._laid * _PITCH:
                self._lay_soup()
            self._moment = Moment(world)

    def _lay_soup(self) -> None:
        """Just out of sight."""
        self._laid += 1
        cells = soup(_SOUP, _SOUP, 0.35, self._laid) if self.next_soup is None else self.next_soup
        world, x, self.next_soup = self._moment.world, -self._laid * _PITCH % _LENGTH, None
        world.erase(np.ones((_ROWS, _PITCH), np.bool_), x, 0)
        world.paint(cells[:_SOUP, :_SOUP], x + _PITCH - _SOUP, (_ROWS - _SOUP) // 2)

    def add(self, page: Page, box: Box, services: Services) -> None:
        zoom = max(-(-box[3] // _ROWS), -(-box[2] // (_LENGTH - 2 * _PITCH)))
        origin = -round(self._seconds * _PACE * zoom), (_ROWS * zoom - box[3]) // 2
        guarding = {} if services.dialog else services.display.guarding
        snapshot = Snapshot(self._moment, self._trails)
        add_board_view(page, Lens(box, zoom, origin), snapshot, services.look, **guarding)
