"""The recorder: a live preview and a few choices, all with good defaults."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from game.record.choices import CHOICES, Choices, Plan, choices_for, make_plan
from game.record.film import Film
from game.record.takes import Shot
from game.render.stills import thumbnail
from game.ui.dialogs.dialog import Dialog
from game.ui.page import Column, Page, centered
from game.ui.pictures import Image
from game.ui.sizes import SMALL
from game.ui.widgets import Fill

if TYPE_CHECKING:
    from game.game import Game

_LARGEST_PLAYED = 1024**2  # squares of a world; a larger one gets a still preview


class _Unwanted(Exception):
    """Framing a preview can take long, and by then the player may have moved on."""


class Recorder(Dialog):
    is_animated = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.choices = choices_for(game)
        self._plan: Plan | None = None
        self._film: Film | None = None
        self._shots: Iterator[tuple[Shot, float]] = iter(())
        self._picture: pygame.Surface | None = None
        self._wait, self._is_closed = 0.0, False
        self._replan()

    def change(self, name: str, way: int) -> None:
        values = list(CHOICES[name].values)
        self.choices = self.choices | {name: values[(values.index(self.choices[name]) + way) % len(values)]}
        self._replan()

    def start(self) -> None:
        self.game.studio.start(self.choices)  # first, so that a refusal leaves the choices open
        self.close()

    def close(self) -> None:
        self._is_closed = True
        super().close()

    def _replan(self) -> None:
        choices, planner = self.choices, make_plan(self.game, self.choices)

        def is_wanted() -> bool:
            return choices is self.choices and not (self._is_closed or self.game.is_over)

        def pulse() -> None:
            if not is_wanted():
                raise _Unwanted

        def prepare() -> tuple[Plan, Film, pygame.Surface | None] | None:
            with suppress(_Unwanted):
                pulse()
                plan = planner()
                film = Film(plan.take, plan.options, pulse)
                is_large = film.opening.width * film.opening.height > _LARGEST_PLAYED
                return plan, film, thumbnail(film.opening.world(), plan.options.theme) if is_large else None
            return None

        def show(prepared: tuple[Plan, Film, pygame.Surface | None] | None) -> None:
            if prepared and is_wanted():
                self._plan, film, still = prepared
                self._film, self._picture = None if still else film, still or self._picture
                self._size, self._shots, self._wait = film.size, iter(()), 0

        self._plan = None
        self.game.jobs.start(prepare, show)

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if self._film and self._wait <= 0:
            if not (following := next(self._shots, None)):
                self._shots = self._film.shots()
                following = next(self._shots)
            shot, time = following
            self._picture, self._wait = self._film.draw(shot.scene, time), max(0, self._wait + shot.seconds)

    def add(self, page: Page) -> None:
        room = self.frame(page, "Record", 860, 530)
        preview, side = (
            page.split(room, 1, -350, gap=16) if room[2] > room[3] else page.split(room, 1, 2, down=True)
        )
        self._add_preview(page, preview)
        rows, go = page.split(side, 1, -42, down=True)
        with page.column(rows, "recorder") as column:
            self._add_choices(column, self.choices)
        page.first_focus = self.do(self.start)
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
                **self.game.guarding,
            )
        text = (
            f"{self._size[0]} × {self._size[1]} · {self._plan.summary}"
            if self._plan
            else "Preparing the preview…"
        )
        Column(page, words).paragraph(text, SMALL, align=0.5)

    def _add_choices(self, column: Column, choices: Choices) -> None:
        for name, choice in CHOICES.items():
            if choices["what"] not in choice.takes:
                continue
            if isinstance(choices[name], bool):
                column.switch(choice.label, self.do(self.change, name, 1), choices[name], choice.hint)
            else:
                column.stepper(
                    column.labelled(choice.label),
                    choice.values[choices[name]],
                    self.do(self.change, name),
                    choice.hint,
                )
