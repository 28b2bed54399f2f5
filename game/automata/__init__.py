"""What is special in each automaton's looks and wording. One without a presenter gets the generic one."""

from typing import Any

from engine import World
from game.automata.pivot import PivotPresenter
from game.automata.pocket import PocketPresenter
from game.automata.presenter import Presenter

PRESENTERS: dict[str, Presenter] = {"pocket": PocketPresenter(), "pivot": PivotPresenter()}
_GENERIC = Presenter()


def presenter_of(world: World[Any] | type[World[Any]]) -> Presenter:
    return PRESENTERS.get(world.automaton, _GENERIC)
