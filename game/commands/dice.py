"""The dice, which hunts through rules."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine import Opening, World
from engine.objects import Object, Roll, roll
from engine.opening import View
from engine.rules import Rules
from engine.world import DEFAULT_SIDE
from game.board.board import Board
from game.board.finds import title_of
from game.board.start import Start
from game.commands.rules import set_rules
from game.commands.table import commands_of
from game.jobs import report
from game.services.services import Services

command = commands_of("Rules")

_BERTH = 14  # squares between two creatures of a flock
_IN_VIEW = 2.5  # rows of it


def roll_then(services: Services, like: Rules, nearby: bool, then: Callable[[Roll], object]) -> None:
    seed = services.dice.getrandbits(62)

    def go_on(_: Rules) -> bool:
        report()
        return True

    services.jobs.wait_for("Hunting through rules", lambda: roll(like, seed, nearby, go_on), then)


@command("Roll a rule with a creature", "d")
def roll_dice(board: Board, services: Services, /, nearby: bool = False) -> None:
    """The creature takes over the board, unless that would replace a drawing: then it becomes the stamp."""

    def show(found: Roll) -> None:
        playback = board.playback
        if playback.moment.population and (playback.start.drawn or playback.start.is_drawn_over):
            set_rules(board, services, found.rules)
            if found.creature:
                board.take_stamp(found.creature.piece, title_of(found.creature))
                services.notices.say(f"Your stamp is this rule's {found.creature.description}.", 8)
            return
        start = Start(_showing(found, board.world))
        services.jobs.wait_for("Opening", start.world, lambda world: present(start, world))

    def present(start: Start, world: World[Any]) -> None:
        board.open(start, world)
        board.playback.clock.running = True

    roll_then(services, board.world.rules, nearby, show)


@command("Mutate to a nearby rule", "shift+d")
def mutate(board: Board, services: Services, /) -> None:
    roll_dice(board, services, nearby=True)


def _showing(found: Roll, old: World[Any]) -> Opening:
    """On a torus as large as the old world, so that the next soup is no smaller than the last."""
    opening = found.opening
    width, height = (DEFAULT_SIDE,) * 2 if old.edges == "open" else (old.width, old.height)
    if opening.soup is not None or not found.creature:
        return replace(opening, width=width, height=height)
    world = type(old)(max(width, opening.width), max(height, opening.height), "toroidal", found.rules)
    _add_flock(world, found.creature)
    span = _IN_VIEW * (found.creature.envelope.longer_side + _BERTH)
    view = View(speed=opening.view.speed, span=span if span < min(world.width, world.height) else None)
    return Opening.of(world, title_of(found.creature), opening.caption, view)


def _add_flock(world: World[Any], creature: Object) -> None:
    """In staggered rows, all going one way, so that no two ever meet."""
    sides = min(world.width, 3 * DEFAULT_SIDE), min(world.height, 3 * DEFAULT_SIDE)
    across, down = (max(1, side // (creature.envelope.longer_side + _BERTH)) for side in sides)
    for row in range(down):
        for column in range(across):
            x = (world.width - sides[0]) // 2 + round((column + 0.25 + row % 2 / 2) * sides[0] / across)
            y = (world.height - sides[1]) // 2 + round((row + 0.5) * sides[1] / down)
            creature.piece.paste(world, x - creature.piece.width // 2, y - creature.piece.height // 2)
