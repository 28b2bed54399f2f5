"""Tools, stamps, the clipboard and undo."""

from engine.rules import Rules
from game.board.board import Board
from game.board.brushes import SIZES, Tool, stamps
from game.board.start import empty_start, new_soup
from game.board.symmetries import BrushSymmetry, offered
from game.commands.openings import offers_restore, restore_opening
from game.commands.table import commands_of, following
from game.services.services import Services

command = commands_of("Painting")

TOOL_HINTS: dict[Tool, str] = {
    "pen": "One square at a time. A click on a cell erases it",
    "round": "A round brush",
    "square": "A square brush",
    "spray": "Scatters cells",
    "eraser": "Erases. So does the right button, with any tool",
    "line": "Drag a straight line",
    "rectangle": "Drag the outline of a box",
    "select": "Drag a box around cells, then drag the box to move them",
    "pan": "Drag to move the view",
    "compass": "Paints cells with the heading that you choose",
}


@command("Choose a tool")
def tool(board: Board, /, name: Tool) -> None:
    board.painter.kit.tool, board.is_inspecting = name, False


@command("Next tool", "b")
def next_tool(board: Board, /, way: int = 1) -> None:
    tools = [name for name in TOOL_HINTS if name != "compass" or board.artist.has_headings]
    tool(board, following(tools, board.painter.kit.tool, way))


@command("Previous tool", "shift+b")
def previous_tool(board: Board, /) -> None:
    next_tool(board, -1)


@command("The brush's size")
def brush_size(board: Board, /, notch: int) -> None:
    board.painter.kit.size = SIZES[min(max(notch, 0), len(SIZES) - 1)]


@command("Larger brush", ".", repeats=True)
def larger_brush(board: Board, /) -> None:
    brush_size(board, SIZES.index(board.painter.kit.size) + 1)


@command("Smaller brush", ",", repeats=True)
def smaller_brush(board: Board, /) -> None:
    brush_size(board, SIZES.index(board.painter.kit.size) - 1)


@command("How many of the squares under the spray come alive")
def spray_density(board: Board, /, percent: int) -> None:
    board.painter.kit.spray_density = percent / 100


@command("The compass brush's heading")
def heading(board: Board, /, direction: int) -> None:
    board.painter.kit.heading = direction


@command("Brush and soup symmetry", "y")
def symmetry(board: Board, /, kind: BrushSymmetry | None = None) -> None:
    board.painter.kit.symmetry = kind or following(offered(board.world.rules), board.painter.kit.symmetry)


@command("Take a stamp")
def stamp(board: Board, /, name: str) -> None:
    board.take_stamp((stamps() | board.stamps)[name], name)


@command("Turn the stamp", "t", when=lambda board: board.painter.kit.tool == "stamp")
def rotate_stamp(board: Board, /) -> None:
    board.painter.kit.stamp = board.painter.kit.stamp.turned()


@command("Mirror the stamp", "shift+t", when=lambda board: board.painter.kit.tool == "stamp")
def flip_stamp(board: Board, /) -> None:
    board.painter.kit.stamp = board.painter.kit.stamp.mirrored()


@command("Select all", "ctrl+a")
def select_all(board: Board, /) -> None:
    board.painter.selection = board.world.region


@command("Erase the selection, or else clear", "delete backspace")
def erase_selection(board: Board, /) -> None:
    if board.painter.selection:
        with board.playback.edit() as world:
            piece, x, y = board.painter.selected()
            world.erase(piece.cells, x, y)
        board.painter.selection = None
    else:
        clear(board)


@command("Clear the whole field")
def clear(board: Board, /) -> None:
    """A new start, so that Reset and Save keep what is drawn next."""
    start = empty_start(board.world)
    board.replace_world(start, start.world())
    board.playback.clock.running = False  # or each stroke of the next drawing would be eaten in turn
    board.painter.selection = None


@command("New soup", "n")
def soup(board: Board, services: Services, /, rules: Rules | None = None) -> None:
    seed, kind = services.dice.randrange(10**6), board.painter.kit.symmetry
    start = new_soup(board.world, rules or board.world.rules, board.soup_density, seed, kind)
    services.jobs.wait_for("Stirring", start.world, lambda world: board.replace_world(start, world))


@command(
    "Undo",
    "ctrl+z",
    when=lambda board, services: board.playback.history.past or offers_restore(services),
    repeats=True,
)
def undo(board: Board, services: Services, /) -> None:
    if offers_restore(services):
        restore_opening(services)
    else:
        board.playback.undo()


@command("Redo", "ctrl+y ctrl+shift+z", when=lambda board: board.playback.history.future, repeats=True)
def redo(board: Board, /) -> None:
    board.playback.redo()
