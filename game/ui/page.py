"""Building one frame's list of widgets."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from game.render.fonts import Face, text_width, wrapped
from game.render.lens import Box
from game.ui.icons import ICONS
from game.ui.sizes import BODY, GAP, HEADING, PADDING, ROW, SMALL
from game.ui.widgets import Button, Call, Fill, Slider, Switch, Text, Widget

T = TypeVar("T")


class CommandTable(Protocol):
    """What a page asks about the command behind a widget."""

    def offers(self, command: str) -> bool: ...
    def hint(self, command: str) -> str: ...


class Scroller(NamedTuple):
    """A column that may overflow."""

    box: Box
    most: int  # how far it can scroll


class Kept(NamedTuple):
    """A column's widgets, good for as long as its conditions hold."""

    conditions: object
    widgets: list[Widget]
    scroller: Scroller


def inset(box: Box, dx: int, dy: int | None = None) -> Box:
    dy = dx if dy is None else dy
    return box[0] + dx, box[1] + dy, max(0, box[2] - 2 * dx), max(0, box[3] - 2 * dy)


def centered(box: Box, width: int, height: int) -> Box:
    return box[0] + (box[2] - width) // 2, box[1] + (box[3] - height) // 2, width, height


@lru_cache(512)
def _split(box: Box, weights: tuple[float, ...], gap: int, down: bool, scale: float) -> tuple[Box, ...]:
    x, y, width, height = box
    sizes = [-weight * scale if weight < 0 else 0 for weight in weights]
    free = max(0, (height if down else width) - sum(sizes) - gap * (len(weights) - 1))
    share, start, parts = free / (sum(weight for weight in weights if weight > 0) or 1), 0.0, []
    for weight, size in zip(weights, sizes, strict=True):
        end = start + (size or weight * share)
        first, length = round(start), round(end) - round(start)
        parts.append((x, y + first, width, length) if down else (x + first, y, length, height))
        start = end + gap
    return tuple(parts)


