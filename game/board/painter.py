"""Strokes in progress: one for the mouse, for the cursor, and for each finger."""

import math
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from engine import BadInput, Piece, World
from engine.bits.plane import Plane
from engine.bits.region import Region
from engine.evidence import Square
from engine.world import MAX_SIDE
from game.board import selection
from game.board.brushes import TWO_POINT_TOOLS, Patch, Toolkit
from game.board.editing import UndoablePlayback
from game.board.wet import Change, WetInk

CURSOR = "cursor"

_TRACE = 64  # points
_TAP_REACH, _TAP_SECONDS = 2, 0.5  # a finger that has strayed no more squares by then has tapped


@dataclass
class Stroke:
    """What one hand has drawn since it came down."""

    kit: Toolkit
    start: Square
    path: list[Square]  # from the last square painted on
    erases: bool
    seed: int
    is_painted: bool = False
    has_moved: bool = False
    taps_a_cell: bool = False  # the pen came down on a live cell: lifted there, it erases it
    carried: Patch | None = None  # the selected cells where they were, if it began on them
    may_be_tap: bool = False
    trace: deque[Square] = field(default_factory=lambda: deque(maxlen=_TRACE))  # since it was last finished
    seconds: float = 0

    @property
    def way(self) -> tuple[int, int]:
        return self.path[-1][0] - self.start[0], self.path[-1][1] - self.start[1]


