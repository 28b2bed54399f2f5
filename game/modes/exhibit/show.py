"""A playlist's scenes, one after another, with their captions and fades."""

import logging

from game.modes.exhibit.brush import take_up_brush
from game.modes.exhibit.cards import add_card, add_phases, add_title
from game.modes.exhibit.dullness import Scout
from game.modes.exhibit.hand import TURN, GhostHand
from game.modes.exhibit.playlist import Playlist
from game.modes.exhibit.scene import Scene
from game.modes.exhibit.shine import add_shine
from game.panels.board_view import add_board_view
from game.render.automata import artist_of
from game.services.services import Services
from game.ui.page import Column, Page

FADE = 0.9  # seconds

_LINGER = 3  # seconds after a scene has gone dull
_SHORTEST = 7  # seconds; time enough to read the caption
_CAPTION_PLACES = (0.0, 1.0), (1.0, 1.0), (0.02, 0.96), (0.98, 0.96)

log = logging.getLogger("exhibit")


class Show:
    """A playlist being played for ever. One that `invites` has the ghost hand draw on it."""

    def __init__(self, playlist: Playlist, services: Services, first: int = 0, invites: bool = False) -> None:
        self._services, self._invites = services, invites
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
        self.board = board = scene.new_board(self._services.budget, self.laps)
        board.playback.slow_motion = scene.entry.slow_motion
        self._scout = Scout(board.world) if scene.opening.soup is not None else None
        self.seconds, self._ends = 0.0, scene.entry.seconds
        self._hand: GhostHand | None = None
        if self._invites:
            take_up_brush(board)  # now, in the dark, as the trials could cost the first touch a frame

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        try:
            self._play(seconds)
        except Exception:
            log.exception("Skipping the rest of the scene %r", self.scene.entry.opening)
            self._ends = 0
        if self.seconds >= self._ends:
            self.next_scene()

    def _play(self, seconds: float) -> None:
        playback, entry = self.board.playback, self.scene.entry
        if self._hand:
            self._hand.update(seconds)
        elif self._invites and self.seconds >= self._hand_comes:
            self._hand = GhostHand(self.board, self.number)
        was_running = playback.clock.running
        self.board.update(seconds, is_held=self.seconds < FADE / 2 + (entry.hold or 0))
        if playback.stop and was_running:
            log.warning("In the scene %r: %s", entry.opening, playback.stop)
        is_for_the_hand = self._hand or not isinstance(entry.hand, bool) or entry.play
        if playback.stop or (not is_for_the_hand and self._is_dull()):
            self._ends = min(self._ends, max(self.seconds + _LINGER, _SHORTEST))

    @property
    def _hand_comes(self) -> float:
        entry = self.scene.entry
        if not isinstance(entry.hand, bool):
            return entry.hand
        has_time = entry.hand and not entry.slow_motion and self._ends >= _SHORTEST + TURN
        return entry.seconds - TURN if has_time else entry.seconds

    def _is_dull(self) -> bool:
        cycle = self.board.playback.cycles.cycle
        return bool(
            (cycle and (cycle.period == 1 or self._scout))
            or (self._scout and self._scout.sees_only_ash(self.board.world.generation))
        )

    def add_board(self, page: Page) -> None:
        lens, services = self.board.camera.lens_for(page.screen, self.board.world), self._services
        darkness = 1 - min(self.seconds, self._ends - self.seconds) / FADE
        veil = round(255 * min(1, max(0, darkness)))
        add_board_view(
            page, lens, self.board.snapshot(), services.look, veil=veil, **services.display.guarding
        )
        add_shine(page, self.board)

    def add_hand(self, page: Page) -> None:
        if self._hand:
            self._hand.add(page)

    def add_caption(self, page: Page) -> None:
        playback, scene, say = self.board.playback, self.scene, self.language.say
        title, caption = say(scene.title), say(scene.caption)
        others = self.playlist.languages[1:] or [self.language]  # they take turns, a lap each
        subtitle, accent = (
            others[self.laps % len(others)].say(scene.caption),
            artist_of(playback.world).accent,
        )

        def fill(column: Column) -> None:
            add_title(column, title, accent)
            column.paragraph(caption, 20, "text")
            if subtitle != caption:
                column.paragraph(subtitle, 17, "dim")
            if playback.slow_motion:
                add_phases(column, playback, self.language, accent)

        is_drawn_over = playback.edits and scene.entry.hand is True  # which the caption did not foresee
        if (title or caption) and not is_drawn_over:
            place = _CAPTION_PLACES[self.number % len(_CAPTION_PLACES)]
            add_card(page, page.screen, 560, place, fill, f"{accent} 60")
