"""The help screen, straight from the command table."""

from game.commands.table import COMMANDS, GROUPS, Command, commands_of, targets_of
from game.services.services import Services
from game.ui.dialog import Dialog, add_frame
from game.ui.page import Column, Page
from game.ui.sizes import SMALL

command = commands_of("Getting around", in_dialogs=True, steers=True)

_POINTING = {
    "Paint": "drag, or any fingers",
    "Erase": "right button",
    "Zoom": "wheel, pinch",
    "Pan": "middle button, pinch, right stick",
    "Open a file or a pattern": "drop it on the window",
}


@command("Help", "f1 ?")
def help(services: Services, /) -> None:
    if isinstance(services.dialog, Help):
        services.close_dialog()
    else:
        services.open_dialog(Help(services))


class Help(Dialog):
    """Every key and pad button. A mode's own group is listed only in that mode."""

    def __init__(self, services: Services) -> None:
        self._groups: dict[str, list[Command]] = {group: [] for group in GROUPS}
        for name, each in COMMANDS.items():
            if (each.keys or each.pad) and (
                each.group in GROUPS or (each.group and targets_of(services, name))
            ):
                self._groups.setdefault(each.group, []).append(each)

    def add(self, page: Page) -> None:
        room = add_frame(page, "Keys and buttons", 1300, 660)
        with page.column(room, "help") as whole:
            across = max(1, int(room[2] / page.scale / 400))
            columns = [Column(page, box) for box in page.split(whole.box, *[1] * across, gap=30)]
            for group, commands in self._groups.items():
                column = min(columns, key=lambda column: column.height)
                column.heading(group)
                for each in commands:
                    _add_row(column, each)
            column = min(columns, key=lambda column: column.height)
            column.heading("Mouse and touch")
            for action, gesture in _POINTING.items():
                column.fact(action, gesture)
            whole.height = max(column.height for column in columns)


def _add_row(column: Column, listed: Command) -> None:
    page = column.page
    name, key, button = page.split(column.take(page.px(21), 0), 1, -138, -60)
    page.text(name, listed.label, SMALL)
    page.text(key, listed.key_names, SMALL, "accent", 1)
    page.text(button, listed.pad_name, SMALL, "dim", 1)
