"""Asking for text, with keys on screen for those who have no keyboard."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine import BadInput
from game.render.fonts import printable, text_width
from game.ui.dialogs.dialog import Dialog
from game.ui.page import Column, Page, inset
from game.ui.sizes import BODY, SMALL
from game.ui.widgets import Fill

if TYPE_CHECKING:
    from game.game import Game

LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")
DIGITS = ("12345", "67890")
RULE_KEYS = ("01234", "5678/", "BS")

_LONGEST = 200  # characters


class Form(Dialog):
    takes_text = True

    def __init__(
        self,
        game: Game,
        title: str,
        fields: dict[str, str],
        actions: dict[str, Callable[..., object]],
        keys: tuple[str, ...] = LETTERS,
        note: str = "",
    ) -> None:
        """Each action gets the fields' texts, and may refuse them by raising `BadInput`."""
        super().__init__(game)
        self.title, self.fields, self.actions, self.keys, self.note = title, fields, actions, keys, note
        self.error, self.is_shifted = "", False
        self.choose(next(iter(fields)))

    def choose(self, field: str) -> None:
        self.field, self.replaces = field, True  # the first key replaces what is there

    def type(self, text: str) -> None:
        if text == "\t":
            names = list(self.fields)
            self.choose(names[(names.index(self.field) + 1) % len(names)])
            return
        old = "" if self.replaces else self.fields[self.field]
        self.fields[self.field] = old[:-1] if text == "\b" else (old + printable(text))[:_LONGEST]
        self.replaces, self.is_shifted, self.error = False, False, ""

    def press(self, key: str) -> None:
        self.type(key.upper() if self.is_shifted else key)

    def shift(self) -> None:
        self.is_shifted = not self.is_shifted

    def submit(self, action: str) -> None:
        try:
            self.actions[action](*(text.strip() for text in self.fields.values()))
        except BadInput as error:
            self.error = str(error)
        else:
            self.close()

    def add(self, page: Page) -> None:
        room = self.frame(page, self.title, 520, 206 + 42 * (len(self.fields) + len(self.keys)))
        with page.column(room, "form") as column:
            for name in self.fields:
                self._add_field(column, name)
            Column(page, column.take(page.px(36))).paragraph(
                self.error or self.note, SMALL, "coral" if self.error else "dim"
            )
            for keys in self.keys:
                for key, box in column.grid(keys, height=36):
                    page.button(box, self.do(self.press, key), key.upper() if self.is_shifted else key)
            *letters, erase = column.row(*(1, 3, 1) if self.keys is LETTERS else (1,), height=36)
            page.button(erase, self.do(self.type, "\b"), icon="backspace")
            if letters:
                page.button(letters[0], self.do(self.shift), icon="shift", is_on=self.is_shifted)
                page.button(letters[1], self.do(self.press, " "), "space")
            page.first_focus = self.do(self.submit, next(iter(self.actions)))
            for action, box in column.grid(self.actions, height=38):
                call = self.do(self.submit, action)
                page.button(box, call, action, is_on=True, is_solid=call == page.first_focus)

    def _add_field(self, column: Column, name: str) -> None:
        page, text, is_chosen = column.page, self.fields[name], name == self.field
        box = column.labelled(name, 70, 36)
        page.button(box, self.do(self.choose, name), is_on=is_chosen)
        x, y, room, height = inset(box, page.px(10), page.px(8))
        while is_chosen and text_width(text, "body", page.px(BODY)) > room - page.px(4):
            text = text[1:]  # the end is where the typing is
        width = text_width(text, "body", page.px(BODY))
        if is_chosen:
            marker = (
                (x, y, width, height) if self.replaces and text else (x + width + 1, y, page.px(2), height)
            )
            page.add(Fill, marker, color="accent 50")
        page.text((x, y, room, height), text)
