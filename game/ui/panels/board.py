"""The board and the status line above it."""

from game.render.camera import Box
from game.render.fonts import shortened, text_width
from game.ui.page import Page, inset
from game.ui.pictures import Board
from game.ui.sizes import SMALL
from game.ui.widgets import Fill, Ring


def add_board(page: Page, box: Box, framed: bool = True) -> None:
    game = page.game
    lens = game.camera.lens_for(box, game.world)
    page.board = lens.area
    if framed:
        page.add(
            Ring, inset(lens.area, -page.px(2)), color="outline", line=max(1, page.px(1.5)), radius=page.px(3)
        )
    shows_cursor = game.is_inspecting or game.shows_cursor
    page.add(
        Board,
        lens.area,
        lens=lens,
        scene=game.scene(),
        look=game.look,
        cursor=game.cursor if shows_cursor else None,
        evidence=game.session.moment.evidence(game.cursor) if game.is_inspecting else None,
        selection=game.hands.selection,
        shows_seam=framed and not game.visitor,
        **({} if game.dialog else game.guarding),
    )


def add_status(page: Page, box: Box) -> None:
    session, world = page.game.session, page.game.world
    x, y, width, height = box
    counter = f"GEN {world.generation:06}"
    used = text_width(counter, "pixel", page.pixel_size(12))
    page.heading((x, y, used, height), counter, color="text")
    fate = "Cannot go on" if session.stop else session.fate.badge
    if badge := "Smoothing flashes" if page.game.guard.is_smoothing else fate:
        size = text_width(badge, "body", page.px(SMALL)) + page.px(16)
        pill = x + used + page.px(8), y + page.px(4), size, height - page.px(9)
        page.add(Fill, pill, color="accent 25", radius=height)
        page.text(pill, badge, SMALL, "accent", 0.5)
        used += size + page.px(8)
    state = "Slow motion" if session.slow_motion else "Running"
    state = "Seeking" if session.target is not None else state if session.clock.running else "Paused"
    room = width - used - page.px(10)
    shape = "endless plane" if world.edges == "open" else f"{world.width} × {world.height} · {world.edges}"
    title = session.start.about.title or str(world.rules.life)
    spare = room - text_width(f"{state} ·  · {shape}", "body", page.px(SMALL + 0.7))
    middle = [shortened(title, "body", page.px(SMALL + 0.7), spare)] * (spare > page.px(40))
    page.text((x + width - room, y, room, height), " · ".join([state, *middle, shape]), SMALL + 0.7, "dim", 1)
