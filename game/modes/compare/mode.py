from dataclasses import replace
from typing import Any

import pygame

from engine import World
from engine.evidence import Square
from game.board.side import Side
from game.board.start import Start
from game.commands.table import commands_of, run
from game.modes.compare.divergence import Flip
from game.modes.compare.flipping import flip, telling_square
from game.modes.compare.pair import Beginning, Pair
from game.modes.compare.screen import add_comparison
from game.modes.sandbox.mode import Sandbox, open_in_sandbox
from game.render.difference import shift_between
from game.render.lens import Point
from game.services.services import Services
from game.storage.autosave import Autosave
from game.ui.page import Page

command, opening = commands_of("Looking"), commands_of("Openings and pictures")


class Comparison(Sandbox):
    """Free play on two boards. Every tool and panel acts on the chosen side."""

    board: Side

    def __init__(self, beneath: Sandbox, a: Beginning, b: Beginning) -> None:
        super().__init__(services := beneath.services, *a)
        self.panels = beneath.panels
        self.pair = Pair(a, b, services)
        self.board = self.pair.chosen
        self._autosave, self._other_autosave = (Autosave(side, services.drafts) for side in self.pair.sides)
        self.is_split = False  # from the board beneath, and not opened from two sources
        self._first_age = self.board.age

    @property
    def is_still(self) -> bool:
        return all(side.is_still for side in self.pair.sides)

    def add_screen(self, page: Page) -> None:
        add_comparison(page, self.pair, self.services, self.panels)

    def update(self, seconds: float, is_held: bool) -> None:
        with self.pair.keeping_step(seconds):
            super().update(seconds, is_held)
        self._other_autosave.update(seconds)

    def after(self, command: str) -> None:
        self.pair.keep_up()
        super().after(command)

    def keep_work(self) -> None:
        super().keep_work()
        self._other_autosave.save()

    def back(self) -> bool:
        if not super().back():
            self.keep_side()
        return True

    def intercepts(self, event: pygame.Event) -> bool:
        """A press on a board chooses its side first. One beside both boards, or on a second, does nothing."""
        if event.type == pygame.FINGERDOWN:
            width, height = self.services.display.size
            return self._ignores_press((event.x * width, event.y * height))
        is_click = event.type == pygame.MOUSEBUTTONDOWN and not getattr(event, "touch", False)
        paints = is_click and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
        return paints and self._ignores_press(event.pos)

    def _ignores_press(self, point: Point) -> bool:
        if self.services.mode is not self or not self.services.interface.is_on_board(point):
            return False
        for number, side in enumerate(self.pair.sides):
            is_free = side is self.board or not self.board.playback.is_editing
            if is_free and pygame.Rect(side.camera.lens.area).collidepoint(point):
                return side is not self.board and not run(self.services, ("choose_side", number))
        return True

    @command("Change and inspect this side")
    def choose_side(self, /, number: int) -> None:
        self.pair.choose(self.pair.sides[number])
        self.board = self.pair.chosen

    @command("Compare: side A", "1", "leftshoulder")
    def side_a(self, /) -> None:
        self.choose_side(0)

    @command("Compare: side B", "2", "rightshoulder")
    def side_b(self, /) -> None:
        self.choose_side(1)

    @command("Compare: light up the differences", "3", ends_strokes=False)
    def light_differences(self, /) -> None:
        self.board.is_lit = not self.board.is_lit

    @command("Compare: keep this side alone", "w")
    def keep_side(self, /, number: int | None = None) -> None:
        """Both sides' edits stay in the drafts."""
        side, services = self.board if number is None else self.pair.sides[number], self.services
        side.playback.arrive()
        start, running = side.playback.start, side.playback.clock.running
        if self.is_split and not side.playback.edits and side.age == self._first_age:
            services.modes.pop()  # the board beneath is this very one, and still has its history
            return
        shown = replace(start, opening=replace(start.opening, view=side.view()))
        open_in_sandbox(services, shown, side.world.copy(), running)
        if side.other.playback.work.latest_edit:
            services.notices.say("The other side is kept in the Open tab, as work in progress.")

    def flip_cell(self, square: Square | None) -> None:
        """On the chosen side: this square, or else a telling one near the middle of the view."""
        side, pair = self.board, self.pair
        now, middle = side.playback.checkpoint(), side.camera.lens.region.middle

        def flip_at(square: Square) -> None:
            with side.playback.edit() as world:
                flip(world, square)
            side.cursor, (dx, dy) = square, shift_between(side.world, pair.sides[0].world)
            side.camera.reveal(square)
            pair.divergence.flipped(Flip(side.age, (square[0] + dx, square[1] + dy)))
            side.is_lit = side.playback.clock.running = True

        self.services.jobs.wait_for(
            "Choosing a cell", lambda: square or telling_square(now.world(), middle), flip_at
        )


@opening("Compare: split the board in two", "w", when=lambda sandbox: not isinstance(sandbox, Comparison))
def compare(sandbox: Sandbox, /) -> None:
    board = sandbox.board
    board.playback.arrive()
    start = board.playback.start
    comparison = Comparison(sandbox, (start, board.world.copy()), (start, board.world.copy()))
    comparison.is_split = True
    comparison.choose_side(1)
    comparison.pair.take_over(board)
    sandbox.services.modes.push(comparison)


@opening("Flip one cell, and see its light cone", "shift+w")
def flip_one_cell(sandbox: Sandbox, /) -> None:
    services = sandbox.services
    is_pointed_at = services.interface.shows_cursor or sandbox.board.is_inspecting
    if isinstance(sandbox, Comparison) or run(services, ("compare",)):
        assert isinstance(services.mode, Comparison)
        services.mode.flip_cell(sandbox.board.cursor if is_pointed_at else None)


@opening(in_dialogs=True, brings_a_world=True)
def open_comparison(
    services: Services,
    /,
    a: tuple[Start, World[Any]],
    b: tuple[Start, World[Any]],
    running: bool | None = None,
) -> None:
    """The way into a comparison of two sources from anywhere. Free play on the first lies beneath it."""
    open_in_sandbox(services, a[0], a[1].copy(), running)
    assert isinstance(services.mode, Sandbox)
    comparison = Comparison(services.mode, a, b)
    comparison.board.playback.clock.running = services.mode.board.playback.clock.running
    services.modes.push(comparison)
