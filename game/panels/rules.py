"""Editors for whatever settings the automaton declares, and for the world."""

from collections.abc import Callable
from typing import get_args

from engine import AUTOMATA, write_rule_line
from engine.rules import Setting, settings_of
from engine.wording import counted
from engine.world import Edges
from game.board.board import Board
from game.commands.rules import preset_name
from game.panels.objects import add_rule_hunting
from game.panels.wording import narrator_of
from game.ui.page import Column
from game.ui.sizes import SMALL


def add_rules(column: Column, board: Board) -> None:
    page, world = column.page, board.world
    for name, box in column.grid(AUTOMATA):
        page.button(box, ("automaton", name), name.capitalize(), is_on=name == world.automaton)
    column.stepper(column.row()[0], preset_name(world) or "Custom rules", ("preset",))
    add_rule_hunting(column)

    for key, setting in settings_of(world.rules).items():
        _EDITORS[setting.kind](column, key, setting, board)

    _add_rule_line(column, write_rule_line(world.rules))

    column.heading("World")
    size, fill = page.split(column.labelled("Size"), 1, 1)
    page.button(size, ("ask_size",), f"{world.width} × {world.height}")
    page.button(fill, ("fill_screen",), "Fill screen")
    for edges, box in page.share(column.labelled("Edges"), get_args(Edges)):
        page.button(box, ("edges", edges), edges.capitalize(), is_on=world.edges == edges)
    seed, soup = page.split(column.labelled("Seed"), 1, 1)
    page.button(seed, ("ask_seed",), str(world.seed))
    page.button(soup, ("soup",), "New soup")
    slider, number = page.split(column.labelled("Soup"), 1, -42)
    page.slider(slider, ("soup_density",), round(board.soup_density * 100), 0, 100)
    page.text(number, f"{board.soup_density:.0%}", align=1)
    page.button(column.row()[0], ("rules_page",), "Rules & reproducibility")


def _add_rule_line(column: Column, line: str) -> None:
    page = column.page
    heading, *buttons = column.row(1, -38, -38, -38, gap=4)
    page.heading(heading, "RULE AS TEXT")
    page.button(buttons[0], ("ask_rule_line",), icon="pen")
    page.button(buttons[1], ("copy_text", line), icon="copy", hint="Copy the whole rule")
    page.button(buttons[2], ("paste",), icon="paste", hint="Paste a rule · Ctrl+V")
    column.paragraph(line, color="accent")


def add_chips(column: Column, label: str, key: str, counts: frozenset[int], color: str, hint: str) -> None:
    page = column.page
    for count, box in enumerate(page.split(column.labelled(label, 54, 27), *[1] * 9, gap=3)):
        page.button(
            box,
            ("toggle_count", key, count),
            str(count),
            size=12,
            face="pixel",
            is_on=count in counts,
            color=color,
            is_solid=True,
            hint=hint,
        )


def _life(column: Column, key: str, _: Setting, board: Board) -> None:
    rule = getattr(board.world.rules, key)
    heading, text = column.row(1, 1.5, height=26)
    column.page.heading(heading, "LIFE RULE")
    column.page.button(text, ("ask_rule",), str(rule))
    add_chips(
        column, "Birth", "birth", rule.birth, "life", "An empty square with this many neighbors is born"
    )
    add_chips(
        column, "Survive", "survival", rule.survival, "life", "A cell with this many neighbors lives on"
    )
    if len(settings_of(board.world.rules)) > 1:
        column.heading(narrator_of(board.world).settings_heading)


def _counts(column: Column, key: str, setting: Setting, board: Board) -> None:
    counts = getattr(board.world.rules, key)
    add_chips(column, setting.label, key, counts, "accent", setting.hint)


def _switch(column: Column, key: str, setting: Setting, board: Board) -> None:
    is_on = getattr(board.world.rules, key)
    column.switch(setting.label, ("toggle_setting", key), is_on, setting.hint)


def _number(column: Column, key: str, setting: Setting, board: Board) -> None:
    value = getattr(board.world.rules, key)
    label, stepper = column.row(1, -110)
    column.page.text((label[0] + column.page.px(2.5), *label[1:]), setting.label)
    column.stepper(stepper, str(value), ("nudge_setting", key), setting.hint)
    column.page.slider(
        column.row(height=22)[0],
        ("set_setting", key),
        value,
        setting.choices[0],
        setting.choices[-1],
        hint=setting.hint,
    )


def _choice_per_count(column: Column, key: str, setting: Setting, board: Board) -> None:
    choices = getattr(board.world.rules, key)
    page = column.page
    page.text(column.take(page.px(18), 2), setting.label, SMALL, "dim")
    in_use = narrator_of(board.world).counts_in_use(board.world)
    for count, box in enumerate(column.row(*[1] * 9, height=50, gap=3)):
        icon, words = narrator_of(board.world).choice_icons.get(choices[count], ("", choices[count]))
        hint = f"With {counted(count, 'neighbor')}: {words}. Press to choose another."
        ink = "violet" if count in in_use else "dim 50"
        page.button(
            box,
            ("pick_choice", key, count),
            str(count) if icon else words,
            icon,
            12,
            "pixel",
            is_stacked=True,
            ink=ink,
            hint=hint,
        )


_EDITORS: dict[str, Callable[[Column, str, Setting, Board], None]] = {
    "life": _life,
    "counts": _counts,
    "switch": _switch,
    "number": _number,
    "choice per count": _choice_per_count,
}
