"""A playlist's scenes, one after another, with their captions, camera moves and fades."""

import logging
import math

from game.board.clock import DEFAULT_SPEED
from game.board.playback import Playback
from game.modes.exhibit.dullness import Scout
from game.modes.exhibit.playlist import Playlist, Scene
from game.panels.board_view import add_board_view
from game.panels.story import add_key
from game.render.automata import artist_of
from game.render.camera import Camera
from game.render.lens import Lens, Point, snapped
from game.services.services import Services
from game.ui.page import Column, Page, add_floating
from game.ui.widgets import Fill

FADE = 0.9  # seconds

_LINGER = 3  # seconds after a scene has gone dull
_SHORTEST = 7  # seconds; time enough to read the caption
_LONGEST_HEADING = 29  # letters; the pixel face would have to shrink for more
_CLOSEST = 5  # squares across the screen
_CAPTION_PLACES = (0.0, 1.0), (1.0, 1.0), (0.02, 0.96), (0.98, 0.96)

log = logging.getLogger("exhibit")


class Show:
    """Plays a playlist for ever."""

    def __init__(self, playlist: Playlist, services: Services, first: int = 0) -> None:
        self._services = services
        self.playlist, self.language = playlist, playlist.languages[0]
        self.number = first - 1  # counts on through the laps
        self.next_scene()

    @property
    def laps(self) -> int:
        return self.number // len(self.playlist.scenes)

    @property
    def scene(self) -> Scene:
        return self.playlist.scenes[self.number % len(self.playlist.scenes)]

    def next_scene(self) -> None:
        for _ in self.playlist.scenes:
            self.number += 1
            try:
                self._begin(self.scene)
            except Exception:
                log.exception("Skipping the scene %r", self.scene.entry.opening)
            else:
                return
        raise RuntimeError("every scene failed")

    def _begin(self, scene: Scene) -> None:
        world = scene.opening.world()
        world.step_as_far_as_possible(scene.entry.skip)
        self.playback, self._camera = Playback(world, self._services.budget), Camera()
        self.playback.clock.running, self.playback.clock.speed = (
            True,
            scene.opening.view.speed or DEFAULT_SPEED,
        )
        self.playback.slow_motion = scene.entry.slow_motion
        self._scout = Scout(world) if scene.opening.soup is not None else None
        self.seconds, self._ends = 0.0, scene.entry.seconds

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        try:
            was_running = self.playback.clock.running
            self.playback.update(seconds, held=self.seconds < FADE / 2)
            self._camera.update(seconds)
            if self.playback.stop and was_running:
                log.warning("In the scene %r: %s", self.scene.entry.opening, self.playback.stop)
            if self.playback.stop or self._is_dull():
                self._ends = min(self._ends, max(self.seconds + _LINGER, _SHORTEST))
        except Exception:
            log.exception("Skipping the rest of the scene %r", self.scene.entry.opening)
            self._ends = 0
        if self.seconds >= self._ends:
            self.next_scene()

    def _is_dull(self) -> bool:
        cycle = self.playback.cycles.cycle
        return bool(
            (cycle and (cycle.period == 1 or self._scout))
            or (self._scout and self._scout.sees_only_ash(self.playback.world.generation))
        )

    def add_board(self, page: Page) -> None:
        lens, snapshot = self._lens(page), self.playback.snapshot(frozenset(self.scene.opening.view.overlays))
        darkness = 1 - min(self.seconds, self._ends - self.seconds) / FADE
        veil = round(255 * min(1, max(0, darkness)))
        add_board_view(
            page, lens, snapshot, self._services.look, veil=veil, **self._services.display.guarding
        )

    def _lens(self, page: Page) -> Lens:
        world, begin, end = self.playback.world, self.scene.opening.view, self.scene.entry.end
        if world.edges == "open" and not (begin.span or begin.center or end.span or end.center):
            return self._camera.lens_for(page.screen, world)  # which follows the cells
        (width, height), size = page.screen[2:], (world.width, world.height)
        whole = min(width / world.width, height / world.height)
        near, far = (
            snapped(min(width, height) / max(span, _CLOSEST) if span else whole)
            for span in (begin.span, end.span or begin.span)
        )
        start: Point = begin.center or (world.width / 2, world.height / 2)
        part = (1 - math.cos(math.pi * min(1, self.seconds / self.scene.entry.seconds))) / 2
        x, y = (a + (b - a) * part for a, b in zip(start, end.center or start, strict=True))
        wraps, zoom = world.edges == "toroidal", near * (far / near) ** part
        if world.edges == "open" or (wraps and self.scene.entry.repeat and min(near, far) >= 1):
            return Lens.endless(page.screen, zoom, (x, y))
        return Lens.on(page.screen, size, wraps, zoom, (x, y))

    def add_caption(self, page: Page) -> None:
        world, say = self.playback.world, self.language.say
        title, caption = say(self.scene.title), say(self.scene.caption)
        others = self.playlist.languages[1:] or [self.language]  # they take turns, a lap each
        subtitle, accent = others[self.laps % len(others)].say(self.scene.caption), artist_of(world).accent

        def fill(column: Column) -> None:
            if len(title) <= _LONGEST_HEADING:
                page.heading(column.row(height=30)[0], title.upper(), 20, accent)
            else:
                column.paragraph(title, 25, accent)
            column.paragraph(caption, 20, "text")
            if subtitle != caption:
                column.paragraph(subtitle, 17, "dim")
            if self.playback.slow_motion:
                self._add_phases(column, accent)

        if title or caption:
            add_floating(
                page,
                page.screen,
                560,
                _CAPTION_PLACES[self.number % len(_CAPTION_PLACES)],
                fill,
                f"{accent} 60",
            )

    def _add_phases(self, column: Column, accent: str) -> None:
        page, say, names, phase = (
            column.page,
            self.language.say,
            self.playback.world.phase_names,
            self.playback.phase,
        )
        for number, box in enumerate(column.row(*[1] * len(names), height=7)):
            page.add(Fill, box, color=accent if number == phase else "outline", radius=box[3])
        page.heading(
            column.row(height=24)[0],
            "" if phase is None else f"{phase + 1} {say(names[phase]).upper()}",
            16,
            "text",
        )
        layers = (
            []
            if phase is None
            else [layer for layer in self.playback.snapshot().layers if layer.squares.count()]
        )
        for number, box in column.grid(range(4), 2, 22):  # always four places, so that the card holds still
            if number < len(layers):
                add_key(page, box, say(layers[number].label), layers[number].color, 17)
