"""Rebuilding a run with another size, edges, seed or automaton."""

from dataclasses import replace
from typing import Any

from engine import Opening, World
from engine.opening import View
from game.board.start import Start
from game.board.timeline import Checkpoint


def rebuilt(start: Start, now: Checkpoint, **changes: Any) -> tuple[Start, World[Any]]:
    """The start and the present with another size, edges or seed, or `automaton` and `settings`."""
    opening = replace(start.opening, **changes, caption="", view=View(speed=start.opening.view.speed))
    opening = replace(opening, title="" if "automaton" in changes else opening.title)
    present = now.world()
    is_closing = present.edges == "open" and opening.edges != "open"
    if is_closing:  # no cell is lost to the new edges
        regions = present.region, start.world().region
        opening = replace(opening, width=max(r.width for r in regions), height=max(r.height for r in regions))
    redraws_headings = "seed" in changes and not (start.drawn or opening.state)  # as --seed does
    if (start.is_soup and not is_closing) or redraws_headings:
        new = Start(opening, symmetry=start.symmetry)
    else:
        new = Start(
            replace(opening, cells=None, at=None, state={}), Checkpoint.of(_moved(start.world(), opening))
        )
    new = replace(new, is_drawn_over=start.is_drawn_over)
    world = new.world() if now.generation == opening.generation else _moved(present, opening)
    if "settings" in changes:
        world.rules = opening.rules
    return new, world


def _moved(world: World[Any], opening: Opening) -> World[Any]:
    world = world.reshaped(opening.width, opening.height, opening.edges, opening.seed)
    if world.automaton != opening.automaton:
        drawing, (x, y, _, _) = world.alive, world.region
        world = opening.kind(
            world.width, world.height, world.edges, opening.rules, world.seed, world.generation
        )
        world.paint(drawing, x, y)
    return world
