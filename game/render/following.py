"""Keeping an open world's cells in view, with as few moves of the camera as will do."""

from engine.bits.region import Region
from game.render.stage import Subject, cells_of

_LEAST_SIDE = 48  # squares
_ROOM_TO_GROW = 6  # on each side, one part in this many of the cells' size
_BORDER = 30  # the camera moves when cells come within one part in this many of the view
_TOO_FAR = 4  # and when it could be this many times closer


class Follower:
    """The chooser of the frame that keeps an open world's cells in view."""

    def __init__(self, world: Subject) -> None:
        self._cells = cells_of(world)
        self._seen: tuple[Subject, int] | None = world, world.generation
        self._has_moved = False
        self.frame = _frame_for(self._cells) if self._cells.area else world.home

    def begin_anew(self) -> None:
        """The next look frames the cells, wherever they are."""
        self._seen = None

    def reframes(self, world: Subject, view: Region) -> bool:
        """Whether it has chosen a new `frame`. Painting never does that: the board must not slip away."""
        is_new, self._has_moved = not self._seen, False
        if self._seen == (world, world.generation):
            return False
        self._seen, self._cells = (world, world.generation), cells_of(world)
        if not self._cells.area:
            return False
        self._has_moved, frame = not is_new, _frame_for(self._cells)
        is_cramped = view.margin_around(self._cells) < min(view.width, view.height) / _BORDER
        if is_new or is_cramped or frame.longer_side * _TOO_FAR < self.frame.longer_side:
            self.frame = frame
            return True
        return False

    def has_lost_sight(self, view: Region) -> bool:
        """Whether the last look found that cells have run out of this view."""
        return self._has_moved and view.margin_around(self._cells) < 0


def _frame_for(cells: Region) -> Region:
    across, down = (max(side // _ROOM_TO_GROW, 8, (_LEAST_SIDE - side) // 2) for side in cells[2:])
    return cells.padded(across, down)
