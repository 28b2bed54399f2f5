"""Messages that lie over any mode's screen."""

from game.jobs import Job
from game.render.fonts import text_width
from game.render.lens import Box
from game.services.notices import Notice
from game.services.recordings import Recordings
from game.services.services import Services
from game.ui.page import Column, Page, add_floating
from game.ui.sizes import BODY, PADDING, SMALL
from game.ui.widgets import Fill, Widget

_PATIENCE = 0.25  # seconds before a wait is worth a word


def add_messages(page: Page, services: Services) -> None:
    """Where the mode has room for them."""
    if not (box := page.message_area):
        return
    if services.recordings.is_live or services.recordings.is_busy:
        _add_recording(page, box, services.recordings)
    if services.drafts.problem:
        _add_unsaved(page, box, services.drafts.problem)
    if services.notices.current and not services.dialog:
        _add_notice(page, box, services.notices.current, with_offers=True)


def add_notice_over_dialog(page: Page, notice: Notice | None) -> None:
    if notice and notice.is_over_dialog:
        _add_notice(page, page.screen, notice, with_offers=False)


def _add_notice(page: Page, box: Box, notice: Notice, with_offers: bool) -> None:
    def fill(column: Column) -> None:
        column.paragraph(notice.text, color="text", align=0.5)
        if notice.offers and with_offers:
            *places, close = column.row(*[1] * len(notice.offers), -34)
            for (label, call), place in zip(notice.offers.items(), places, strict=True):
                page.button(place, call, label)
            page.button(close, ("dismiss",), icon="close")
        else:
            page.control(Widget, column.box, ("dismiss",))

    width = max(
        text_width(notice.text, "body", page.px(BODY)) / page.scale + 2 * PADDING + 4,
        150 * len(notice.offers) + 70,
    )
    add_floating(page, box, min(width, 560), (0.5, 0), fill, "coral" if notice.is_error else "accent")


def _add_unsaved(page: Page, box: Box, problem: str) -> None:
    """It cannot be dismissed, and goes when the work is safe."""

    def fill(column: Column) -> None:
        column.paragraph("Your work is not being kept", color="coral")
        column.paragraph(problem, SMALL)
        page.button(column.row()[0], ("save_elsewhere",), "Save elsewhere", "save")

    add_floating(page, box, 270, (0, 1), fill, "coral")


def _add_recording(page: Page, box: Box, recordings: Recordings) -> None:
    def fill(column: Column) -> None:
        label, button = column.row(1, -70, height=24)
        if recordings.is_live:
            page.text(label, "Recording live", SMALL + 1)
            page.button(button, ("stop_recording",), "Stop", size=SMALL)
        else:
            page.text(
                label, f"Making the {recordings.suffix[1:].upper()}: {recordings.progress:.0%}", SMALL + 1
            )
            page.button(button, ("cancel_recording",), "Cancel", size=SMALL)

    add_floating(page, box, 250, (1, 1), fill, "coral")


def add_waiting(page: Page, job: Job | None) -> None:
    """What is shown while play waits for long work."""
    if not (job and job.seconds > _PATIENCE):
        return
    if not page.message_area:  # a screen without words for it still must not seem to have hung
        _add_runner(page, (0, 0, page.screen[2], page.px(8)), job.seconds)
        return

    def fill(column: Column) -> None:
        column.paragraph(f"{job.label}… {job.seconds:.1f} s", color="text", align=0.5)
        _add_runner(page, column.take(page.px(6), 10), job.seconds)
        page.button(column.row()[0], ("back",), "Cancel")

    page.cover()
    add_floating(page, page.screen, 340, (0.5, 0.5), fill, "accent")


def _add_runner(page: Page, track: Box, seconds: float) -> None:
    x, y, width, height = track
    page.add(Fill, track, color="outline", radius=height)
    there_and_back = abs(seconds % 2 - 1)
    runner = x + round(width * 0.75 * there_and_back), y, width // 4, height
    page.add(Fill, runner, color="accent", radius=height)
