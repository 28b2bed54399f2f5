"""What can be done to the cells in a box of a world, with their headings and pockets."""

from typing import Any

from engine import BadInput, Piece, Symmetry, World
from engine.bits.draws import soup
from engine.bits.region import Region
from engine.evidence import Square
from game.board.symmetries import BrushSymmetry, fold


def holds(world: World[Any], box: Region, square: Square) -> bool:
    dx, dy = square[0] - box.x, square[1] - box.y
    if world.edges == "toroidal":
        dx, dy = dx % world.width, dy % world.height
    return 0 <= dx < box.width and 0 <= dy < box.height


def move(world: World[Any], box: Region, dx: int, dy: int, symmetry: Symmetry = Symmetry.SAME) -> Region:
    """Shift the cells, after turning or mirroring them about the box's middle. Returns their new box."""
    piece = Piece.cut(world, *box)
    image = piece.image(symmetry)
    # Rounding towards zero, so that four quarter turns come back to the same place.
    x, y = (
        box.x + dx + int((piece.width - image.width) / 2),
        box.y + dy + int((piece.height - image.height) / 2),
    )
    if not _fits(world, image, x, y):
        raise BadInput("The selection would not fit there, and cells would be lost.")
    world.erase(piece.cells, box.x, box.y)
    world.erase(image.cells, x, y)  # or a cell that is there already would keep its own heading and pockets
    image.paste(world, x, y)
    return Region(x, y, image.width, image.height)


def _fits(world: World[Any], piece: Piece, x: int, y: int) -> bool:
    if world.edges == "bounded":
        return world.place(piece.cells, x, y).count() == piece.population
    return world.edges == "open" or (piece.width <= world.width and piece.height <= world.height)


def clear_outside(world: World[Any], box: Region) -> None:
    piece = Piece.cut(world, *box)
    world.clear()
    piece.paste(world, box.x, box.y)


def fill(world: World[Any], box: Region, density: float, seed: int, symmetry: BrushSymmetry) -> None:
    """With a soup, which has the symmetry about the box's own middle."""
    world.erase(Piece.cut(world, *box).cells, box.x, box.y)
    world.paint(soup(box.width, box.height, density, seed), box.x, box.y)
    fold(world, box, symmetry)