class Painter:
    """The part of a board that turns the moves of any number of hands into edits and a selection."""

    def __init__(self, playback: UndoablePlayback, tell: Callable[[str, float], object]) -> None:
        self.playback, self._tell = playback, tell
        self.kit = Toolkit()
        self.wet: WetInk | None = None  # without it, the world waits while a hand is down
        self._held_in: int | None = None  # the generation that has all the wet ink
        self.strokes: dict[Hashable, Stroke] = {}
        self.selection: tuple[int, int, int, int] | None = None  # x, y, width, height
        self._lifted = Region(0, 0, 0, 0)  # the selection, before it was dragged
        self._strokes_made = 0
        self._preview: tuple[object, Plane | None] = None, None
        self._previewed_stamp = self.kit.stamp

    @property
    def stamp_fits(self) -> bool:
        stamp, world = self.kit.stamp, self.playback.world
        return world.edges == "open" or bool(stamp.width <= world.width and stamp.height <= world.height)

    def press(self, hand: Hashable, square: Square, erase: bool = False) -> None:
        self.release(hand)
        self.playback.arrive()
        kit, world = replace(self.kit), self.playback.world
        here = world.square(*square)
        taps_a_cell = kit.tool == "pen" and not self.wet and here is not None and world.field[here]
        erases = erase or kit.tool == "eraser" or (taps_a_cell and hand == CURSOR)
        self._strokes_made += 1
        self.strokes[hand] = stroke = Stroke(
            kit, square, [square], erases, self._strokes_made, taps_a_cell=taps_a_cell
        )
        stroke.may_be_tap = bool(self.wet and self.wet.finish)
        stroke.trace.append(square)
        if (
            kit.tool == "select"
            and self.selection
            and selection.holds(world, Region(*self.selection), square)
        ):
            piece, x, y = self.selected()
            stroke.carried, self._lifted = Patch(piece.cells, x, y), Region(*self.selection)
            self.playback.world_to_edit()  # so that the world waits
        elif kit.tool != "pan":
            self.selection = None

    def move(self, hand: Hashable, square: Square) -> None:
        stroke = self.strokes.get(hand)
        stride = self.wet.stride if self.wet and hand != CURSOR else 1
        if stroke and math.dist(square, stroke.path[-1]) >= stride and stroke.kit.tool != "stamp":
            stroke.path.append(square)
            stroke.trace.append(square)
            stroke.is_painted, stroke.has_moved = False, True
            stroke.may_be_tap &= math.dist(square, stroke.start) <= _TAP_REACH

    def release(self, hand: Hashable) -> None:
        if not (stroke := self.strokes.get(hand)):
            return
        self.update()
        if stroke.kit.tool in ("line", "rectangle"):
            self._paint(stroke, [stroke.start, stroke.path[-1]])
        elif stroke.kit.tool == "select" and not stroke.has_moved:
            self.selection = None  # the only way to drop a selection without a keyboard
        elif stroke.carried:
            self._set_down(stroke)
        elif stroke.taps_a_cell and not stroke.has_moved:
            self._paint(replace(stroke, erases=True), [stroke.start])
        if self.wet:
            self._dry(self.wet, stroke)
        del self.strokes[hand]
        if (self.wet or not self.strokes) and self.playback.is_editing:
            self.playback.end_edit(self.wet and "wet ink")

    def lift(self) -> None:
        for hand in list(self.strokes):
            self.release(hand)
        if self.wet:
            self.wet.promised.clear()

    def take_back(self) -> None:
        """What looked like strokes was something else, and leaves no paint."""
        if self.wet:  # which is on the world for good
            self.lift()
        self.strokes, self.selection = {}, None
        if self.playback.is_editing:
            self.playback.cancel_edit()

    def update(self, seconds: float = 0) -> None:
        """Paint all that the hands have passed over. Once a frame is enough, however many events came."""
        if self.wet:
            self.wet.wait(seconds)
            for change in self.wet.take_due():
                self._change(change)
        for stroke in self.strokes.values():
            stroke.seconds += seconds
            if stroke.carried:
                (dx, dy), (x, y, width, height) = stroke.way, self._lifted
                self.selection = x + dx, y + dy, width, height
            elif stroke.kit.tool == "select":
                world, ends = self.playback.world, np.array([stroke.start, stroke.path[-1]])
                (x, y), (width, height) = ends.min(axis=0).tolist(), (np.ptp(ends, axis=0) + 1).tolist()
                if world.edges != "open":
                    width, height = min(width, world.width), min(height, world.height)
                self.selection = x, y, width, height
            elif stroke.kit.tool not in (*TWO_POINT_TOOLS, "pan") and not stroke.is_painted:
                self._paint(stroke, stroke.path)
            stroke.path, stroke.is_painted = stroke.path[-1:], True
            if self.wet and stroke.may_be_tap and stroke.seconds > _TAP_SECONDS:
                self._dry(self.wet, stroke)
        self.hold_wet_ink()

    def hold_wet_ink(self) -> None:
        """After strokes or steps. It ends the edit, so that the world can go on."""
        if self.wet and self.wet.is_on_board and self._held_in != self.playback.world.generation:
            self._held_in = self.playback.world.generation
            self._change(self.wet.hold)
        if self.wet and self.playback.is_editing:
            self.playback.end_edit("wet ink")

    def _dry(self, wet: WetInk, stroke: Stroke) -> None:
        wet.dry(stroke.seed)
        world, trace = self.playback.world, list(stroke.trace) if _is_ink(stroke) else []
        if wet.finish and trace and (asked := wet.finish(world, stroke.kit, trace, stroke.may_be_tap)):
            wet.promised.append((wet.now + asked[0], asked[1]))
        stroke.may_be_tap = False
        stroke.trace.clear()

    def _change(self, change: Change) -> None:
        try:
            change(self.playback.world_to_edit())
        except BadInput as error:
            self._tell(f"Not painted: {error}.", 12)
        self.playback.show_edit()

    def _set_down(self, stroke: Stroke) -> None:
        self.selection = self._lifted
        try:
            if any(stroke.way):
                with self.playback.redraw() as world:
                    self.selection = selection.move(world, self._lifted, *stroke.way)
        except BadInput as error:
            self._tell(str(error), 6)

    def _paint(self, stroke: Stroke, path: list[Square]) -> None:
        if self.wet and _is_ink(stroke):
            self.wet.lay(self.playback.world, stroke.kit, path, stroke.seed)
            self._held_in = None
            return
        population, world = self.playback.moment.population, self.playback.world_to_edit()
        patch = stroke.kit.patch(path, stroke.seed)
        for cells, x, y, heading, piece in stroke.kit.images(patch, world):
            if stroke.erases:
                world.erase(cells, x, y)
                continue
            try:
                piece.paste(world, x, y) if piece else world.paint(cells, x, y, heading)
            except BadInput as error:
                self._tell(f"Not painted: {error}.", 12)
        if world.population != population:
            self.playback.show_edit()

    def preview(self, square: Square | None) -> Plane | None:
        """What is being moved or drawn, or else what a press on `square` would cover."""
        kit, world = self.kit, self.playback.world
        for stroke in self.strokes.values():
            if carried := stroke.carried:
                return world.place(carried.cells, carried.x + stroke.way[0], carried.y + stroke.way[1])
        drawn: list[tuple[Square, ...]] = [
            (s.start, s.path[-1]) for s in self.strokes.values() if s.kit.tool in ("line", "rectangle")
        ]
        paths = drawn or (
            [(square,)]
            if square and kit.tool not in ("select", "pan") and (kit.tool != "stamp" or self.stamp_fits)
            else []
        )
        seed = self._strokes_made + 1
        key = paths, seed, kit.tool, kit.size, kit.spray_density, kit.symmetry, world.field.grid
        if key != self._preview[0] or kit.stamp is not self._previewed_stamp:
            patches, self._previewed_stamp = [kit.patch(path, seed) for path in paths], kit.stamp
            self._preview = (
                key,
                _covered(world, [i for p in patches for i in kit.images(p, world)]),
            )
        return self._preview[1]

    def selected(self) -> tuple[Piece, int, int]:
        """The selection, or else the whole world, with its top-left corner."""
        world = self.playback.world
        box = Region(*self.selection or world.region)
        x, y, width, height = box & world.field.extent() if world.edges == "open" else box
        return Piece.cut(world, x, y, width, height), x, y


def _is_ink(stroke: Stroke) -> bool:
    return stroke.kit.tool in ("pen", "round", "square", "spray") and not stroke.erases


def _covered(world: World[Any], patches: list[Patch]) -> Plane | None:
    covered = None
    for cells, x, y, *_ in patches:
        placed = world.place(cells, x, y)
        if (
            not covered or (covered.region | placed.region).longer_side <= 2 * MAX_SIDE
        ):  # or it is out of reach
            covered = placed | covered if covered else placed
    return covered
