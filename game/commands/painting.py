"""Tools, stamps, the clipboard and undo."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from engine import BadInput
from engine.formats.rle import write_cells
from engine.opening import trimmed
from engine.rules import Rules
from engine.wording import counted
from game.commands.table import commands_of, following
from game.input.receiving import receive_text
from game.play.brushes import SIZES, SYMMETRIES, Symmetry, Tool, stamps
from game.play.setup import empty_start, new_soup

if TYPE_CHECKING:
    from game.game import Game

command = commands_of("Painting")

TOOL_HINTS: dict[Tool, str] = {
    "pen": "One square at a time. A click on a cell erases it",
    "round": "A round brush",
    "square": "A square brush",
    "spray": "Scatters cells",
    "eraser": "Erases. So does the right button, with any tool",
    "line": "Drag a straight line",
    "rectangle": "Drag the outline of a box",
    "select": "Drag a box to copy, cut or record",
    "pan": "Drag to move the view",
    "compass": "Paints cells with the heading that you choose",
}


@command("Choose a tool", permit="paint")
def tool(game: Game, name: Tool) -> None:
    game.hands.kit.tool, game.is_inspecting = name, False


@command("Next tool", "b")
def next_tool(game: Game, way: int = 1) -> None:
    tools = [name for name in TOOL_HINTS if name != "compass" or game.presenter.has_headings]
    tool(game, following(tools, game.hands.kit.tool, way))
    game.tab = "paint"


@command("Previous tool", "shift+b")
def previous_tool(game: Game) -> None:
    next_tool(game, -1)


@command("The brush's size")
def brush_size(game: Game, notch: int) -> None:
    game.hands.kit.size = SIZES[min(max(notch, 0), len(SIZES) - 1)]


@command("Larger brush", ".", repeats=True)
def larger_brush(game: Game) -> None:
    brush_size(game, SIZES.index(game.hands.kit.size) + 1)


@command("Smaller brush", ",", repeats=True)
def smaller_brush(game: Game) -> None:
    brush_size(game, SIZES.index(game.hands.kit.size) - 1)


@command("How many of the squares under the spray come alive")
def spray_density(game: Game, percent: int) -> None:
    game.hands.kit.spray_density = percent / 100


@command("The compass brush's heading")
def heading(game: Game, direction: int) -> None:
    game.hands.kit.heading = direction


@command("Symmetry", "y", permit="paint")
def symmetry(game: Game, kind: Symmetry | None = None) -> None:
    game.hands.kit.symmetry = kind or following(SYMMETRIES, game.hands.kit.symmetry)


@command("Take a stamp", permit="stamps")
def stamp(game: Game, name: str) -> None:
    kit = game.hands.kit
    if game.visitor and (kit.tool, kit.stamp_name) == ("stamp", name):
        rotate_stamp(game)
    else:
        game.take_stamp(stamps()[name], name)


def _holds_a_stamp(game: Game) -> bool:
    return game.hands.kit.tool == "stamp"


@command("Rotate the stamp", "t", when=_holds_a_stamp, permit="stamps")
def rotate_stamp(game: Game) -> None:
    game.hands.kit.stamp = np.rot90(game.hands.kit.stamp, -1)


@command("Flip the stamp", "shift+t", when=_holds_a_stamp, permit="stamps")
def flip_stamp(game: Game) -> None:
    game.hands.kit.stamp = game.hands.kit.stamp[:, ::-1]


@command("Select all", "ctrl+a")
def select_all(game: Game) -> None:
    game.hands.selection = game.world.region


@command("Copy as RLE", "ctrl+c")
def copy(game: Game) -> None:
    cells, _ = trimmed(game.hands.selected().cells)
    if not cells.size:
        raise BadInput("There are no cells to copy.")
    game.clipboard.put(write_cells(cells, game.world.rules.life))
    game.notify(f"Copied {counted(int(cells.sum()), 'cell')}.", seconds=2)


@command("Cut", "ctrl+x", when=lambda game: game.hands.selection)
def cut(game: Game) -> None:
    copy(game)
    erase_selection(game)


@command("Paste", "ctrl+v")
def paste(game: Game) -> None:
    text = game.clipboard.get()
    if not text.strip():
        raise BadInput("The clipboard holds no text.")
    receive_text(game, text)


@command("Erase the selection, or else clear", "delete backspace", permit="clear")
def erase_selection(game: Game) -> None:
    if game.hands.selection:
        with game.session.edit() as world:
            cells, x, y, _ = game.hands.selected()
            world.erase(cells, x, y)
        game.hands.selection = None
    else:
        clear(game)


@command("Clear the whole field", permit="clear")
def clear(game: Game) -> None:
    """A new start, so that Reset and Save keep what is drawn next."""
    start = empty_start(game.world)
    game.replace_world(start, start.world())
    game.session.clock.running = False  # or each stroke of the next drawing would be eaten in turn
    game.hands.selection = None


@command("New soup", "n", permit="clear")
def soup(game: Game, rules: Rules | None = None) -> None:
    start = new_soup(game.world, rules or game.world.rules, game.soup_density, game.dice.randrange(10**6))
    game.jobs.wait_for("Stirring", start.world, lambda world: game.replace_world(start, world))


@command("Undo", "ctrl+z", when=lambda game: game.session.history.past or game.offers_restore, repeats=True)
def undo(game: Game) -> None:
    if game.offers_restore:
        game.run(("restore_opening",))
    else:
        game.session.undo()


@command("Redo", "ctrl+y ctrl+shift+z", when=lambda game: game.session.history.future, repeats=True)
def redo(game: Game) -> None:
    game.session.redo()
