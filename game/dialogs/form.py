"""Asking for text, with keys on screen for those who have no keyboard."""

from collections.abc import Callable

from engine import BadInput
from game.commands.table import commands_of
from game.render.fonts import printable, text_width
from game.services.services import Services
from game.ui.dialog import Dialog, add_frame
from game.ui.page import Column, Page, inset
from game.ui.sizes import BODY, SMALL
from game.ui.widgets import Fill

LETTERS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")
DIGITS = ("12345", "67890")
RULE_KEYS = ("01234", "5678/", "BS")
RULE_LINE_KEYS = (*LETTERS[:2], "asdfghjkl/", "zxcvbnm,=")

_LONGEST = 200  # characters

command = commands_of()


class Form(Dialog):
    """Fields to type in, and buttons that take their texts."""

    def __init__(
        self,
        title: str,
        fields: dict[str, str],
        actions: dict[str, Callable[..., object]],
        keys: tuple[str, ...] = LETTERS,
        note: str = "",
    ) -> None:
        """Each action gets the fields' texts, and may refuse them by raising `BadInput`."""
        self.title, self.fields, self.actions, self.keys, self.note = title, fields, actions, keys, note
        self.error, self.is_shifted = "", False
        self.choose_field(next(iter(fields)))

    @command()
    def choose_field(self, /, field: str) -> None:
        self.field, self.replaces = field, True  # the first key replaces what is there

    @command()
    def type_text(self, /, text: str) -> None:
        """A backspace and a tab are characters."""
        if text == "\t":
            names = list(self.fields)
            self.choose_field(names[(names.index(self.field) + 1) % len(names)])
            return
        old = "" if self.replaces else self.fields[self.field]
        self.fields[self.field] = old[:-1] if text == "\b" else (old + printable(text))[:_LONGEST]
        self.replaces, self.is_shifted, self.error = False, False, ""

    @command(keys="ctrl+v")
    def paste_text(self, services: Services, /) -> None:
        self.type_text(services.clipboard.get())

    @command()
    def type_key(self, /, key: str) -> None:
        self.type_text(key.upper() if self.is_shifted else key)

    @command()
    def shift(self, /) -> None:
        self.is_shifted = not self.is_shifted

    @command()
    def submit(self, services: Services, /, action: str) -> None:
        try:
            self.actions[action](*(text.strip() for text in self.fields.values()))
        except BadInput as error:
            self.error = str(error)
        else:
            services.close_dialog()

    def add(self, page: Page) -> None:
        room = add_frame(page, self.title, 520, 206 + 42 * (len(self.fields) + len(self.keys)))
        with page.column(room, "form") as column:
            for name in self.fields:
                self._add_field(column, name)
            Column(page, column.take(page.px(36))).paragraph(
                self.error or self.note, SMALL, "coral" if self.error else "dim"
            )
            for keys in self.keys:
                for key, box in column.grid(keys, height=36):
                    page.button(box, ("type_key", key), key.upper() if self.is_shifted else key)
            *letters, erase = column.row(*(1, 3, 1) if self.keys is LETTERS else (1,), height=36)
            page.button(erase, ("type_text", "\b"), icon="backspace")
            if letters:
                page.button(letters[0], ("shift",), icon="shift", is_on=self.is_shifted)
                page.button(letters[1], ("type_key", " "), "space")
            page.first_focus = ("submit", next(iter(self.actions)))
            for action, box in column.grid(self.actions, height=38):
                call = ("submit", action)
                page.button(box, call, action, is_on=True, is_solid=call == page.first_focus)

    def _add_field(self, column: Column, name: str) -> None:
        page, text, is_chosen = column.page, self.fields[name], name == self.field
        box = column.labelled(name, 70, 36)
        page.button(box, ("choose_field", name), is_on=is_chosen)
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
