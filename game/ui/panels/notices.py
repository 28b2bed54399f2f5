"""Messages that lie over the board."""

from collections.abc import Callable

from game.render.camera import Box
from game.render.fonts import text_width
from game.ui.page import Column, Page, inset
from game.ui.sizes import BODY, GAP, PADDING, SMALL
from game.ui.widgets import Fill, Widget

CAPTION_SECONDS = 9


def add_floating(
    page: Page,
    box: Box,
    width: float,
    place: tuple[float, float],
    fill: Callable[[Column], object],
    border: str = "outline",
) -> None:
    """A card as high as what `fill` puts in it. `place` runs from 0 to 1 across and down `box`."""
    room, padding = inset(box, page.px(12)), page.px(PADDING)
    pixels, first = min(page.px(width), room[2]), len(page.widgets)
    fill(trial := Column(page, (0, 0, pixels - 2 * padding, room[3])))
    del page.widgets[first:]
    height = trial.height - page.px(GAP) + 2 * padding
    card = (
        room[0] + round((room[2] - pixels) * place[0]),
        room[1] + max(0, round((room[3] - height) * place[1])),
        pixels,
        height,
    )
    page.add(Fill, card, color="panel", radius=page.px(10), border=border)
    fill(Column(page, inset(card, padding)))


def add_notice(page: Page, box: Box) -> None:
    notice, dialog = page.game.notice, page.game.dialog
    if not notice or (dialog and dialog is not notice.dialog):
        return

    def fill(column: Column) -> None:
        column.paragraph(notice.text, color="text", align=0.5)
        if notice.offers and not page.game.dialog:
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


def add_unsaved(page: Page, box: Box) -> None:
    """It cannot be dismissed, and goes when the work is safe."""

    def fill(column: Column) -> None:
        column.paragraph("Your work is not being kept", color="coral")
        column.paragraph(page.game.autosave.problem, SMALL)
        page.button(column.row()[0], ("save_elsewhere",), "Save elsewhere", "save")

    if page.game.autosave.problem:
        add_floating(page, box, 270, (0, 1), fill, "coral")


def add_caption(page: Page, box: Box) -> None:
    """For an audience, when the story panel is not there to show it."""
    about = page.game.session.start.about
    if about.caption and page.game.seconds - page.game.opened_at < CAPTION_SECONDS:

        def fill(column: Column) -> None:
            page.heading(column.row(height=24)[0], about.title.upper(), 16, "accent")
            column.paragraph(about.caption, 18, "text")
            page.control(Widget, column.box, ("dismiss",))

        add_floating(page, box, 720, (0.5, 1), fill)


def add_recording(page: Page, box: Box) -> None:
    studio = page.game.studio

    def fill(column: Column) -> None:
        label, button = column.row(1, -70, height=24)
        page.text(
            label,
            "Recording live"
            if studio.is_live
            else f"Making the {studio.suffix[1:].upper()}: {studio.progress:.0%}",
            SMALL + 1,
        )
        page.button(
            button,
            ("record",) if studio.is_live else ("cancel_recording",),
            "Stop" if studio.is_live else "Cancel",
            size=SMALL,
        )

    if studio.is_live or studio.is_busy:
        add_floating(page, box, 250, (1, 1), fill, "coral")
