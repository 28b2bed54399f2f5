"""The other modes that an exhibit offers, each with a memory that never reaches the disk."""

import datetime

from game.modes.challenges.level_select import lessons
from game.modes.exhibit.scene import Game, Scene
from game.modes.hunt.mode import Hunt
from game.modes.invasion.mode import Invasion
from game.modes.invasion.pilot import Pilot
from game.modes.invasion.scores import Scores
from game.services.services import Services
from game.storage.progress import Progress


class Games:
    """The way into the lessons, Invasion and the hunt, for a visitor or as a scene of the show."""

    def __init__(self, services: Services) -> None:
        self._services, self._scores = services, Scores()
        self._pilot: Pilot | None = None  # who plays Invasion while it is on show

    @property
    def todays_scores(self) -> Scores:
        self._scores.table = [score for score in self._scores.table if score.day == datetime.date.today()]
        return self._scores

    def open(self, game: Game, scene: Scene) -> None:
        services = self._services
        if game == "lessons":
            lessons(services)
        elif game == "invasion":
            services.modes.push(Invasion(services, self.todays_scores))
        else:
            services.modes.push(Hunt(services, scene.rules, is_kept=False))

    def put_on_show(self, game: Game, scene: Scene) -> None:
        if game == "invasion":  # with scores of its own, so that the day's best is a visitor's
            self._services.modes.push(invasion := Invasion(self._services, Scores()))
            self._pilot = Pilot(invasion.round)
        else:
            self.open(game, scene)

    def play_on_show(self) -> None:
        if self._pilot:
            self._pilot.play()

    def hand_over(self, scene: Scene) -> None:
        """The game on show becomes the visitor's, and a round of Invasion begins anew."""
        if self._pilot:
            self._pilot = None
            self._services.modes.pop()
            self.open("invasion", scene)

    def forget_visitor(self) -> None:
        self._services.progress, self._pilot = Progress(), None
