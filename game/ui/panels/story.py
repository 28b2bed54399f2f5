"""What this automaton is, what each step does, and how the field is doing."""

from game.render.camera import Box
from game.ui.page import Column, Page
from game.ui.pictures import Graph
from game.ui.sizes import BODY
from game.ui.widgets import Fill, Widget

_LEGEND_ROW = 23


def add_story(page: Page, box: Box) -> None:
    world = page.game.world
    legend_height = 46 + _LEGEND_ROW * (1 + max(3, len(world.legend)))
    spare = box[3] / page.scale - legend_height
    graph_height = min(130, max(spare - 500, 84))
    head, steps, legend, *graph = page.split(
        box, -92, 1, -legend_height, *[-graph_height] * (spare > 420), gap=8, down=True
    )
    column = Column(page, (head[0] + page.px(6), head[1], head[2] - page.px(12), head[3]))
    page.heading(column.take(page.px(48), 0), world.title.upper(), 28, "accent", glow=True)
    column.paragraph(world.tagline)
    page.steady_column(page.card(steps), "steps", add_steps)
    add_legend(Column(page, page.card(legend)))
    for box in graph:
        column = Column(page, page.card(box))
        column.heading("Population")
        page.add(
            Graph,
            column.take(column.left_over - page.px(3)),
            values=tuple(count for _, count in page.game.session.populations),
        )


def add_steps(column: Column) -> None:
    page, session = column.page, column.page.game.session
    about = session.start.about
    if about.caption:
        column.heading(about.title or "This opening")
        column.paragraph(about.caption, color="text")
    column.heading("Each step")
    for phase, text in enumerate(page.game.presenter.phase_texts(session.world)):
        is_lit = phase == session.phase
        x, y, _, _ = box = column.paragraph(text, BODY - 0.7, "text" if is_lit else "dim", indent=24)
        page.heading(
            (x + page.px(2), y, page.px(20), page.px(18)),
            str(phase + 1),
            color="accent" if is_lit else "accent 45",
        )
        page.control(
            Widget,
            box,
            ("show_phase", phase),
            f"Show the next step at this phase: {session.world.phase_names[phase]}",
        )


def add_legend(column: Column) -> None:
    page, game = column.page, column.page.game
    scene, moment = game.session.scene(), game.session.moment
    if scene.phase is None:
        column.heading("On the field")
        rows = [("Living cells", "life", moment.population)]
        rows += [(mark.label, mark.color, moment.counts[mark.name]) for mark in game.world.legend]
    else:
        column.heading(f"{scene.phase + 1} {game.world.phase_names[scene.phase]}")
        rows = [(layer.label, layer.color, layer.squares.count()) for layer in scene.layers]
    for label, color, count in rows:
        digits = f"{count:,}"
        key, number = page.split(
            column.take(page.px(_LEGEND_ROW), 0), 1, -min(110, 12.2 * len(digits)), gap=2
        )
        add_key(page, key, label, color if game.look.color_view else "life")
        page.heading(number, digits, color=color, align=1)


def add_key(page: Page, box: Box, label: str, color: str, size: float = BODY) -> None:
    x, y, width, height = box
    side, indent = page.px(size * 0.9), page.px(size * 1.5)
    page.add(Fill, (x, y + (height - side) // 2, side, side), color=color, radius=side // 4)
    page.text((x + indent, y, width - indent, height), label, size)