class Page:
    """One frame's list of widgets, and the means to lay them out."""

    def __init__(
        self,
        commands: CommandTable,
        scrolls: dict[str, int],
        kept: dict[str, Kept],
        size: tuple[int, int],
        scale: float,
    ) -> None:
        """`scrolls` and `kept` last from frame to frame, by each column's key."""
        self._commands, self._scrolls, self._kept, self.scale = commands, scrolls, kept, scale
        self.screen: Box = (0, 0, *size)
        self.widgets: list[Widget] = []
        self.scrollers: dict[str, Scroller] = {}
        self.accent = "life"
        self.clip: Box | None = None
        self.board: Box | None = None  # where a press paints
        self.first_focus: Call | None = None
        self.message_area: Box | None = self.screen  # where notices float; none for no notices
        self.shows_hints = True
        self.kept_clear: list[Box] = []  # hints keep off these, as they do off controls
        self.pointer: Literal["shown", "while moving", "hidden"] = "shown"
        self.live_from = 0  # widgets before this lie under a dialog

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixel_size(self, units: float, text: str = "", width: int = 0) -> int:
        """The pixel face is sharp only at some sizes. With `text`, the largest such that fits `width`."""
        wanted = min(self.px(units) + 1, width // len(text)) if text else self.px(units) + 1
        return max(8, wanted // 8 * 8 if wanted >= 16 else wanted // 4 * 4)

    def add(self, kind: type[Widget], box: Box, **fields: Any) -> None:
        self.widgets.append(kind(box=box, clip=self.clip, **fields))

    def cover(self) -> None:
        """All that is there so far can no longer be used."""
        self.live_from, self.board, self.scrollers, self.first_focus = len(self.widgets), None, {}, None
        self.kept_clear = []

    def split(self, box: Box, *weights: float, gap: float = GAP, down: bool = False) -> tuple[Box, ...]:
        """Parts side by side, or one `down` from another. A negative weight is a fixed size in units."""
        return _split(box, weights, self.px(gap), down, self.scale)

    def share(
        self, box: Box, items: Collection[T], gap: float = GAP, down: bool = False
    ) -> Iterator[tuple[T, Box]]:
        """Each item with an equal part of a box."""
        return zip(items, self.split(box, *[1] * len(items), gap=gap, down=down), strict=True)

    def text(self, box: Box, text: str, size: float = BODY, color: str = "text", align: float = 0) -> None:
        self.widgets.append(
            Text(box=box, clip=self.clip, text=text, size=self.px(size), color=color, align=align)
        )

    def heading(self, box: Box, text: str, size: float = HEADING, color: str = "dim", **style: Any) -> None:
        self.add(
            Text, box, text=text, size=self.pixel_size(size, text, box[2]), color=color, face="pixel", **style
        )

    def card(self, box: Box) -> Box:
        """Returns the room inside."""
        self.add(Fill, box, color="panel", radius=self.px(10), border="outline")
        return inset(box, self.px(PADDING), self.px(PADDING - 4))

    def control(self, kind: type[Widget], box: Box, call: Call, hint: str = "", **fields: Any) -> None:
        """A widget that runs a command. The command table says if it can be used, and gives its hint."""
        usable, hint = call if self._commands.offers(call[0]) else None, hint or self._commands.hint(call[0])
        self.widgets.append(kind(box=box, clip=self.clip, call=usable, hint=hint, **fields))

    def button(
        self,
        box: Box,
        call: Call,
        label: str = "",
        icon: str = "",
        size: float = BODY,
        face: Face = "body",
        **style: Any,
    ) -> None:
        pixels = self.px(size) if face == "body" else self.pixel_size(size, label, box[2] - self.px(6))
        self.control(
            Button, box, call, label=label, icon=ICONS.get(icon, icon), size=pixels, face=face, **style
        )

    def slider(self, box: Box, call: Call, value: int, low: int, high: int, **style: Any) -> None:
        self.control(Slider, box, call, value=value, low=low, high=high, **style)

    @contextmanager
    def column(self, box: Box, key: str) -> Iterator[Column]:
        """Rows from the top of a box down, which scroll if they overflow."""
        margin, scrolls = self.px(4), self._scrolls
        self.clip = frame = box[0] - margin, box[1], box[2] + 2 * margin, box[3]
        column = Column(self, (box[0], box[1] - scrolls.get(key, 0), box[2], box[3]))
        yield column
        self.clip = None
        most = max(0, column.height - self.px(GAP) - box[3])
        self.scrollers[key] = Scroller(frame, most)
        if most:
            length = max(self.px(20), box[3] * box[3] // (box[3] + most))
            top = box[1] + (box[3] - length) * min(most, scrolls.get(key, 0)) // most
            self.add(
                Fill,
                (frame[0] + frame[2] + self.px(1), top, self.px(4), length),
                color="dim 60",
                radius=margin / 2,
            )

    def steady_column(self, box: Box, key: str, depends_on: object, fill: Callable[[Column], None]) -> None:
        """A column that is listed anew only when what it depends on has changed."""
        first, kept = len(self.widgets), self._kept.get(key)
        conditions = box, self.scale, self._scrolls.get(key, 0), depends_on
        if kept and kept.conditions == conditions:
            self.widgets += kept.widgets
            self.scrollers[key] = kept.scroller
            return
        with self.column(box, key) as column:
            fill(column)
        self._kept[key] = Kept(conditions, self.widgets[first:], self.scrollers[key])


class Column:
    """Rows that are taken from the top of a box down."""

    def __init__(self, page: Page, box: Box) -> None:
        self.page, self.box, self.height = page, box, 0

    @property
    def left_over(self) -> int:
        return self.box[3] - self.height

    def take(self, pixels: int, gap: float = GAP) -> Box:
        top, self.height = self.box[1] + self.height, self.height + pixels + self.page.px(gap)
        return self.box[0], top, self.box[2], pixels

    def row(self, *weights: float, height: float = ROW, gap: float = GAP) -> tuple[Box, ...]:
        return self.page.split(self.take(self.page.px(height)), *weights or (1,), gap=gap)

    def grid(
        self, items: Collection[T], across: int = 0, height: float = ROW, gap: float = GAP
    ) -> Iterator[tuple[T, Box]]:
        """Each item with its place, `across` to a row; by default all in one."""
        across = across or len(items) or 1
        rows = [self.row(*[1] * across, height=height, gap=gap) for _ in range(0, len(items), across)]
        return zip(items, chain.from_iterable(rows), strict=False)

    def heading(self, text: str) -> None:
        self.height += self.page.px(8) * bool(self.height)
        self.page.heading(self.take(self.page.px(22), 3), text.upper())

    def labelled(self, label: str, width: float = 64, height: float = ROW) -> Box:
        name, rest = self.row(-width, 1, height=height, gap=0)
        self.page.text(name, label, SMALL, "dim")
        return rest

    def paragraph(
        self, text: str, size: float = BODY, color: str = "dim", indent: float = 0, align: float = 0
    ) -> Box:
        page, left = self.page, self.page.px(indent)
        lines, pitch = wrapped(text, "body", page.px(size), self.box[2] - left), page.px(size * 1.32)
        x, y, width, _ = box = self.take(pitch * len(lines))
        for number, line in enumerate(lines):
            page.text((x + left, y + number * pitch, width - left, pitch), line, size, color, align)
        return box

    def fact(self, label: str, text: str, color: str = "text") -> None:
        """A name on the left and its value on the right, or below if it is long."""
        page, size = self.page, SMALL + 0.7
        indent = text_width(label, "body", page.px(size)) / page.scale + 10
        x, y, width, _ = self.paragraph(text, size, color, indent, align=1)
        page.text((x, y, width, page.px(size * 1.32)), label, size, "dim")

    def switch(self, label: str, call: Call, is_on: bool, hint: str = "") -> None:
        self.page.control(
            Switch,
            self.take(self.page.px(26), 1),
            call,
            hint,
            label=label,
            size=self.page.px(BODY),
            is_on=is_on,
        )

    def stepper(self, box: Box, text: str, call: Call, hint: str = "") -> None:
        """One of several choices, with a button for the one before and the one after."""
        before, middle, after = self.page.split(box, -ROW, 1, -ROW)
        self.page.button(before, (*call, -1), icon="previous", hint=hint)
        self.page.text(middle, text, align=0.5)
        self.page.button(after, (*call, 1), icon="next", hint=hint)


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
