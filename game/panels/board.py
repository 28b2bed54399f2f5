"""The board and the status line above it."""

from msgspec.structs import replace

from engine.evidence import Square
from game.board.board import Board
from game.commands.table import offers
from game.panels.board_view import add_board_view
from game.panels.objects import add_labels
from game.render.fonts import shortened, text_width
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Page, inset
from game.ui.sizes import SMALL
from game.ui.widgets import Fill, Ring


def add_board(
    page: Page,
    box: Box,
    board: Board,
    services: Services,
    framed: bool = True,
    shows_seam: bool = True,
    repeats: bool = False,
) -> None:
    """The board that presses paint on. With `repeats`, a torus goes on past its edges to fill the box."""
    lens, snapshot = board.camera.lens_for(box, board.world), board.snapshot(_aim(board, services))
    board.camera.repeats = repeats
    page.board = board.camera.reach
    if framed:
        page.add(
            Ring,
            inset(page.board, -page.px(2)),
            color="outline",
            line=max(1, page.px(1.5)),
            radius=page.px(3),
        )
    add_board_view(
        page,
        lens,
        snapshot if services.settings.motion else replace(snapshot, motion=None),
        services.look,
        page.board,
        cursor=board.cursor if board.is_inspecting or services.interface.shows_cursor else None,
        evidence=board.evidence if board.is_inspecting else None,
        selection=board.painter.selection,
        shows_seam=framed and shows_seam,
        **({} if services.dialog else services.display.guarding),
    )
    add_labels(page, lens, board)


def _aim(board: Board, services: Services) -> Square | None:
    """Where a press would paint."""
    interface = services.interface
    if services.is_modal or not offers(services, "begin_stroke"):
        return None
    if interface.pointer and interface.is_on_board(interface.pointer):
        return board.camera.lens.pick(interface.pointer)
    return board.cursor if interface.shows_cursor else None


def panel_conditions(board: Board, services: Services) -> object:
    """All that a panel depends on, if it shows nothing of the passing generations."""
    playback = board.playback
    changes = services.commands_run, services.jobs.finished, playback.edits, playback.start
    return changes, board.painter.selection, playback.phase, services.settings


def add_status(page: Page, box: Box, board: Board, services: Services) -> None:
    add_state(page, add_counter(page, box, board, services), board, align=1)


def add_counter(page: Page, box: Box, board: Board, services: Services) -> Box:
    """The generation, and the run's fate if it is known. Returns the room left on their right."""
    playback, world = board.playback, board.world
    x, y, width, height = box
    counter = f"GEN {world.generation:06}"
    used = text_width(counter, "pixel", page.pixel_size(12))
    page.heading((x, y, used, height), counter, color="text")
    fate = "Cannot go on" if playback.stop else board.spotter.badge or playback.cycles.badge
    if badge := "Smoothing flashes" if services.display.guard.is_smoothing else fate:
        size = text_width(badge, "body", page.px(SMALL)) + page.px(16)
        pill = x + used + page.px(8), y + page.px(4), size, height - page.px(9)
        page.add(Fill, pill, color="accent 25", radius=height)
        page.text(pill, badge, SMALL, "accent", 0.5)
        used += size + page.px(8)
    used += page.px(14)
    return x + used, y, max(0, width - used), height


def add_state(page: Page, box: Box, board: Board, align: float) -> None:
    playback, world = board.playback, board.world
    state = "Slow motion" if playback.slow_motion else "Running"
    state = "Seeking" if playback.target is not None else state if playback.clock.running else "Paused"
    shape = "endless plane" if world.edges == "open" else f"{world.width} × {world.height} · {world.edges}"
    title = playback.start.opening.title or str(world.rules.life)
    spare = box[2] - text_width(f"{state} ·  · {shape}", "body", page.px(SMALL))
    middle = [shortened(title, "body", page.px(SMALL), spare)] * (spare > page.px(40))
    page.text(box, " · ".join([state, *middle, shape]), SMALL, "dim", align)
