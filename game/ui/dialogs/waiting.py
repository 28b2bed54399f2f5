"""What is shown while the game waits for long work."""

from game.jobs import Job
from game.ui.page import Column, Page
from game.ui.panels.notices import add_floating
from game.ui.widgets import Fill

_PATIENCE = 0.25  # seconds before it is worth a word


def add_waiting(page: Page, job: Job) -> None:
    def fill(column: Column) -> None:
        column.paragraph(f"{job.label}… {job.seconds:.1f} s", color="text", align=0.5)
        x, y, width, height = track = column.take(page.px(6), 10)
        page.add(Fill, track, color="outline", radius=height)
        there_and_back = abs(job.seconds % 2 - 1)
        page.add(
            Fill,
            (x + round(width * 0.75 * there_and_back), y, width // 4, height),
            color="accent",
            radius=height,
        )
        page.button(column.row()[0], ("back",), "Cancel")

    if job.seconds > _PATIENCE:
        page.cover()
        add_floating(page, page.screen, 340, (0.5, 0.5), fill, "accent")
