"""The one find that is shown large."""

from game.board.finds import Find
from game.panels.specimen import Specimen

FANFARE_SECONDS = 2.6

_TURN_SECONDS = 6


class Spotlight:
    """The find on show: the player's choice; or else a first find of a ship; or else each in turn."""

    def __init__(self) -> None:
        self.specimen: Specimen | None = None
        self.is_chosen = False
        self.seconds = 0.0  # that it has been shown
        self._is_event = False

    @property
    def find(self) -> Find | None:
        return self.specimen.find if self.specimen else None

    @property
    def is_celebrating(self) -> bool:
        return self._is_event and self.seconds < FANFARE_SECONDS

    def show(self, find: Find, is_event: bool = False) -> None:
        self.specimen, self.seconds, self._is_event = Specimen(find, is_close_up=True), 0, is_event

    def update(self, seconds: float, others: list[Find], may_move_on: bool) -> None:
        self.seconds += seconds
        if self.specimen:
            self.specimen.update(seconds)
        lively = [find for find in others if find.kind != "still"]
        gives_way = lively and self.find and self.find.kind == "still"
        is_over = may_move_on and not self.is_chosen and (gives_way or self.seconds > _TURN_SECONDS)
        if others and (is_over or not self.specimen):
            lively = lively or others
            place = lively.index(self.find) + 1 if self.find and self.find in lively else 0
            self.show(lively[place % len(lively)])
