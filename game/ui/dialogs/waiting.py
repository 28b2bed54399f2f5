"""What is shown while the game waits for long work."""

from game.tasks import Task
from game.ui.page import Column, Page
from game.ui.panels.notices import add_floating
from game.ui.widgets import Fill

_PATIENCE = 0.25  # seconds before it is worth a word


def add_waiting(page: Page, task: Task) -> None:
    def fill(column: Column) -> None:
        column.paragraph(f"{task.label}… {task.seconds:.1f} s", color="text", align=0.5)
        x, y, width, height = track = column.take(page.px(6), 10)
        page.add(Fill, track, color="outline", radius=height)
        there_and_back = abs(task.seconds % 2 - 1)
        page.add(
            Fill,
            (x + round(width * 0.75 * there_and_back), y, width // 4, height),
            color="accent",
            radius=height,
        )
        page.button(column.row()[0], ("back",), "Cancel")

    if task.seconds > _PATIENCE:
        page.cover()
        add_floating(page, page.screen, 340, (0.5, 0.5), fill, "accent")
