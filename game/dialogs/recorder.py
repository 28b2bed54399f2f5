"""The recorder: a live preview and a few choices, all with good defaults."""

import math
from collections.abc import Iterator
from functools import partial

import pygame

from game.board.board import Board
from game.board.replay import Cue
from game.commands.table import commands_of
from game.jobs import Job, report
from game.record.choices import CHOICES, Choices, Plan, choices_for, make_plan
from game.record.film import Film
from game.record.gif import expected_bytes
from game.record.recorder import weight
from game.record.sides import log_of
from game.record.takes import Shot
from game.record.versus_film import film_of
from game.render.stills import thumbnail
from game.services.recordings import Planner
from game.services.services import Services
from game.ui.dialog import Dialog, add_frame
from game.ui.page import Column, Page, centered
from game.ui.pictures import Image
from game.ui.sizes import SMALL
from game.ui.widgets import Fill

_STEADY = 0.3  # seconds for which the choices stay as they are before the size is worked out
_LARGEST_PLAYED = 1024**2  # squares of a world; a larger one gets a still preview


command = commands_of("Openings and pictures")


@command("Record a GIF", "g")
def record(board: Board, services: Services, /) -> None:
    if services.recordings.is_live:
        stop_recording(services)
    else:
        services.open_dialog(Recorder(board, services))


@command("Stop the live recording")
def stop_recording(services: Services, /) -> None:
    services.recordings.stop_live()


@command("Cancel the recording")
def cancel_recording(services: Services, /) -> None:
    services.recordings.cancel()


class Recorder(Dialog):
    """The choices for a recording of one board, with a preview that plays."""

    is_animated = True

    def __init__(self, board: Board, services: Services) -> None:
        self._board, self._services = board, services
        self.choices = choices_for(board, services.recordings.last_choices, services.settings.color_view)
        self._preview: Job | None = None
        self._plan: Plan | None = None
        self._film: Film | None = None
        self._shots: Iterator[tuple[Shot, float]] = iter(())
        self._picture: pygame.Surface | None = None
        self._wait = 0.0
        self._replan()

    @command()
    def change_choice(self, /, name: str, way: int) -> None:
        values = list(CHOICES[name].values)
        self.choices = self.choices | {name: values[(values.index(self.choices[name]) + way) % len(values)]}
        self._replan()

    @command()
    def start_recording(self, /) -> None:
        """A refusal leaves the choices open."""
        recordings, suffix = self._services.recordings, self.choices["suffix"]
        if self.choices["what"] == "live":
            recordings.go_live(log_of(self._board), self._planner, suffix)
        else:
            recordings.make(self._planner(), suffix)
        recordings.last_choices = self.choices
        self._services.close_dialog()

    def close(self) -> None:
        if self._preview:
            self._preview.cancel()

    def _planner(self, cues: list[Cue] | None = None) -> Planner:
        theme, display = self._services.look.theme, self._services.display
        return make_plan(self._board, self.choices, theme, display.allows_flashing, cues)

    def _replan(self) -> None:
        planner = self._planner()

        def prepare() -> tuple[Plan, Film, pygame.Surface | None]:
            plan = planner()
            film = film_of(plan.take, plan.options, report)
            is_large = film.squares > _LARGEST_PLAYED
            return plan, film, thumbnail(film.opening.world(), plan.options.theme) if is_large else None

        def show(prepared: tuple[Plan, Film, pygame.Surface | None]) -> None:
            self._plan, film, still = prepared
            self._film, self._picture = None if still else film, still or self._picture
            self._size, self._shots, self._wait = film.size, iter(()), 0
            self._until_weighing = _STEADY

        self.close()
        self._weight, self._until_weighing = "", math.inf
        self._plan, self._preview = None, self._services.jobs.start(prepare, show)

    def _weigh(self) -> None:
        def tell(size: int) -> None:
            limit = self.choices["limit"] or size
            self._weight = f"about {weight(size)}" if size <= limit else f"shrunk to fit {weight(limit)}"

        self._until_weighing = math.inf
        if self._film and self.choices["suffix"] == ".gif" and self.choices["what"] != "live":
            self._preview = self._services.jobs.start(partial(expected_bytes, self._film, report), tell)

    def update(self, seconds: float) -> None:
        self._until_weighing -= seconds
        if self._until_weighing <= 0:
            self._weigh()
        self._wait -= seconds
        if self._film and self._wait <= 0:
            if not (following := next(self._shots, None)):
                self._shots = self._film.shots()
                following = next(self._shots)
            shot, time = following
            self._picture, self._wait = (
                self._film.draw(shot.snapshot, time),
                max(0, self._wait + shot.seconds),
            )

    def add(self, page: Page) -> None:
        room = add_frame(page, "Record", 860, 560)
        preview, side = (
            page.split(room, 1, -350, gap=16) if room[2] > room[3] else page.split(room, 1, 2, down=True)
        )
        self._add_preview(page, preview)
        rows, go = page.split(side, 1, -42, down=True)
        with page.column(rows, "recorder") as column:
            self._add_choices(column, self.choices)
        page.first_focus = ("start_recording",)
        page.button(
            go,
            page.first_focus,
            "START" if self.choices["what"] == "live" else "RECORD",
            "record",
            12,
            "pixel",
            is_on=True,
            is_solid=True,
            color="coral",
        )

    def _add_preview(self, page: Page, box: tuple[int, int, int, int]) -> None:
        screen, words = page.split(box, 1, -40, down=True)
        page.add(Fill, screen, color="background")
        if self._picture:
            fitted = self._picture.get_rect().fit(screen)
            page.add(
                Image,
                centered(screen, max(1, fitted.width), max(1, fitted.height)),
                image=self._picture,
                **self._services.display.guarding,
            )
        text = (
            f"{self._size[0]} × {self._size[1]} · {self._plan.summary}"
            + f" · {self._weight}" * bool(self._weight)
            if self._plan
            else "Preparing the preview…"
        )
        Column(page, words).paragraph(text, SMALL, align=0.5)

    def _add_choices(self, column: Column, choices: Choices) -> None:
        for name, choice in CHOICES.items():
            if choices["what"] not in choice.takes:
                continue
            if isinstance(choices[name], bool):
                column.switch(choice.label, ("change_choice", name, 1), choices[name], choice.hint)
            else:
                column.stepper(
                    column.labelled(choice.label),
                    choice.values[choices[name]],
                    ("change_choice", name),
                    choice.hint,
                )
