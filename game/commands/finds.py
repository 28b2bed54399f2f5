"""What can be done with a find, be it on a card or on the board."""

from dataclasses import replace

from engine.objects import Object, as_object
from game.board.finds import Find, title_of
from game.board.start import Start, empty_start
from game.commands.table import commands_of, run
from game.record.choices import Plan, plan_for_object
from game.record.options import Options
from game.record.takes import OpeningTake
from game.services.services import Services

command = commands_of()

_GROWTH_GENERATIONS, _GROWTH_SPEED = 200, 20


@command("Take it as a stamp")
def stamp_find(services: Services, /, find: Find, title: str = "") -> None:
    """Where there is no board under its rules to stamp it on, it gets an empty one."""
    boards = [mode.board for mode in services.modes if mode.board]
    if boards and boards[-1].world.rules == find.rules:
        while not services.board:
            services.modes.pop()
    else:
        start = empty_start(find.piece.opening(find.rules).world())
        run(services, ("open_in_sandbox", start, start.world(), False))
    if services.board:
        services.board.take_stamp(find.piece, title or title_of(find))


@command("Play it alone, on the endless plane if the automaton has one")
def open_find(services: Services, /, find: Find, title: str = "") -> None:
    shown = find.opening(title or title_of(find))
    alone = replace(find.piece.opening(find.rules), title=shown.title, caption=shown.caption, view=shown.view)
    start = Start(alone if alone.edges == "open" else shown)
    run(services, ("open_in_sandbox", start, start.world(), True))
    proven = isinstance(find, Object) and as_object(
        find.rules, find.piece, find.period
    )  # a file may be wrong
    if services.board and proven:
        services.board.spotter.follow(proven, *start.opening.corner())


@command("Record its loop as a GIF")
def record_find(services: Services, /, find: Find, title: str = "") -> None:
    theme, allows_flashing = services.look.theme, services.display.allows_flashing
    if isinstance(find, Object):
        plan = plan_for_object(replace(find, name=title or title_of(find)), theme, allows_flashing)
    else:
        take = OpeningTake(find.opening(title), _GROWTH_GENERATIONS, _GROWTH_SPEED)
        plan = Plan(take, Options(theme=theme, framing="action", allow_flashing=allows_flashing), "")
    services.recordings.make(lambda: plan)
